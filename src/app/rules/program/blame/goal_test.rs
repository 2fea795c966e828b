//! The test by which the search knows its goal, when it is never true or is true too soon.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Blame, Trial};
use crate::{
    app::{
        evidence::Concern,
        recording::{Operator, Tested},
    },
    engine::Position,
};

/// The test that knew the goal: one that finds two things equal there, for the first time.
pub fn recognition(trial: Trial<'_>, goal: Position) -> Option<Tested> {
    let Trial { recording, inquiry, .. } = trial;
    let is_at_goal = |tested: Tested| {
        let next = trial.events().iter().copied().find(|it| it.step > tested.step);
        let is_there =
            || inquiry.event_at(tested.step).into_iter().chain(next).any(|it| it.cell == goal);
        inquiry.subject(tested).map_or_else(is_there, |it| it == goal)
    };
    // In `cell == '.' || cell == 'E'`, the goal is only let in like any other cell.
    let stands_alone = |tested: Tested| {
        let own = recording.tested_during(tested.step, tested.step).iter();
        inquiry.concern(tested) != Concern::Symbol
            || own.filter(|&&it| inquiry.concern(it) == Concern::Symbol).count() == 1
    };
    let matches = decisions(trial).filter(|&it| is_match(trial, it)).unique_by(|it| it.test());
    // Afterwards, `distance[goal] == -1` only asks what the search has found.
    let is_on_the_way =
        |it: Tested| trial.is_recursion() || recording.loop_at(inquiry.site(it.step)).is_some();
    matches.filter(|&it| is_at_goal(it) && stands_alone(it) && is_on_the_way(it)).last()
}

/// The test that should have known the goal, which the search comes to at step `arrival`.
pub fn never_true(trial: Trial<'_>, arrival: u32) -> Blame {
    let Trial { recording, inquiry, .. } = trial;
    let matches = decisions(trial).filter(|&it| is_match(trial, it));
    let ever_true: HashSet<_> = matches.map(|it| recording.statement_of(it)).collect();
    let by_position = inquiry.goal_test().map(|it| it.statement);
    let is_suspect = |&tested: &Tested| match (by_position, recording.statement_of(tested)) {
        (Some(goal_test), statement) => statement == goal_test,
        (None, statement) => inquiry.is_equality(tested) && !ever_true.contains(&statement),
    };
    match decisions(trial).filter(is_suspect).min_by_key(|it| it.step.abs_diff(arrival)) {
        Some(tested) => recording.blame_test(tested, "it goes on"),
        None => recording.blame(arrival, "no test here asks whether it is there"),
    }
}

/// The test of the search's position, if that is the last to run and so has ended it.
pub fn true_too_soon(trial: Trial<'_>) -> Option<Blame> {
    let (recording, last) = (trial.recording, *trial.tests().last()?);
    let is_goal_test = recording.statement_of(last) == trial.inquiry.goal_test()?.statement;
    let has_effect = recording.steps_governed_by(last.step).next().is_some();
    (is_goal_test && has_effect).then(|| recording.blame_test(last, "it stops"))
}

/// A test of one number that is true for the first time at the last cell, as `col == height - 1` is.
pub fn last_match(trial: Trial<'_>) -> Option<Blame> {
    let arrival = trial.visits().last()?.chosen;
    let is_of_numbers = |it: &Tested| it.operands.iter().all(|it| it.number().is_some());
    let matches = decisions(trial).filter(|&it| is_match(trial, it)).unique_by(|it| it.test());
    let mut firsts = matches.filter(|it| it.step >= arrival && is_of_numbers(it));
    let tested = firsts.find(|&it| trial.inquiry.concern(it) != Concern::Symbol)?;
    Some(trial.recording.blame_test(tested, "it stops"))
}

/// Blames the goal test if it wrongly led to a statement that stops the search, and else that stop.
pub(super) fn or_the_stop(trial: Trial<'_>, step: u32, because: &str) -> Blame {
    let recording = trial.recording;
    let is_in_body = recording.after(step).statement().is_some_and(|it| it.arm == 0);
    match recording.governing_test(step).filter(|&it| is_in_body && is_one(trial, it)) {
        Some(tested) => recording.blame_test(tested, "it stops"),
        None => recording.blame(step, because),
    }
}

/// Whether a test is a goal test, by position or by symbol.
pub(super) fn is_one(trial: Trial<'_>, tested: Tested) -> bool {
    let by_position = trial.inquiry.goal_test().map(|it| it.statement);
    by_position == Some(trial.recording.statement_of(tested)) || trial.asks_for_goal(tested)
}

/// Each time that a statement's tests ran, the one that ended them.
fn decisions(trial: Trial<'_>) -> impl Iterator<Item = Tested> {
    trial
        .tests()
        .chunk_by(|one, other| one.step == other.step)
        .filter_map(|run| run.last().copied())
}

/// Whether a test finds two things equal.
fn is_match(trial: Trial<'_>, tested: Tested) -> bool {
    let matching = if tested.outcome() { Operator::Equal } else { Operator::Unequal };
    trial.inquiry.expression_of(tested).operator() == Some(matching)
}
