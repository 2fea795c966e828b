//! Moves that no search may make.

use super::case::{Finding, SearchCase};
use crate::{
    app::{
        infer::{AccessKind, SearchKind, are_neighbours},
        model::Cause,
        model::Visit,
    },
    engine::{EventKind, Position},
};

/// Finds a move off the grid that does not crash, which only Python's negative indices allow.
pub fn off_grid(case: SearchCase<'_>) -> Option<Finding> {
    let (layout, walk) = (&case.search.layout, &case.search.walk);
    let wraps = |visit: &&Visit| {
        visit.is_expanded
            && !layout.maze.contains(visit.cell)
            && layout.maze.contains(layout.snapshot.wrap(visit.cell))
    };
    let Visit { cell, step, .. } =
        *walk.visits.iter().filter(|_| case.recording.is_python).find(wraps)?;
    let is_access = |at: &u32| case.text_at(*at).contains("][");
    let accesses = walk
        .events
        .iter()
        .take_while(|event| event.step <= step)
        .filter(|event| event.cell == cell);
    let step = accesses.map(|event| event.step).find(is_access).unwrap_or(step);
    let what = format!(
        "{cell} is off the grid, but a negative index wraps round, so the search comes out at {}",
        layout.snapshot.wrap(cell)
    );
    Some(case.finding(Cause::Bounds, step, cell, what))
}

pub fn into_wall(case: SearchCase<'_>) -> Option<Finding> {
    let search = case.search;
    let (maze, walk) = (&search.layout.maze, &search.walk);
    // A program may mark a wall as seen, but must not go on from it. If it makes several searches,
    // one that starts on a wall and stops at once may be its own test of that case.
    let visit = walk.visits.iter().find(|visit| visit.is_expanded && maze.is_wall(visit.cell));
    if maze.is_wall(search.start) && (visit.is_some() || case.all.len() == 1) {
        let step = if search.kind == SearchKind::Calls {
            case.recording.call(search.root_call).first.saturating_sub(1)
        } else {
            search.first
        };
        return Some(case.finding(
            Cause::ThroughWall,
            step,
            search.start,
            format!("the search starts on {}, which is a wall", search.start),
        ));
    }
    let Visit { cell, chosen, step, from, .. } = *visit.filter(|_| search.layout.is_plain())?;
    // If it has just tested the wall and still goes in, blame the test. Otherwise blame the move.
    let recent = walk.events.iter().rev().skip_while(|event| event.step > step).take(6);
    let is_test = |at: &u32| {
        *at != step
            && !case.recording.calls.iter().any(|call| call.first == *at)
            && ["==", "!=", " in ", "equals"].iter().any(|test| case.text_at(*at).contains(test))
    };
    let tests: Vec<u32> = recent
        .filter(|event| event.cell == cell && event.kind == EventKind::Try && !event.is_mark)
        .map(|event| event.step)
        .filter(is_test)
        .collect();
    let before_move = tests.iter().copied().find(|&at| at <= chosen);
    let from = from.map_or(String::new(), |from| format!(" from {from}"));
    let finding = case.finding(
        Cause::ThroughWall,
        before_move.unwrap_or(chosen),
        cell,
        format!("the search goes{from} into {cell}, which is a wall"),
    );
    Some(Finding { step, ..finding })
}

pub fn jump(case: SearchCase<'_>) -> Option<Finding> {
    let search = case.search;
    let (layout, visits) = (&search.layout, &search.walk.visits);
    // In these kinds of search, the cell that a move comes from is not known.
    let takes_from_list = search.lists.iter().any(|list| {
        list.accesses.iter().any(|access| access.kind == AccessKind::Take)
            && SearchKind::of_list(&list.accesses) != SearchKind::PathStack
    });
    if search.kind == SearchKind::Marks || (search.kind == SearchKind::Calls && takes_from_list) {
        return None;
    }
    let directions = search.walk.directions();
    let has_stray_diagonal =
        directions.len() == 4 && directions.iter().filter(|way| way.is_diagonal()).count() == 1;
    let is_portal = |cell: Position| cell != search.start && layout.is_special(cell);
    // A maze may be meant to join its opposite edges.
    let spans = |one: i32, other: i32, size: usize| one.abs_diff(other) as usize + 1 == size;
    // A stack that seems to be a path may also hold a cell's other neighbours.
    let has_other_origin = |visit: &Visit| {
        let earlier = &visits[..visits.partition_point(|other| other.step < visit.step)];
        search.kind == SearchKind::PathStack
            && earlier.iter().rev().take(8).any(|other| are_neighbours(other.cell, visit.cell))
    };
    let is_jump = |visit: &&Visit| {
        visit.from.is_some_and(|from| {
            let to = visit.cell;
            let wraps = (from.row == to.row && spans(from.col, to.col, layout.maze.cols()))
                || (from.col == to.col && spans(from.row, to.row, layout.maze.rows()));
            let is_stray = has_stray_diagonal && from.row != to.row && from.col != to.col;
            (is_stray || !are_neighbours(from, to))
                && from != to
                && !wraps
                && !is_portal(from)
                && !is_portal(to)
                && !visit.is_repeat
                && !has_other_origin(visit)
        })
    };
    let new_cells = search.walk.first_visits().count();
    // If most moves are jumps, that is how this puzzle is played.
    let Visit { cell, from, chosen, .. } = *visits
        .iter()
        .find(is_jump)
        .filter(|_| 2 * visits.iter().filter(is_jump).count() < new_cells)?;
    Some(case.finding(
        Cause::BrokenPath,
        chosen,
        cell,
        format!("the search jumps from {} to {cell}, which is not one of its neighbours", from?),
    ))
}
