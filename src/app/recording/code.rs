//! The program's statements and tests, in a form that is the same for every language.

use std::iter;

use serde::Deserialize;

use super::{SourceLine, Value};

pub type StatementId = u32;
pub type TestId = u32;

/// It is empty for a recording of version 1.
#[derive(Debug, Default)]
pub struct Code {
    /// In the order of the source, so a statement's descendants follow it without a gap.
    pub statements: Vec<Statement>,
    pub tests: Vec<Test>,
}

#[derive(Debug)]
pub struct Statement {
    pub line: SourceLine,
    pub kind: StatementKind,
    pub parent: Option<StatementId>,
    /// Which part of its parent holds it: 0 for the body, and 1 for `else`.
    pub arm: u32,
    pub targets: Vec<Expression>,
    pub value: Option<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StatementKind {
    Function,
    Assign,
    Do,
    If,
    Loop,
    Each,
    Switch,
    Return,
    Break,
    Continue,
    Throw,
    #[serde(other)]
    Other,
}

/// A comparison, or anything else that is used as a condition.
#[derive(Debug)]
pub struct Test {
    pub statement: StatementId,
    pub line: SourceLine,
    /// Its source. This is shown to the user, and decides nothing.
    pub text: String,
    pub expression: Expression,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression {
    pub form: Form,
    pub parts: Vec<Self>,
}

/// What an expression does with its parts. A name is a text among the recording's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Constant(Value),
    Local(Value),
    Global(Value),
    Field(Value),
    Index,
    Length,
    /// With the line that it begins on, or 0 if that is not given.
    List(u32),
    /// The first part is the receiver, which is null if there is none.
    Call(Value),
    Operation(Operator),
    Test(TestId),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
pub enum Operator {
    #[strum(serialize = "+")]
    Add,
    #[strum(serialize = "-")]
    Subtract,
    #[strum(serialize = "*")]
    Multiply,
    #[strum(serialize = "/")]
    Divide,
    #[strum(serialize = "%")]
    Remainder,
    #[strum(serialize = "and")]
    And,
    #[strum(serialize = "or")]
    Or,
    #[strum(serialize = "not")]
    Not,
    #[strum(serialize = "?")]
    Choose,
    #[strum(serialize = "==")]
    Equal,
    #[strum(serialize = "!=")]
    Unequal,
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = ">=")]
    AtLeast,
    #[strum(serialize = "in")]
    In,
    #[strum(serialize = "not in")]
    NotIn,
}

impl Expression {
    /// This expression and all those inside it, the outermost first.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        iter::from_fn(move || {
            waiting.pop().inspect(|expression| waiting.extend(expression.parts.iter().rev()))
        })
    }

    pub fn operator(&self) -> Option<Operator> {
        if let Form::Operation(operator) = self.form { Some(operator) } else { None }
    }

    pub fn constant(&self) -> Option<Value> {
        if let Form::Constant(value) = self.form { Some(value) } else { None }
    }

    /// The name of the variable or the field that this is.
    pub fn name(&self) -> Option<Value> {
        match self.form {
            Form::Local(name) | Form::Global(name) | Form::Field(name) => Some(name),
            _ => None,
        }
    }
}

impl Operator {
    pub fn is_order(self) -> bool {
        matches!(self, Self::Less | Self::AtMost | Self::Greater | Self::AtLeast)
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }

    pub fn is_membership(self) -> bool {
        matches!(self, Self::In | Self::NotIn)
    }
}

impl Statement {
    /// Its value and its targets.
    pub fn wholes(&self) -> impl Iterator<Item = &Expression> {
        self.value.iter().chain(&self.targets)
    }

    /// Those, and every expression inside them.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.wholes().flat_map(Expression::all)
    }
}

impl StatementKind {
    pub fn is_loop(self) -> bool {
        matches!(self, Self::Loop | Self::Each)
    }
}

impl Code {
    pub fn statement(&self, id: StatementId) -> &Statement {
        &self.statements[id as usize]
    }

    pub fn test(&self, id: TestId) -> &Test {
        &self.tests[id as usize]
    }

    /// A statement and those that hold it, the innermost first.
    pub fn holders(&self, id: StatementId) -> impl Iterator<Item = StatementId> {
        iter::successors(Some(id), |&id| self.statement(id).parent)
    }

    /// The function that holds a statement. A script's own statements have none.
    pub fn function_of(&self, id: StatementId) -> Option<StatementId> {
        self.holders(id).find(|&id| self.statement(id).kind == StatementKind::Function)
    }

    /// The innermost loop of its function that a statement is, or lies in.
    pub fn loop_of(&self, id: StatementId) -> Option<StatementId> {
        let kinds = self.holders(id).map(|id| (id, self.statement(id).kind));
        let mut own = kinds.take_while(|&(_, kind)| kind != StatementKind::Function);
        own.find(|(_, kind)| kind.is_loop()).map(|(id, _)| id)
    }

    pub fn holds(&self, outer: StatementId, inner: StatementId) -> bool {
        self.holders(inner).any(|id| id == outer)
    }

    /// The statements that lie directly in this one.
    pub fn children(&self, id: StatementId) -> impl Iterator<Item = (StatementId, &Statement)> {
        self.numbered().skip(id as usize).filter(move |(_, it)| it.parent == Some(id))
    }

    pub fn functions_named(&self, name: Value) -> impl Iterator<Item = StatementId> {
        let is_named = move |function: &Statement| {
            function.kind == StatementKind::Function
                && function.value.as_ref().and_then(Expression::constant) == Some(name)
        };
        self.numbered().filter(move |(_, it)| is_named(it)).map(|(id, _)| id)
    }

    pub fn numbered(&self) -> impl Iterator<Item = (StatementId, &Statement)> {
        (0..).zip(&self.statements)
    }
}
