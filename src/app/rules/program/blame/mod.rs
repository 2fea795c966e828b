//! Walks back from a fault that is proved to the line that made it so. Each file answers one
//! question, such as why a cell was kept out. Nothing here decides whether there is a fault.

pub mod directions;
pub mod face;
pub mod goal_test;
pub mod kept_out;
mod left_early;
pub mod let_in;
pub mod let_in_again;
pub mod marks;
pub mod number;
pub mod path;
pub mod report;
pub mod slips;
pub mod stuck;
pub mod wrong_try;
pub mod wrong_value;

use super::{finding::Blame, trial::Trial};
use crate::app::{
    evidence::Concern,
    model::Visit,
    recording::{Recording, StatementKind, Tested},
};

/// A helper with one of these in its name returns true to keep a cell out.
const REFUSING_NAMES: [&str; 8] =
    ["wall", "block", "invalid", "out", "off", "visited", "seen", "obst"];

/// A test inside a helper is at fault only if the helper's answer is wrong. Otherwise its caller
/// has misused that answer. `is_open` is the truth about the cell.
fn or_its_caller(trial: Trial<'_>, tested: Tested, is_open: bool) -> Tested {
    let (recording, call) = (trial.recording, trial.recording.call_at(tested.step));
    let name = recording.function_of(call).name.to_lowercase();
    let says_open = recording.succeeds(call) != REFUSING_NAMES.iter().any(|it| name.contains(it));
    let is_helper = trial.inquiry.site(tested.step) != tested.step;
    let returned = recording.call(call).last.saturating_add(1);
    match recording.tested_during(returned, returned).first() {
        Some(&asking) if is_helper && says_open == is_open => or_its_caller(trial, asking, is_open),
        _ => tested,
    }
}

/// Where a statement belongs that should run on entering a cell: at its push, or at the first thing
/// that the search does there after its tests.
fn entry_of(trial: Trial<'_>, visit: Visit) -> u32 {
    let Trial { recording, inquiry, .. } = trial;
    let is_guard = |&it: &Tested| inquiry.concern(it) != Concern::Other && !trial.asks_for_goal(it);
    let guard = trial.tests_passed_by(visit).into_iter().rfind(is_guard);
    let guarded = guard.map(|it| inquiry.site(it.step)).filter(|&step| step > visit.chosen);
    let Some(guarded) = guarded.or(visit.call.map(|call| recording.call(call).first)) else {
        return visit.chosen;
    };
    let does_something = |&step: &u32| {
        recurses_at(recording, step)
            || recording.kind_at(step).is_some_and(|kind| kind != StatementKind::If)
    };
    recording.own_steps_from(guarded).skip(1).find(does_something).unwrap_or(guarded)
}

/// Where a statement belongs that should run on going back from a cell at `step`: at the first of
/// the plain statements that lead up to that.
fn exit_of(trial: Trial<'_>, step: u32) -> u32 {
    let recording = trial.recording;
    let is_plain = |&step: &u32| {
        matches!(recording.kind_at(step), Some(StatementKind::Assign | StatementKind::Do))
            && recording.calls_just_made(step).all(|it| !recording.function_of(it).is_recursive)
            && !recurses_at(recording, step)
    };
    recording
        .own_steps_before(step)
        .take_while(is_plain)
        .last()
        .filter(|_| trial.is_recursion())
        .unwrap_or(step)
}

fn recurses_at(recording: &Recording, step: u32) -> bool {
    let next = recording.call_at(step + 1);
    next > recording.call_at(step) && recording.function_of(next).is_recursive
}
