//! The program ends with an exception that it does not catch, or uses an index that is out of range.

use super::{
    blame::{directions, let_in, path, wrong_value},
    finding::{Blame, Finding},
    trial::Trial,
};
use crate::{
    app::{
        model::Cause,
        recording::{
            Act, CrashKind, Ending, Index, ObjectId, Operator, Recording, Statement, Stray,
        },
    },
    engine::Position,
};

struct Crash {
    kind: CrashKind,
    place: Blame,
    what: String,
    /// The last step that belongs to it.
    last: u32,
}

pub fn examine(trial: Trial<'_>) -> Option<Finding> {
    let Trial { recording, search, .. } = trial;
    let Crash { kind, place, what, last } = crash_in(recording)?;
    if place.step < search.first && recording.stray.is_some() {
        return outside_a_search(recording);
    } else if !trial.is_last() && place.step > search.last {
        return None;
    }
    let is_at_goal =
        trial.course.goal().is_none_or(|goal| trial.events().iter().any(|it| it.cell == goal));
    let is_after_search = trial.is_over() || is_at_goal;
    // A list of entries that the search has grown is indexed like a grid, but has no cells.
    let is_of_a_grid = |&(list, _): &(ObjectId, Position)| {
        let mut changes = recording.changes_during(search.first + 1, place.step);
        kind == CrashKind::Index
            && (list == search.grid
                || !changes.any(|it| it.object == list && matches!(it.act, Act::Add(_))))
    };
    let earlier = match indexed_cell(trial, place.step, last).filter(is_of_a_grid) {
        Some((_, cell)) if !is_on_grid(trial, cell) => {
            let what = format!("{cell} is off the grid, so {what}");
            return Some(let_through(trial, cell, place).explains(Cause::Bounds, cell, &what));
        }
        Some((grid, _)) if grid != search.grid => {
            wrong_value::small_grid(recording, grid, place.step)
        }
        _ => (past_the_last_entry(trial, place.step))
            .or_else(|| path::wrong_link(trial).filter(|_| is_after_search))
            .or_else(|| path::never_filled(trial, place.step)),
    };
    earlier.map(|it| it.explains(Cause::Crash, None, &what)).or_else(|| outside_a_search(recording))
}

pub fn outside_a_search(recording: &Recording) -> Option<Finding> {
    let Crash { kind, place, what, .. } = crash_in(recording)?;
    let earlier = match kind {
        CrashKind::Index => wrong_value::overrunning_loop(recording, place.step),
        // The stack may run out at any line, but it is the recursive call that fills it.
        CrashKind::Overflow => {
            let mut calls = recording.callers(recording.call_at(place.step));
            let deepest = calls.find(|&call| recording.function_of(call).is_recursive);
            deepest.map(|it| recording.blame(recording.calling_step(it), "this call goes too deep"))
        }
        CrashKind::Other => wrong_value::missing_result(recording, place.step),
    };
    Some(earlier.unwrap_or(place).explains(Cause::Crash, None, &what))
}

fn crash_in(recording: &Recording) -> Option<Crash> {
    if let Some(&Stray { step, ref text, line }) = recording.stray.as_ref() {
        let what = format!("line {} reaches into another row, with {text}", line.number);
        return Some(Crash {
            kind: CrashKind::Index,
            place: Blame::new(step, line, ""),
            what,
            last: step,
        });
    }
    let &Ending::Crashed { kind, ref text, line } = &recording.ending else { return None };
    // A statement may take several lines, and its step has the first of them.
    let begins_before =
        |&step: &u32| recording.line_at(step).file == line.file && recording.line_at(step) <= line;
    let step = (1..=recording.last_step()).rfind(begins_before).unwrap_or(recording.last_step());
    let what =
        format!("line {} crashes with {}", line.number, text.lines().next().unwrap_or_default());
    Some(Crash { kind, place: Blame::new(step, line, ""), what, last: recording.last_step() })
}

/// The search's loop goes round once more, though its stack or queue is empty.
fn past_the_last_entry(trial: Trial<'_>, step: u32) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let (list, site) = (search.worklist.as_ref()?.list()?, inquiry.site(step));
    let heading = recording.last_run_of(recording.loop_at(site)?, site)?;
    let is_dry = step <= trial.end() && recording.memory.len(list, heading) == 0;
    let tested = recording.last_test_at(heading).filter(|_| is_dry && trial.visits().len() > 1)?;
    Some(recording.blame_test(tested, "with no cell left to try, the loop goes on"))
}

/// The grid and the cell that the crashing line reads or writes.
fn indexed_cell(trial: Trial<'_>, step: u32, last: u32) -> Option<(ObjectId, Position)> {
    let Trial { recording, search, inquiry, .. } = trial;
    let mut accesses = recording.accesses_during(step, last).iter().rev();
    let (grid, index) = accesses.find_map(|it| match it.act {
        Act::Read(index) | Act::Write(index, _) => {
            Some((it.object, search.turned(index.position())))
        }
        _ => None,
    })?;
    // If the first index is out of range, the second is never read, so the code must tell it.
    let moment = recording.after(step);
    let wholes = moment.statement().into_iter().flat_map(Statement::wholes);
    let named = wholes.flat_map(|it| inquiry.cells_in(moment, it));
    let mut cells = named.chain(trial.events().last().map(|it| it.cell)).chain([index]);
    let fits = |known: i32, given: i32| {
        known != Index::UNKNOWN && [known, Index::UNKNOWN].contains(&given)
    };
    Some((grid, cells.find(|it| fits(it.row, index.row) && fits(it.col, index.col))?))
}

fn is_on_grid(trial: Trial<'_>, cell: Position) -> bool {
    let snapshot = &trial.search.layout.snapshot;
    snapshot.at(if trial.recording.is_python { snapshot.wrap(cell) } else { cell }).is_some()
}

/// The line that let a cell off the grid get as far as the `place` of the crash.
fn let_through(trial: Trial<'_>, cell: Position, place: Blame) -> Blame {
    let Trial { recording, search, inquiry, .. } = trial;
    let (step, site) = (place.step, inquiry.site(place.step));
    if trial.is_over() || step > trial.end() {
        return wrong_value::overrunning_loop(recording, step).unwrap_or(place);
    }
    let standing = trial.visits().iter().rfind(|it| it.cell != cell && it.step <= step);
    let is_one_move =
        standing.is_none() || trial.visits().iter().any(|it| it.cell.direction_to(cell).is_some());
    let since = standing.map_or(search.first, |it| it.step);
    let tests: Vec<_> = inquiry.tests_about(cell, since, step).collect();
    let is_tested_here = tests.last().is_some_and(|it| it.step == step);
    let is_in_a_test =
        recording.after(step).expressions().any(|it| it.operator() == Some(Operator::And));
    let starting = trial.visits().first().map_or(search.first.saturating_sub(1), |it| it.chosen);
    let_in::off_the_grid(trial, cell, &tests)
        .filter(|_| (is_one_move || is_tested_here) && (cell != search.start || standing.is_some()))
        .or_else(|| directions::odd_move(trial, site).filter(|_| standing.is_some()))
        .or((cell == search.start)
            .then(|| recording.blame(starting, "this line starts the search there")))
        .or((site != step && is_one_move && !is_in_a_test)
            .then(|| recording.blame(site, "this line passes it on untested")))
        .unwrap_or(place)
}
