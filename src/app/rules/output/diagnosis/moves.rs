//! Rebuilds the choices that a program made, from its "Trying" lines or from its result.

use super::{
    Diagnosis, Follower,
    choice_rule::{Decision, simplest_rule},
    common,
};
use crate::{
    app::{
        model::{Cause, Cells, GridMarks, Part, Task},
        rules::output::{any_path, marks::marked},
        transcript::{PrintedGrid, Transcript},
    },
    engine::{Direction, Position, solve},
};

/// The cells of the final grid that have one of these letters.
pub fn lettered(transcript: &Transcript, letters: &str) -> impl Iterator<Item = Position> {
    let cells = transcript.grid.iter().flat_map(PrintedGrid::cells);
    cells.filter(|&(.., symbol)| letters.contains(symbol)).map(|(_, cell, _)| cell)
}

fn open_ways(task: Task<'_>, from: Position, visited: &Cells) -> Vec<Direction> {
    let fresh = task.neighbours(from).into_iter().filter(|cell| !visited.contains(cell));
    fresh.filter_map(|cell| from.direction_to(cell)).collect()
}

/// Diagnoses a stack program from its "Trying" lines.
pub fn diagnose(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let solved = transcript.said_solved();
    if !follower.has_strayed {
        return stopped_early(task, transcript);
    }
    let found = replay(task, &tried, solved)
        .map_or_else(|found| found, |made| simplest_rule(task, &made, solved));
    let is_past_goal = follower.expected.is_none() && solve(task.maze, task.search).is_solved();
    // A program that reports no path may have been unable to enter the goal, for another reason.
    let cause = found.as_ref().map(|found| found.cause);
    let is_barred =
        solved == Some(false) && matches!(cause, Some(Cause::Bounds | Cause::MissingDirections));
    if is_past_goal && !is_barred { Some(common::searches_past_goal()) } else { found }
}

/// A search that may go as it likes has stopped too soon. If it went as a stack does, its choices
/// may show why.
pub fn from_free_search(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let solved = transcript.said_solved();
    let decisions = replay(task, &transcript.tried(), solved).ok();
    // Any order is right here, so only the ways that it backed away from count against it.
    let is_fair = |made: Decision| match made.taken {
        Some(way) => Decision { open: vec![way], ..made },
        None => made,
    };
    let decisions: Vec<Decision> = decisions.into_iter().flatten().map(is_fair).collect();
    simplest_rule(task, &decisions, solved)
        .or((solved == Some(false)).then(|| Cause::GivesUp.into()))
}

/// Every line is right, but there are too few.
fn stopped_early(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let last = *tried.last()?;
    let at_dead_end = open_ways(task, last, &tried.iter().copied().collect()).is_empty();
    match transcript.said_solved() {
        None if transcript.is_cut_short => at_dead_end.then(|| common::stays_at(last)),
        Some(false) | None if at_dead_end => {
            Some(Cause::GivesUp.because("It stops at a dead end, instead of going back."))
        }
        Some(false) if tried.len() == 1 => Some(common::never_moves()),
        Some(false) => Some(Cause::GivesUp.into()),
        _ => None,
    }
}

