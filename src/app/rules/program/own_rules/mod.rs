//! Signs that a puzzle has rules beyond its walls: a budget, a key, traps, costs or portals. The
//! maze alone then proves nothing about its moves or its answer.

mod quantity;
mod second_map;

use std::iter;

use self::{quantity::limits_a_quantity, second_map::second_map};
use super::{
    blame::{directions, slips},
    trial::Trial,
};
use crate::app::{
    evidence::Concern,
    recording::{Exit, Expression, Form, Operator, SourceLine, Tested, Value},
    rules::walk::jump,
};

/// This many runs of a test are enough to see what its operands do.
const RUNS_SAMPLED: usize = 32;
/// Every test of a search has run well within this many.
pub const TESTS_SAMPLED: usize = 2000;

/// The line of the first rule that the puzzle has beyond its walls.
pub fn first(trial: Trial<'_>) -> Option<SourceLine> {
    let Trial { recording, search, .. } = trial;
    let mut runs = vec![Vec::new(); recording.code.tests.len()];
    for &tested in recording.tested_during(search.first, search.last) {
        let sample = &mut runs[tested.test() as usize];
        sample.extend((sample.len() < RUNS_SAMPLED).then_some(tested));
    }
    let mut samples = runs.iter().filter(|it| !it.is_empty());
    let rule =
        samples.find(|runs| limits_a_quantity(trial, runs) || weighs_the_cell(trial, runs[0]));
    rule.map(|runs| recording.line_of(runs[0]))
        .or_else(|| second_map(trial))
        .or_else(|| leap(trial))
        .or_else(|| wide_look(trial))
}

/// A test that a cell passes only if the cells round it do too, as for a robot of two by two.
fn wide_look(trial: Trial<'_>) -> Option<SourceLine> {
    let Trial { recording, inquiry, .. } = trial;
    // A helper that also writes to a cell, and is content with one good neighbour, seeks a way on.
    let marks = |tested: Tested| {
        let function = recording.code.function_of(recording.statement_of(tested));
        let mut own =
            recording.code.numbered().filter(|it| recording.code.function_of(it.0) == function);
        own.any(|(_, it)| it.targets.iter().any(|it| indices(it) == 2))
    };
    let is_of_many = |&tested: &Tested| {
        let frame = recording.call_at(tested.step);
        let own = recording.tested_during(tested.step + 1, recording.call(frame).last).iter();
        let mut again = own.filter(|it| it.test() == tested.test());
        inquiry.concern(tested) == Concern::Symbol
            && inquiry.site(tested.step) != tested.step
            && matches!(recording.call(frame).exit, Exit::Returned(Value::TRUE | Value::FALSE))
            && again.clone().next().is_some()
            && (!marks(tested)
                || recording.succeeds(frame) && again.all(|it| it.outcome() == tested.outcome()))
    };
    let runs = trial.tests().iter().copied().take(TESTS_SAMPLED);
    runs.into_iter().find(is_of_many).map(|it| recording.line_of(it))
}

/// A move past the neighbours that no slip in the code explains: a portal, or a ball that rolls.
fn leap(trial: Trial<'_>) -> Option<SourceLine> {
    let visit = jump(trial.course).filter(|_| trial.shows_origins())?.visit;
    let step = visit.chosen;
    let is_slip = trial.runs_over_a_row(visit)
        || directions::odd_move(trial, step).is_some()
        || slips::in_a_position(trial).is_some();
    (!is_slip).then(|| trial.recording.line_at(step))
}

/// A test of a cell that compares it with another cell, works out a cost, or has a third index.
fn weighs_the_cell(trial: Trial<'_>, tested: Tested) -> bool {
    let (moment, test) = (trial.recording.after(tested.step), trial.inquiry.expression_of(tested));
    let is_number = |it: &Expression| it.constant().and_then(Value::number).is_some();
    let is_cost = |it: &Expression| {
        it.operator() == Some(Operator::Choose) && it.parts.iter().skip(1).all(is_number)
    };
    let adds_cells = |it: &Expression| {
        it.operator() == Some(Operator::Add) && it.parts.iter().all(|it| indices(it) == 2)
    };
    let compares_cells = test.parts.iter().map(indices).eq([2, 2]);
    let is_symbol = trial.inquiry.concern(tested) == Concern::Symbol;
    tested.step <= trial.end()
        && (test.all().any(|it| indices(it) > 2 || adds_cells(it))
            || (is_symbol && (compares_cells || moment.expressions().any(is_cost))))
}

/// How many indices that are no constants an expression ends with.
fn indices(read: &Expression) -> usize {
    let is_indexed = |it: &&Expression| {
        it.form == Form::Index && it.parts.get(1).is_some_and(|key| key.constant().is_none())
    };
    iter::successors(Some(read), |it| it.parts.first()).take_while(is_indexed).count()
}
