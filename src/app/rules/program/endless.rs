//! The program never ends. Only a state that repeats proves that; the limit proves nothing.

use super::{
    blame::{let_in_again, path, stuck},
    finding::Finding,
    trial::Trial,
};
use crate::app::{
    model::Cause,
    recording::{CrashKind, Ending, Recording, Stop},
    rules::walk::{WrongMove, goes_round},
};

const AFTER_ITS_SEARCH: &str = "the program goes round for ever after its search";

pub fn examine(trial: Trial<'_>) -> Option<Finding> {
    let recording = trial.recording;
    let overflows = matches!(recording.ending, Ending::Crashed { kind: CrashKind::Overflow, .. });
    let is_endless = overflows || recording.ending == Ending::Stopped(Stop::Circle);
    if !trial.is_last() || !(overflows || matches!(recording.ending, Ending::Stopped(_))) {
        return None;
    } else if trial.is_over() {
        let link = path::wrong_link(trial).filter(|_| is_endless);
        return link
            .map(|it| it.explains(Cause::Revisits, None, AFTER_ITS_SEARCH))
            .or_else(|| outside_a_search(recording));
    }
    let until = if overflows { "until the stack overflows" } else { "without end" };
    if let Some(WrongMove { cause, visit, what }) = goes_round(trial.course) {
        let blame = let_in_again::blame(trial, visit, &trial.tests_passed_by(visit));
        let is_cut_off = recording.ending == Ending::Stopped(Stop::Interrupted);
        return Some(
            blame.explains(cause, visit.cell, &format!("{what} {until}")).proved_if(!is_cut_off),
        );
    } else if !is_endless {
        return None;
    }
    let cell = trial.visits().last().map_or(trial.search.start, |it| it.cell);
    let mut late = trial.visits().iter().filter(|it| it.step >= stuck::last_round(recording));
    if late.all(|it| it.cell == cell) {
        // It may be following the links back from its goal, inside the search's own loop.
        if let Some(link) = path::wrong_link(trial).filter(|_| trial.course.goal() == Some(cell)) {
            return Some(link.explains(Cause::Revisits, None, AFTER_ITS_SEARCH));
        }
        let blame =
            if overflows { stuck::in_a_recursion(recording)? } else { stuck::in_a_loop(recording) };
        return Some(blame.explains(
            Cause::NoPop,
            cell,
            &format!("the search stays at {cell} for ever"),
        ));
    }
    // A sound recursion may be too deep for its stack, and then it enters no cell on its way twice.
    let again = *trial.visits().iter().find(|it| it.is_repeat && it.is_expanded && !overflows)?;
    let what = format!("the search enters {} again, and goes round from there {until}", again.cell);
    let blame = let_in_again::blame(trial, again, &trial.tests_passed_by(again));
    Some(blame.explains(Cause::Revisits, again.cell, &what))
}

pub fn outside_a_search(recording: &Recording) -> Option<Finding> {
    let is_circle = recording.ending == Ending::Stopped(Stop::Circle);
    let blame = is_circle.then(|| stuck::in_a_loop(recording))?;
    Some(blame.explains(Cause::NoPop, None, "the program goes round a loop for ever"))
}
