//! Follows a value back to where it came from, through variables, arguments, results and queues.

use std::iter;

use super::Moment;
use crate::app::recording::{
    Act, CallId, Expression, Form, Operator, Recording, StatementKind, Value,
};

/// An expression, at a moment when it ran.
#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    pub moment: Moment<'a>,
    pub expression: &'a Expression,
    /// Which part of its value is meant, if not the whole.
    part: Option<usize>,
}

impl<'a> Moment<'a> {
    pub fn term(self, expression: &'a Expression) -> Term<'a> {
        Term { moment: self, expression, part: None }
    }
}

impl Term<'_> {
    /// This term and those that its value was copied from, the nearest first.
    pub fn copies(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |term| term.copied_from())
    }

    /// The term that its value was first worked out in.
    pub fn origin(self) -> Self {
        self.copies().last().unwrap_or(self)
    }

    /// The same as its copies, and also on through sums and choices, by the operand that is no constant.
    pub fn ancestry(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |term| term.copied_from().or_else(|| term.main_operand()))
    }

    fn main_operand(self) -> Option<Self> {
        let mut varying = self.expression.parts.iter().filter(|part| part.constant().is_none());
        let operand = match self.expression.form {
            Form::Operation(Operator::Choose) => varying.nth(1),
            Form::Operation(_) => varying.next(),
            Form::Call(_) => varying.next_back(),
            _ => None,
        };
        Some(self.moment.term(operand?))
    }

    fn copied_from(self) -> Option<Self> {
        let Self { moment, expression, part } = self;
        let inner = |place: usize, part| {
            Some(Self { moment, expression: expression.parts.get(place)?, part })
        };
        match expression.form {
            Form::Test(_) => inner(0, part),
            Form::List(_) => inner(part?, None),
            Form::Local(name) => self.assignment().or_else(|| self.argument(name)),
            Form::Global(_) | Form::Field(_) => self.assignment(),
            // An element that nothing assigned came with its tuple or its array.
            Form::Index => self.assignment().or_else(|| {
                let key = moment.number(expression.parts.get(1)?);
                inner(0, key.and_then(|key| usize::try_from(key).ok()))
            }),
            Form::Call(name) => self.result(name).or_else(|| self.entry()),
            _ => None,
        }
    }

    fn assignment(self) -> Option<Self> {
        let write = self.moment.last_write(self.expression)?;
        let moment = self.moment.recording.before(write.step);
        let statement = moment.statement()?;
        let is_target = |target: &Expression| target.form == self.expression.form;
        let place = statement.targets.iter().position(is_target)?;
        Some(match (statement.kind, &statement.value) {
            (StatementKind::Assign, Some(expression)) => {
                let part = if statement.targets.len() > 1 { Some(place) } else { self.part };
                Self { moment, expression, part }
            }
            (StatementKind::Each, Some(collection)) => moment.term(collection),
            // A loop's heading, or `++n` among arguments, changes the variable in place.
            _ => Self { moment, expression: &statement.targets[place], ..self },
        })
    }

    fn argument(self, name: Value) -> Option<Self> {
        let recording = self.moment.recording;
        let (call, place) = self.moment.parameter(name)?;
        let from_end = recording.arguments(call).len() - place;
        let moment = recording.after(recording.call(call).first.checked_sub(1)?);
        let calls = moment.expressions().filter(|it| matches!(it.form, Form::Call(_)));
        let calls = calls.filter(|it| it.parts.len() >= from_end);
        // A constructor's call has the name of its class, so the arguments must decide too.
        let fit = |site: &&Expression| {
            let given = site.parts.iter().rev().zip(recording.arguments(call).iter().rev());
            let agreeing = given.filter(|&(part, &value)| moment.value(part) == Some(value));
            (
                matches!(site.form, Form::Call(name) if is_named(recording, call, name)),
                agreeing.count(),
            )
        };
        let site = calls.max_by_key(fit)?;
        Some(Self { moment, expression: &site.parts[site.parts.len() - from_end], ..self })
    }

    /// What the program's own function returned.
    fn result(self, name: Value) -> Option<Self> {
        let recording = self.moment.recording;
        let call = recording
            .calls_just_made(self.moment.step)
            .find(|&id| is_named(recording, id, name))?;
        let moment = recording.after(recording.call(call).last);
        let statement = moment.statement().filter(|it| it.kind == StatementKind::Return)?;
        Some(Self { moment, expression: statement.value.as_ref()?, ..self })
    }

    /// What was put into a stack or a queue, if this step takes it out.
    fn entry(self) -> Option<Self> {
        let Moment { recording, step, .. } = self.moment;
        let taken = recording.accesses_during(step, step).iter().find_map(|it| match it.act {
            Act::Remove(value) => Some((it.object, value)),
            _ => None,
        })?;
        let mut earlier = recording.accesses_during(0, step.checked_sub(1)?).iter();
        let added =
            earlier.rfind(|it| matches!(it.act, Act::Add(value) if (it.object, value) == taken))?;
        let moment = recording.before(added.step);
        let expression = moment.statement()?.value.as_ref()?.parts.last()?;
        Some(Self { moment, expression, ..self })
    }
}

/// Whether a call is of the function that the source calls by `name`.
fn is_named(recording: &Recording, call: CallId, name: Value) -> bool {
    recording.function_of(call).name.rsplit('.').next() == recording.memory.literals.text(name)
}
