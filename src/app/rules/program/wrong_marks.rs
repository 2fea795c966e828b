//! The grid that the program prints does not show its path.

use super::{
    answer::Judging,
    case::{Case, Finding},
    wrong_path,
};
use crate::{
    app::{
        infer::SearchKind,
        model::{Cause, Part},
        recording::{Access, Act, Value},
        rules::output::FaultKind,
    },
    engine::EventKind,
};

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let Case { recording, evidence, search, .. } = case;
    let (fault, cause) = judging
        .fault()
        .filter(|(it, cause)| it.kind == FaultKind::Grid || *cause == Cause::DeadEndMarks)?;
    let printing = judging.printing(case, fault.line);
    let is_dead_end = |cell| {
        case.leaving(cell).is_some()
            && !search.walk.cells_of(EventKind::Return).any(|it| it == cell)
    };
    let cell = fault.yours.or_else(|| search.walk.cells_of(EventKind::Pop).next())?;
    let writes = || {
        recording
            .accesses_during(search.first, printing)
            .iter()
            .filter(|it| matches!(it.act, Act::Write(..)))
    };
    let shown = writes()
        .any(|it| it.object == search.grid)
        .then_some(search.grid)
        .or(writes().next_back().map(|it| it.object));
    let is_there =
        |it: &&Access| Some(it.object) == shown && evidence.cell_changed_by(**it) == Some(cell);
    let written = writes().rfind(is_there).map(|it| it.step);
    let last_look = search
        .walk
        .events
        .iter()
        .rfind(|it| it.from == Some(cell) && it.kind == EventKind::Try && !it.is_mark)
        .map(|it| it.step);
    let restores = |access: &Access| {
        let Act::Write(index, value) = access.act else { return false };
        let (memory, at, before) = (&recording.memory, index.position(), search.first - 1);
        let row = memory.item(access.object, at.row as usize, before).and_then(Value::object);
        Some(access.object) == shown
            && row.and_then(|row| memory.item(row, at.col as usize, before)) == Some(value)
    };
    let is_restored = writes().rfind(is_there).is_some_and(restores);
    let arrival =
        search.walk.events.iter().rfind(|it| it.cell == cell && it.kind != EventKind::Try);
    let blame = match (written, case.leaving(cell).filter(|_| is_dead_end(cell))) {
        (Some(step), Some(leaving)) if Some(step) < last_look => {
            case.blame(leaving, "the search goes back from it here, and nothing changes its mark")
        }
        // A helper that restores the floor does its job, so it should not have been called.
        (Some(step), _) if is_restored => {
            case.blame(evidence.site(step), "this line takes its mark away")
        }
        (Some(step), _) => case.blame(step, "this line writes that"),
        (None, _) => {
            match (case.visits().iter().rfind(|it| it.cell == cell && it.is_expanded), arrival) {
                (Some(&visit), _) => case.blame(case.entry_of(visit), "nothing here marks it"),
                (None, Some(arrival)) => case.blame(arrival.step, "nothing here marks it"),
                (None, None) => case.blame(printing, "this line prints it"),
            }
        }
    };
    let blame = wrong_path::wrong_link(case).unwrap_or(blame);
    // Without an exercise, marks may be meant for every cell that was visited. A search that takes
    // some back, or keeps them in a grid that it calls the solution, means them for its path.
    let is_result = judging.claim == Some(true)
        && !judging.transcript()?.has(Part::Path)
        && printing > case.end()
        && search.kind == SearchKind::Calls
        && !case.course.task.is_end(cell);
    let means_path = writes().any(restores)
        || shown != Some(search.grid) && wrong_path::prints_a_path(case, printing);
    let cause = if cause == Cause::Unknown { Cause::DeadEndMarks } else { cause };
    let is_proved = case.exercise.is_some()
        || (is_result
            && means_path
            && search.layout.is_plain
            && judging.transcript()?.routes.is_none());
    (is_proved || is_result)
        .then(|| blame.proves(cause, cell, &fault.clause()).proved_if(is_proved))
}
