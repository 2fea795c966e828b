//! Works out what an expression stands for at one step, from the recorded memory.

use crate::{
    app::recording::{
        CallId, Expression, Form, Kind, Operator, Owner, Recording, Statement, StatementKind,
        Value, Write,
    },
    engine::Position,
};

/// A position has its two numbers among this many parts, as in `(cost, row, col, path)`.
const MOST_PARTS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub recording: &'a Recording,
    /// The step whose call the local variables belong to.
    pub step: u32,
    /// The last step whose writes count.
    pub as_of: u32,
}

impl Recording {
    pub fn after(&self, step: u32) -> Moment<'_> {
        Moment { recording: self, step, as_of: step }
    }

    /// The moment at which the statement at `step` reads, before its own writes.
    pub fn before(&self, step: u32) -> Moment<'_> {
        Moment { recording: self, step, as_of: step.saturating_sub(1) }
    }
}

impl<'a> Moment<'a> {
    /// Every expression of its statement.
    pub fn expressions(self) -> impl Iterator<Item = &'a Expression> {
        self.statement().into_iter().flat_map(Statement::expressions)
    }

    pub fn statement(self) -> Option<&'a Statement> {
        Some(self.recording.code.statement(self.recording.statement_at(self.step)?))
    }

    /// It is `None` for whatever would have to be run, such as most calls.
    pub fn value(self, expression: &Expression) -> Option<Value> {
        let memory = &self.recording.memory;
        if let Some(write) = self.last_write(expression) {
            return Some(write.value);
        }
        match (expression.form, &expression.parts[..]) {
            (Form::Constant(value), _) => Some(value),
            (Form::Local(name), _) => {
                self.parameter(name).map(|(call, place)| self.recording.arguments(call)[place])
            }
            (Form::Index, [tuple, key]) => {
                let index = usize::try_from(self.number(key)?).ok()?;
                memory.parts(self.value(tuple)?, self.as_of, index + 1).get(index).copied()
            }
            (Form::Length, [list]) => {
                Some(Value::small(memory.width(self.value(list)?, self.as_of)? as i32))
            }
            (Form::List(_), items) => memory
                .literals
                .tuple(items.iter().map(|item| self.value(item)).collect::<Option<_>>()?),
            (Form::Operation(operator), [left, right]) => {
                arithmetic(operator, self.number(left)?, self.number(right)?).map(Value::small)
            }
            _ => None,
        }
    }

    pub fn number(self, expression: &Expression) -> Option<i32> {
        self.value(expression)?.number()
    }

    /// The write that gave a variable, a field or an element its value. A parameter may have none.
    pub fn last_write(self, place: &Expression) -> Option<Write> {
        let memory = &self.recording.memory;
        let owner = |object: &Expression| self.value(object)?.object();
        let (owner, key) = match (place.form, &place.parts[..]) {
            (Form::Local(name), _) => (Owner::call(self.scope_of(name)?), name),
            (Form::Global(name), _) => (Owner::GLOBALS, name),
            (Form::Field(name), [object]) => (Owner::object(owner(object)?), name),
            (Form::Call(name), [object]) => {
                (Owner::object(owner(object)?), self.field_got_by(name)?)
            }
            (Form::Index, [object, key]) => {
                let (id, key) = (owner(object)?, self.value(key)?);
                let slot = |index: i32| {
                    let from_end = if index < 0 { memory.len(id, self.as_of) as i32 } else { 0 };
                    memory.item_key(id, usize::try_from(index + from_end).ok()?, self.as_of)
                };
                (Owner::object(id), if memory.is_list(id) { slot(key.number()?)? } else { key })
            }
            _ => return None,
        };
        memory.last_write(owner, key, self.as_of)
    }

    /// The call that has this parameter, and the parameter's place in its list.
    pub fn parameter(self, name: Value) -> Option<(CallId, usize)> {
        let call = self.scope_of(name)?;
        Some((call, self.place_of(call, name)?))
    }

    /// The first two numbers that stand side by side in a value, or in a pair inside it.
    pub fn position_in(self, value: Value) -> Option<Position> {
        let parts = |value: Value| self.recording.memory.parts(value, self.as_of, MOST_PARTS);
        let pair = |pair: &[Value]| match pair {
            [first, second] => Some(Position::new(first.number()?, second.number()?)),
            _ => None,
        };
        let own = parts(value);
        // A list of pairs is a path or a stack, and no one position.
        let is_list = self.recording.memory.kind(value) == Some(Kind::List);
        let mut inner = own.iter().filter(|_| !is_list).map(|&part| parts(part));
        own.windows(2).find_map(pair).or_else(|| inner.find_map(|it| pair(&it)))
    }

    /// A closure's variable belongs to one of its callers.
    fn scope_of(self, name: Value) -> Option<CallId> {
        let (recording, code) = (self.recording, &self.recording.code);
        let has_it = |&call: &CallId| {
            recording.memory.last_write(Owner::call(call), name, self.as_of).is_some()
                || self.place_of(call, name).is_some()
        };
        let own = recording.call_at(self.step);
        Some(own).filter(has_it).or_else(|| {
            let function = code.function_of(recording.statement_at(self.step)?)?;
            code.function_of(code.statement(function).parent?)?;
            let is_other =
                |&it: &CallId| recording.call(it).function != recording.call(own).function;
            recording.callers(own).filter(is_other).find(has_it)
        })
    }

    fn place_of(self, call: CallId, name: Value) -> Option<usize> {
        let name = self.recording.memory.literals.text(name)?;
        self.recording.function_of(call).parameters.iter().position(|it| it == name)
    }

    /// The field that a method of this name returns, if that is all it does. A record's methods
    /// are not described, and have the names of its fields.
    fn field_got_by(self, name: Value) -> Option<Value> {
        let code = &self.recording.code;
        let Some(function) = code.functions_named(name).next() else { return Some(name) };
        let (_, first) = code.children(function).next()?;
        match first.value.as_ref()?.form {
            Form::Field(field) if first.kind == StatementKind::Return => Some(field),
            _ => None,
        }
    }
}

fn arithmetic(operator: Operator, left: i32, right: i32) -> Option<i32> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => left.checked_rem(right),
        _ => None,
    }
}
