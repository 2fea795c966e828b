//! What led the run to a statement, and what it did next.

use std::iter;

use crate::app::recording::{
    Access, Act, CallId, Recording, SourceLine, StatementId, StatementKind, Tested,
};

impl Recording {
    pub fn kind_at(&self, step: u32) -> Option<StatementKind> {
        Some(self.code.statement(self.statement_at(step)?).kind)
    }

    pub fn is(&self, step: u32, kind: StatementKind) -> bool {
        self.kind_at(step) == Some(kind)
    }

    pub fn is_loop_heading(&self, step: u32) -> bool {
        self.kind_at(step).is_some_and(StatementKind::is_loop)
    }

    /// The innermost loop of its function that the statement at `step` is, or lies in.
    pub fn loop_at(&self, step: u32) -> Option<StatementId> {
        self.code.loop_of(self.statement_at(step)?)
    }

    /// Whether the statement at `step` is `outer`, or lies in it.
    pub fn lies_in(&self, step: u32, outer: StatementId) -> bool {
        self.statement_at(step).is_some_and(|inner| self.code.holds(outer, inner))
    }

    pub fn statement_of(&self, tested: Tested) -> StatementId {
        self.code.test(tested.test()).statement
    }

    pub fn line_of(&self, tested: Tested) -> SourceLine {
        self.code.test(tested.test()).line
    }

    pub fn last_test_at(&self, step: u32) -> Option<Tested> {
        self.tested_during(step, step).last().copied()
    }

    /// The statement's own test, as in `found ? a : b`, or else the one that governs it.
    pub fn deciding_test(&self, step: u32) -> Option<Tested> {
        self.last_test_at(step).or_else(|| self.governing_test(step))
    }

    /// The accesses from step `first` to step `last` that change something.
    pub fn changes_during(&self, first: u32, last: u32) -> impl DoubleEndedIterator<Item = Access> {
        let accesses = self.accesses_during(first, last).iter().copied();
        accesses.filter(|it| !matches!(it.act, Act::Read(_) | Act::Test(_)))
    }

    /// The steps of `step`'s own call that come before it, the latest first.
    pub fn own_steps_before(&self, step: u32) -> impl Iterator<Item = u32> {
        let call = self.call_at(step);
        let previous = move |&step: &u32| {
            let mut earlier = step.checked_sub(1)?;
            while self.call_at(earlier) > call {
                earlier = self.call(self.call_at(earlier)).first - 1;
            }
            (earlier > 0 && self.call_at(earlier) == call).then_some(earlier)
        };
        iter::successors(previous(&step), previous)
    }

    /// The steps of `step`'s own call from there on.
    pub fn own_steps_from(&self, step: u32) -> impl Iterator<Item = u32> {
        let call = self.call_at(step);
        iter::successors(Some(step), move |&step| {
            let mut later = step + 1;
            while later <= self.last_step() && self.call_at(later) > call {
                later = self.call(self.call_at(later)).last.saturating_add(1).max(later + 1);
            }
            (later <= self.last_step() && self.call_at(later) == call).then_some(later)
        })
    }

    /// The calls that the statement at `step` has made and finished, the latest first.
    pub fn calls_just_made(&self, step: u32) -> impl Iterator<Item = CallId> {
        let (call, statement) = (self.call_at(step), self.statement_at(step));
        let steps = iter::once(step).chain(self.own_steps_before(step));
        let own = steps.take_while(move |&step| self.statement_at(step) == statement);
        own.map(|step| self.call_at(step.saturating_sub(1))).filter(move |&inner| inner > call)
    }

    /// The step that makes a call.
    pub fn calling_step(&self, call: CallId) -> u32 {
        self.call(call).first.saturating_sub(1)
    }

    /// The last run of a statement in `step`'s own call, up to and including `step`.
    pub fn last_run_of(&self, statement: StatementId, step: u32) -> Option<u32> {
        let mut steps = iter::once(step).chain(self.own_steps_before(step));
        steps.find(|&step| self.statement_at(step) == Some(statement))
    }

    /// The test whose outcome let the statement at `step` run: the last of the `if` that holds it.
    pub fn governing_test(&self, step: u32) -> Option<Tested> {
        let parent = self.code.statement(self.statement_at(step)?).parent;
        let parent = parent.filter(|&id| self.code.statement(id).kind == StatementKind::If)?;
        self.last_test_at(self.last_run_of(parent, step)?)
    }

    /// The steps that run inside an `if` or a loop because of its test at `step`.
    pub fn steps_governed_by(&self, step: u32) -> impl Iterator<Item = u32> {
        let own = self.statement_at(step);
        let later = self.own_steps_from(step).skip_while(move |&it| self.statement_at(it) == own);
        later.take_while(move |&later| own.is_some_and(|own| self.lies_in(later, own)))
    }
}
