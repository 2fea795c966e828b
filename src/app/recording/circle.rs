//! Notices that a program is going round in a circle, so that it need not run to the limit.
//!
//! It is, when the same statements touch the same cells over and over, and every test among them
//! compares the same values as the last time. Then nothing can ever come out differently.

use std::{
    collections::HashSet,
    hash::{BuildHasher, Hash},
    mem,
};

use foldhash::quality::FixedState;

use super::{Code, Expression, Form, Index, Statement, StatementId, StatementKind, Tested, Value};

/// How many lines are looked at together: a third of a second of Python.
const WINDOW: usize = 1 << 15;
/// A pattern must come this often in a window.
const FEWEST_ROUNDS: usize = 8;

#[derive(Debug, Default)]
pub struct CircleWatch {
    lines: Vec<Line>,
    /// How many items all lists together have gained.
    pub growth: isize,
    /// The names that have held something of the library's, such as a reader.
    opaque_names: HashSet<Value>,
    /// The depth of calls, and the number of objects, when the window began.
    depth: usize,
    objects: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line {
    statement: Option<StatementId>,
    /// A hash of the cells that it touches and of its tests.
    doings: u64,
    touches_a_cell: bool,
}

impl CircleWatch {
    pub fn is_full(&self) -> bool {
        self.lines.len() >= WINDOW
    }

    pub fn restart(&mut self, depth: usize, objects: usize) {
        *self = Self {
            depth,
            objects,
            opaque_names: mem::take(&mut self.opaque_names),
            ..Self::default()
        };
    }

    pub fn begin_line(&mut self, statement: Option<StatementId>) {
        self.lines.push(Line { statement, doings: 0, touches_a_cell: false });
    }

    pub fn hold_opaque(&mut self, name: Value) {
        self.opaque_names.insert(name);
    }

    pub fn touch(&mut self, cell: Index) {
        self.note(cell);
        if let Some(line) = self.lines.last_mut() {
            line.touches_a_cell = true;
        }
    }

    pub fn test(&mut self, tested: Tested) {
        // An endless loop may make new objects in every round, so those are no sign of progress.
        let is_new = |value: Value| value.object().is_some_and(|id| id as usize > self.objects);
        let operands = tested.operands.map(|value| (!is_new(value)).then_some(value));
        self.note((tested.test(), tested.outcome(), operands));
    }

    fn note(&mut self, doing: impl Hash) {
        if let Some(line) = self.lines.last_mut() {
            line.doings = FixedState::default().hash_one((line.doings, doing));
        }
    }

    pub fn is_circle(&self, depth: usize, code: &Code) -> bool {
        let period = period(&self.lines);
        let (rounds, round) = (self.lines.len() / period.max(1), &self.lines[..period]);
        let statements: Option<Vec<StatementId>> = round.iter().map(|it| it.statement).collect();
        let Some(statements) = statements.filter(|_| rounds >= FEWEST_ROUNDS) else { return false };
        let loops =
            || statements.iter().map(|&id| code.statement(id)).filter(|it| it.kind.is_loop());
        // A loop over a collection ends with it, and a call that is tested may be waiting for input.
        let is_call = |it: &Expression| {
            let receiver = it.parts.first().and_then(Expression::name);
            matches!(it.form, Form::Call(name) if code.functions_named(name).next().is_none())
                && receiver.is_none_or(|name| self.opaque_names.contains(&name))
        };
        let tests =
            loops().flat_map(Statement::expressions).filter(|it| matches!(it.form, Form::Test(_)));
        let asks_library = tests.flat_map(|it| &it.parts).any(is_call);
        let grows = self.growth > rounds as isize / 2;
        let touches_cells = round.iter().any(|line| line.touches_a_cell);
        let is_finite =
            loops().all(|it| it.kind == StatementKind::Each) && !(grows && touches_cells);
        let may_end = is_finite || (asks_library && !touches_cells);
        // A recursion that only goes deeper is left to overflow, as it would in a plain run. A list
        // that is being emptied is work that will end.
        let is_working = depth > self.depth + rounds / 2 || self.growth < -(rounds as isize) / 2;
        !is_working && !may_end
    }
}

/// The length of the pattern that `items` repeat, by the Knuth-Morris-Pratt prefix function.
fn period<T: PartialEq>(items: &[T]) -> usize {
    let mut borders = vec![0; items.len()];
    for end in 1..items.len() {
        let mut border = borders[end - 1];
        while border > 0 && items[end] != items[border] {
            border = borders[border - 1];
        }
        borders[end] = border + usize::from(items[end] == items[border]);
    }
    items.len() - borders.last().unwrap_or(&0)
}
