//! Reads the events that describe statements.

use serde::Deserialize;
use serde_json::Value as Json;

use super::{
    Memory, SourceLine, Value,
    code::{Code, Expression, Form, Statement, StatementId, StatementKind, Test},
    fields::{Parsed, whole},
};

/// The most that the depths of all statements, and the sizes of all tests, may add up to. The rules
/// walk up from each statement, and each test keeps a copy of those inside it.
const MOST_NESTING: usize = 5_000_000;

/// Adds one statement, and the tests in it, to the code.
pub struct Describer<'a> {
    pub code: &'a mut Code,
    pub memory: &'a mut Memory,
    pub line: SourceLine,
    /// How much of [`MOST_NESTING`] is used up.
    pub nesting: &'a mut usize,
}

impl Describer<'_> {
    /// `fields` are those of a `statement` event, from its kind on.
    pub fn describe(mut self, id: &Json, fields: &[Json]) -> Parsed<()> {
        let [kind @ Json::String(_), parent, arm, Json::Array(targets), value] = fields else {
            return Err("the statement has the wrong fields");
        };
        let id = whole(id)?;
        if id != self.code.statements.len() {
            return Err("statements are not numbered in order");
        }
        let parent = (!parent.is_null()).then(|| whole(parent)).transpose()?;
        if parent.is_some_and(|parent| parent >= id) {
            return Err("a statement comes before the one that holds it");
        }
        let statement = Statement {
            line: self.line,
            kind: StatementKind::deserialize(kind).unwrap_or(StatementKind::Other),
            parent: parent.map(|parent| parent as StatementId),
            arm: whole(arm)? as u32,
            targets: self.expressions(targets)?,
            value: (!value.is_null()).then(|| self.expression(value)).transpose()?,
        };
        self.code.statements.push(statement);
        self.nest(self.code.holders(id as StatementId).count())
    }

    fn nest(&mut self, amount: usize) -> Parsed<()> {
        *self.nesting += amount;
        (*self.nesting <= MOST_NESTING).then_some(()).ok_or("the program nests too deeply")
    }

    fn expressions(&mut self, all: &[Json]) -> Parsed<Vec<Expression>> {
        all.iter().map(|json| self.expression(json)).collect()
    }

    fn expression(&mut self, json: &Json) -> Parsed<Expression> {
        use Json::{Array, String as Text};
        if json.is_null() {
            return Ok(Expression { form: Form::Constant(Value::NULL), parts: Vec::new() });
        }
        let Some([Text(form), fields @ ..]) = json.as_array().map(Vec::as_slice) else {
            return Err("an expression does not begin with its form");
        };
        let (form, parts) = match (form.as_str(), fields) {
            ("const", [value]) => (Form::Constant(self.memory.read(value)?), Vec::new()),
            ("local", [name @ Text(_)]) => (Form::Local(self.memory.read(name)?), Vec::new()),
            ("global", [name @ Text(_)]) => (Form::Global(self.memory.read(name)?), Vec::new()),
            ("field", [object, name @ Text(_)]) => {
                (Form::Field(self.memory.read(name)?), vec![self.expression(object)?])
            }
            ("index", [_, _]) => (Form::Index, self.expressions(fields)?),
            ("length", [_]) => (Form::Length, self.expressions(fields)?),
            ("list", [Array(items), line @ ..]) => {
                (Form::List(line.first().map_or(Ok(0), whole)? as u32), self.expressions(items)?)
            }
            ("call", [name @ Text(_), receiver, Array(arguments)]) => {
                let mut parts = vec![self.expression(receiver)?];
                parts.extend(self.expressions(arguments)?);
                (Form::Call(self.memory.read(name)?), parts)
            }
            ("op", [Text(symbol), Array(operands)]) => {
                (symbol.parse().map_or(Form::Other, Form::Operation), self.expressions(operands)?)
            }
            ("test", [id, line, Text(text), inner]) => return self.test(id, line, text, inner),
            ("other", [Array(parts)]) => (Form::Other, self.expressions(parts)?),
            _ => return Err("an expression has an unknown form, or the wrong fields"),
        };
        Ok(Expression { form, parts })
    }

    fn test(&mut self, id: &Json, line: &Json, text: &str, inner: &Json) -> Parsed<Expression> {
        let id = whole(id)?;
        if id != self.code.tests.len() {
            return Err("tests are not numbered in order");
        }
        // It takes its number before any test inside it does.
        self.code.tests.push(Test {
            statement: self.code.statements.len() as StatementId,
            line: SourceLine { number: whole(line)? as u32, ..self.line },
            text: text.into(),
            expression: Expression { form: Form::Other, parts: Vec::new() },
        });
        let inner = self.expression(inner)?;
        self.nest(inner.all().count())?;
        self.code.tests[id].expression = inner.clone();
        Ok(Expression { form: Form::Test(id as u32), parts: vec![inner] })
    }
}
