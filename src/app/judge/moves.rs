//! Rebuilds the choices that a program made, from its "Trying" lines or from its result.

use super::{
    any_path::{self, Cells},
    cause::{Cause, Diagnosis},
    choice_rule::{Decision, order_sentence, simplest_rule},
    difference::{cells, marked},
    follow::Follower,
    task::Task,
    transcript::Transcript,
};
use crate::engine::{Direction, Mode, Position, solve};

fn open_ways(task: Task<'_>, from: Position, visited: &Cells) -> Vec<Direction> {
    let fresh = any_path::neighbours(task, from).into_iter().filter(|cell| !visited.contains(cell));
    fresh.filter_map(|cell| from.direction_to(cell)).collect()
}

/// From the "Trying" lines.
pub fn diagnose(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let solved = transcript.said_solved();
    if !follower.has_strayed() {
        return stopped_early(task, transcript);
    }
    let found = replay(task, &tried, solved)
        .map_or_else(|found| found, |made| simplest_rule(task, &made, solved));
    let is_past_goal = follower.expected.is_none() && solve(task.maze, task.search).is_solved();
    // A program that reports no path may have been unable to enter the goal, for another reason.
    match found {
        Some(Diagnosis { cause: Cause::Bounds | Cause::MissingDirections, .. })
            if solved == Some(false) =>
        {
            found
        }
        _ if is_past_goal => {
            Some(Cause::RunsPastGoal.because("It comes next to the goal, and searches on."))
        }
        _ => found,
    }
}

/// Every line is right, but there are too few.
fn stopped_early(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let at_dead_end = open_ways(task, *tried.last()?, &tried.iter().copied().collect()).is_empty();
    match transcript.said_solved() {
        None if transcript.is_cut_short => {
            at_dead_end.then(|| Cause::NoPop.because("It never comes back from a dead end."))
        }
        Some(false) | None if at_dead_end => {
            Some(Cause::GivesUp.because("It stops at a dead end, instead of going back."))
        }
        // With one line, the start may have looked like a dead end to it.
        Some(false) if tried.len() == 1 => {
            simplest_rule(task, &replay(task, &tried, Some(false)).ok()?, Some(false))
        }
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
    let Some(&start) = tried.first().filter(|&&first| first == maze.start()) else {
        let what = format!("It begins somewhere other than the start, {}.", maze.start());
        return Err(tried
            .first()
            .filter(|first| (first.row, first.col) == (maze.start().col, maze.start().row))
            .map(|_| Cause::Coordinates.because(what)));
    };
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
            return Err(open
                .is_empty()
                .then(|| Cause::NoPop.because(format!("It tries the dead end {next} again."))));
        } else if !maze.contains(next)
            || wraps(from.row, next.row, maze.rows())
            || wraps(from.col, next.col, maze.cols())
        {
            return Err(Some(
                Cause::Bounds.because(format!("From {from} it steps over the edge, to {next}.")),
            ));
        } else {
            let is_revisit = visited.contains(&next) && from.direction_to(next).is_some();
            return Err(is_revisit
                .then(|| Cause::Revisits.because(format!("It enters {next} a second time."))));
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

/// From a path and a grid alone, if they are a sound search but not the right one.
pub fn from_result(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let (maze, is_stack) = (task.maze, task.search.mode == Mode::Stack);
    let mut path: Vec<Position> = transcript.path.iter().map(|at| at.value.0).collect();
    let dead_ends: Cells = cells(&transcript.grid)
        .filter(|at| is_stack && at.value.1 == b'O')
        .map(|at| at.value.0)
        .collect();
    if transcript.said_solved() == Some(false) {
        let mut seen = dead_ends.clone();
        seen.insert(maze.start());
        let backtrack =
            |&from: &Position| Decision { from, open: open_ways(task, from, &seen), taken: None };
        let is_exhausted =
            !dead_ends.is_empty() && cells(&transcript.grid).all(|at| at.value.1 != b'x');
        return simplest_rule(task, &seen.iter().map(backtrack).collect::<Vec<_>>(), Some(false))
            .filter(|_| is_exhausted);
    }
    if path.is_empty() {
        let on_path: Cells = if is_stack {
            cells(&transcript.grid)
                .filter(|at| b"x><SGE".contains(&at.value.1))
                .map(|at| at.value.0)
                .collect()
        } else {
            marked(task, &transcript.grid)
        };
        let any_path::Fit::Path(found) = any_path::find(task, on_path.len(), Some(&on_path)) else {
            return None;
        };
        path = found;
    } else if path.last() != Some(&maze.goal()) {
        path.push(maze.goal());
    }
    let right: Vec<Position> = solve(maze, task.search).path().collect();
    // The right path with a cell left out can be a path too, but not one that any search finds.
    if any_path::first_misstep(task, &path).is_some()
        || path.iter().all(|cell| right.contains(cell)) && path.len() + 2 > right.len()
    {
        return None;
    }
    if let Some(search) =
        any_path::searches(task).find(|&search| solve(maze, search).path().eq(path.iter().copied()))
    {
        return Some(Cause::DirectionOrder.because(order_sentence(search.order, task)));
    }
    // A neighbour may have been a dead end by then, unless it is later on the path or the grid clears it.
    let is_known_open = |cell: Position| {
        path.contains(&cell)
            || (is_stack && !transcript.grid.is_empty() && !dead_ends.contains(&cell))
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
