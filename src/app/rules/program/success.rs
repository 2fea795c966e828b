//! Searches that find the goal, and then go wrong.

use std::collections::HashSet;

use super::case::{Finding, SearchCase};
use crate::{
    app::{
        infer::{AccessKind, SearchKind, Stream, are_neighbours},
        model::Cause,
        recording::{CallId, Exit, Value},
    },
    engine::{EventKind, Position},
};

/// A list with one of these in its name is a record of the search, and is not meant as a path.
const NAMES_OF_RECORDS: [&str; 8] =
    ["visit", "order", "explor", "seen", "log", "hist", "trace", "closed"];

/// A call reports success, and its caller reports failure.
pub fn dropped(case: SearchCase<'_>) -> Option<Finding> {
    let SearchCase { recording, search, .. } = case;
    // Python returns None by default, which counts as failure only if the program prints so.
    let fails = |id: CallId| match recording.call(id).exit {
        Exit::Returned(Value::FALSE | Value::NULL) => true,
        Exit::Returned(Value::ABSENT) => recording.is_python && search.printed == Some(false),
        _ => false,
    };
    let is_search = |id: CallId| recording.function_of(id).is_recursive;
    let end = recording.call(search.root_call).last;
    let mut calls = (search.root_call + 1..recording.calls.len() as CallId)
        .take_while(|&id| recording.call(id).first <= end);
    let lost = calls.find(|&id| {
        recording.succeeds(id)
            && is_search(id)
            && is_search(recording.call(id).parent)
            && fails(recording.call(id).parent)
    })?;
    // If calls at many different cells are the first to return true, true does not mean "goal".
    let pairs = search.walk.events.windows(2).filter(|pair| {
        pair[1].kind == EventKind::Return
            && pair[0].kind != EventKind::Return
            && pair[0].cell == pair[1].cell
    });
    let origins: HashSet<Position> =
        pairs.filter(|pair| !pair[0].is_mark).map(|pair| pair[1].cell).collect();
    let call = recording.call(lost);
    let result = if call.exit == Exit::Returned(Value::TRUE) { "true" } else { "a path" };
    let what =
        format!("this call returned {result}, but the result is dropped, so the search goes on");
    let line = recording.call_site(lost);
    let step = if recording.line_at(call.last + 1) == line { call.last + 1 } else { call.last };
    (origins.len() <= 2).then_some(Finding {
        cause: Cause::RunsPastGoal,
        line,
        step,
        cell: None,
        what,
    })
}

/// It stands on the goal, searches on, and says that there is no path.
pub fn unnoticed(case: SearchCase<'_>) -> Option<Finding> {
    let search = case.search;
    let goal = search
        .layout
        .marked_goal
        .filter(|_| search.printed == Some(false) && search.returned != Some(true))?;
    let visit = search.walk.visits.iter().find(|visit| visit.cell == goal && visit.is_expanded)?;
    let what = format!(
        "the search stands on the goal, {goal}, but goes on from it and then reports no path"
    );
    Some(case.finding(Cause::RunsPastGoal, visit.step, goal, what))
}

/// A recursion adds its own cell to a list, and on the way back takes out another one.
pub fn wrong_removal(case: SearchCase<'_>) -> Option<Finding> {
    let search = case.search;
    let walker_at = |step: u32| {
        let events = &search.walk.events;
        events[..events.partition_point(|event| event.step <= step)].last()?.walker
    };
    let is_path = |list: &&Stream| {
        list.accesses.iter().all(|access| {
            access.kind == AccessKind::Take || walker_at(access.step) == Some(access.cell)
        })
    };
    let list = search
        .lists
        .iter()
        .filter(|_| search.kind == SearchKind::Calls && search.returned == Some(true))
        .find(is_path)?;
    let mut cells = Vec::new();
    let wrong = list.accesses.iter().find(|access| {
        cells.extend((access.kind == AccessKind::Offer).then_some(access.cell));
        access.kind == AccessKind::Take && cells.pop() != Some(access.cell)
    })?;
    let what = format!(
        "{} is taken out of the path here, though it is not the path's last cell, which leaves a gap",
        wrong.cell
    );
    Some(case.finding(Cause::BrokenPath, wrong.step, wrong.cell, what))
}