/// Rebuilds the program's stack. A move that no depth-first search could make ends that, with
/// its cause if it shows one.
fn replay(
    task: Task<'_>,
    tried: &[Position],
    solved: Option<bool>,
) -> Result<Vec<Decision>, Option<Diagnosis>> {
    let maze = task.maze;
    let start = maze.start();
    if tried.first() != Some(&start) {
        let is_swapped = tried.first() == Some(&Position::new(start.col, start.row));
        let clue = format!("It begins somewhere other than the start, {start}.");
        return Err(is_swapped.then(|| Cause::Coordinates.because(clue)));
    }
    let (mut stack, mut visited, mut decisions) = (vec![start], Cells::from([start]), Vec::new());
    for &next in &tried[1..] {
        let from = stack[stack.len() - 1];
        let open = open_ways(task, from, &visited);
        let taken = from.direction_to(next).filter(|way| open.contains(way));
        let wraps = |a: i32, b: i32, size: usize| size > 3 && a.abs_diff(b) as usize == size - 1;
        if taken.is_some() {
            stack.push(next);
            visited.insert(next);
        } else if stack.len() > 1 && stack[stack.len() - 2] == next {
            stack.pop();
        } else if next == from {
            return Err(open.is_empty().then(|| common::stays_at(next)));
        } else if !maze.contains(next)
            || wraps(from.row, next.row, maze.rows())
            || wraps(from.col, next.col, maze.cols())
        {
            let clue = format!("From {from} it steps over the edge, to {next}.");
            return Err(Some(Cause::Bounds.because(clue)));
        } else if maze.is_wall(next) && from.direction_to(next).is_some() {
            return Err(Some(common::enters_wall(next)));
        } else {
            let is_revisit = visited.contains(&next) && from.direction_to(next).is_some();
            return Err(is_revisit.then(|| common::enters_again(next)));
        }
        decisions.push(Decision { from, open, taken });
    }
    // The last line's decision shows only in the verdict.
    let from = stack[stack.len() - 1];
    let open = open_ways(task, from, &visited);
    let to_goal =
        from.direction_to(maze.goal()).filter(|way| open.contains(way) && solved != Some(false));
    if to_goal.is_some() || (stack.len() == 1 && solved.is_some()) {
        decisions.push(Decision { from, open, taken: to_goal });
    }
    Ok(decisions)
}

/// Diagnoses from a path and a grid alone, if they show a sound search but not the right one.
pub fn from_result(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let (maze, is_stack) = (task.maze, task.exercise.marks == GridMarks::PathAndDeadEnds);
    let mut path: Vec<Position> = transcript.listed();
    let dead_ends: Cells = lettered(transcript, "Oo").filter(|_| is_stack).collect();
    if transcript.said_solved() == Some(false) {
        let mut seen = dead_ends.clone();
        seen.insert(maze.start());
        let backtrack =
            |&from: &Position| Decision { from, open: open_ways(task, from, &seen), taken: None };
        let is_exhausted = !dead_ends.is_empty() && lettered(transcript, "xX").next().is_none();
        return simplest_rule(task, &seen.iter().map(backtrack).collect::<Vec<_>>(), Some(false))
            .filter(|_| is_exhausted);
    }
    let right = task.right_path();
    if path.is_empty() {
        let on_path: Cells = if is_stack {
            lettered(transcript, "xX><SGE").collect()
        } else {
            marked(task, transcript.grid.as_ref()?, &right)
        };
        path = any_path::find(task, on_path.len(), Some(&on_path)).ok()??;
    } else if path.last() != Some(&maze.goal()) {
        path.push(maze.goal());
    }
    // The right path with a cell left out can be a path too, but not one that any search finds.
    if task.first_misstep(&path).is_some()
        || path.iter().all(|cell| right.contains(cell)) && path.len() + 2 > right.len()
    {
        return None;
    }
    if let Some(other) = any_path::in_each_order(task).find(|other| other.right_path() == path) {
        return Some(common::fits_order(other.search.order, task.search.order));
    }
    // A neighbour may have been a dead end by then, unless the path or the grid rules that out.
    let is_known_open = |cell: Position| {
        path.contains(&cell)
            || (is_stack && transcript.has(Part::Grid) && !dead_ends.contains(&cell))
    };
    let mut visited = Cells::new();
    let decide = |pair: &[Position]| {
        visited.insert(pair[0]);
        let mut open = open_ways(task, pair[0], &visited);
        open.retain(|&way| is_known_open(pair[0].step(way)));
        Decision { from: pair[0], open, taken: pair[0].direction_to(pair[1]) }
    };
    let decisions: Vec<Decision> = path.windows(2).map(decide).collect();
    simplest_rule(task, &decisions, Some(true))
}