/// The only path that it keeps has two cells in a row that are not neighbours.
pub fn gap_in_path(case: SearchCase<'_>) -> Option<Finding> {
    let SearchCase { recording, search, .. } = case;
    let has_found =
        search.returned.or(search.printed) != Some(false) && !search.has_failed(recording);
    let goal = search.layout.marked_goal.or(search.reached(recording)).filter(|_| has_found)?;
    let is_near = |one: Position, other: Position| one == other || are_neighbours(one, other);
    let joins_ends = |cells: &[(Position, u32)]| {
        cells.first().zip(cells.last()).is_some_and(|(first, last)| {
            [(search.start, goal), (goal, search.start)]
                .iter()
                .any(|&(one, other)| is_near(first.0, one) && is_near(last.0, other))
        })
    };
    let is_worklist = |list: &Stream| {
        search.worklist.as_ref().is_some_and(|worklist| worklist.origin == list.origin)
            && search.kind != SearchKind::PathStack
    };
    let paths: Vec<(&Stream, Vec<(Position, u32)>)> = search
        .lists
        .iter()
        .filter(|list| !is_worklist(list))
        .map(|list| (list, at_its_fullest(list, goal)))
        .filter(|(_, cells)| joins_ends(cells))
        .collect();
    let gap = |cells: &[(Position, u32)]| {
        cells
            .windows(2)
            .find(|pair| !is_near(pair[0].0, pair[1].0))
            .map(|pair| (pair[0].0, pair[1]))
    };
    let (list, cells) = paths
        .iter()
        .find(|(list, _)| !is_named_as_record(case, list))
        .filter(|_| paths.iter().all(|(_, cells)| gap(cells).is_some()))?;
    // A list that it looks cells up in is its set of visited cells.
    let (before, (cell, step)) = gap(cells).filter(|_| {
        !list.is_tested() || list.accesses.iter().any(|access| access.kind == AccessKind::Take)
    })?;
    let what = format!(
        "{cell} is added to the path right after {before}, which is not its neighbour, so the path ends up with a gap"
    );
    let is_portal = [before, cell]
        .iter()
        .any(|&cell| cell != search.start && cell != goal && search.layout.is_special(cell));
    (!is_portal && (search.kind != SearchKind::Frontier || search.worklist.is_some()))
        .then(|| case.finding(Cause::BrokenPath, step, cell, what))
}

/// A list's cells, each with the step that added it, when the last one near the goal joins it. After
/// that it may be emptied, to be printed.
fn at_its_fullest(list: &Stream, goal: Position) -> Vec<(Position, u32)> {
    let newest =
        list.accesses.iter().rposition(|access| access.kind == AccessKind::Offer).filter(|_| {
            list.accesses
                .iter()
                .any(|access| access.cell == goal || are_neighbours(access.cell, goal))
        });
    let mut cells: Vec<(Position, u32)> = Vec::new();
    for access in &list.accesses[..newest.map_or(0, |newest| newest + 1)] {
        if access.kind == AccessKind::Offer {
            cells.push((access.cell, access.step));
        } else if let Some(place) = cells.iter().rposition(|&(cell, _)| cell == access.cell) {
            cells.remove(place);
        }
    }
    cells
}

/// A log of visits behaves just like a path that is never shortened, so only its name can tell them
/// apart. A name is used only to drop a finding, never to make one.
fn is_named_as_record(case: SearchCase<'_>, list: &Stream) -> bool {
    let (recording, memory) = (case.recording, &case.recording.memory);
    let Some((list, step)) =
        list.list().map(Value::of_object).zip(list.accesses.last().map(|access| access.step))
    else {
        return false;
    };
    let holders =
        memory.histories().filter(|writes| writes.iter().any(|write| write.value == list));
    let call = recording.call_at(step);
    let parameters = recording
        .function_of(call)
        .parameters
        .iter()
        .zip(recording.arguments(call))
        .filter(|(_, value)| **value == list);
    let mut names = holders
        .map(|writes| memory.plain(writes[0].key))
        .chain(parameters.map(|(name, _)| name.clone()));
    names.any(|name| NAMES_OF_RECORDS.iter().any(|word| name.to_lowercase().contains(word)))
}
