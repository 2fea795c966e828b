//! Names the likely cause of a difference. Several faults first differ on the same line, so this
//! weighs the whole transcript, and says `unknown` unless something in it supports a cause.

use super::{
    any_path::{self, Cells},
    calls,
    cause::{Cause, Diagnosis},
    difference::{Difference, Part, cells, marked},
    follow::Follower,
    moves,
    task::Task,
    transcript::{Grid, Transcript},
};
use crate::engine::{EventKind, Mode, Position, Solver, solve};

/// A slip in writing a position, and what undoes it.
type Slip = (&'static str, fn(Position) -> Position);

const SLIPS: [Slip; 3] = [
    ("with the column before the row", |cell| Position::new(cell.col, cell.row)),
    ("counted from 1", |cell| Position::new(cell.row - 1, cell.col - 1)),
    ("with the column first, and counted from 1", |cell| Position::new(cell.col - 1, cell.row - 1)),
];

pub fn diagnose(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
    difference: &Difference,
) -> Diagnosis {
    let shown = Task { search: difference.search, ..task };
    let found = match difference.part {
        Part::Maze => transposed(task, &transcript.before),
        Part::Tries => tries(task, transcript, follower),
        Part::Ending => None,
        _ if transcript.tries.is_empty() => without_tries(shown, transcript, difference.part),
        part => result(shown, transcript, part),
    };
    match (found, crash(transcript)) {
        // A crash says more than the early stop that it causes.
        (None | Some(Diagnosis { cause: Cause::GivesUp, .. }), Some(crash)) => crash,
        (found, _) => found.unwrap_or(Cause::Unknown.into()),
    }
}

fn crash(transcript: &Transcript) -> Option<Diagnosis> {
    let message = transcript.crash.as_ref()?.value.to_lowercase().replace([' ', '_'], "");
    let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
    Some(if mentions(&["outofbounds", "outofrange", "indexerror"]) {
        Cause::Bounds.because("The crash is from an index outside an array.")
    } else if mentions(&["stackoverflow", "recursionerror"]) {
        Cause::Revisits.because("The calls never stop going deeper.")
    } else {
        Cause::Unknown.into()
    })
}

fn tries(task: Task<'_>, transcript: &Transcript, follower: &Follower<'_>) -> Option<Diagnosis> {
    let explains = |(_, undo): &&Slip| {
        !Follower::after(task, transcript.tries.iter().map(|at| undo(at.value))).has_strayed()
    };
    if follower.has_strayed()
        && let Some((slip, _)) = SLIPS.iter().find(explains)
    {
        return Some(
            Cause::Coordinates
                .because(format!("The search is right, but its positions are printed {slip}.")),
        );
    }
    if task.search.mode == Mode::Stack {
        moves::diagnose(task, transcript, follower)
    } else {
        calls::diagnose(task, transcript, follower)
    }
}

/// The search itself is right, as far as it was shown, so the fault is in what was printed of it.
fn result(task: Task<'_>, transcript: &Transcript, part: Part) -> Option<Diagnosis> {
    let right: Vec<Position> = solve(task.maze, task.search).path().collect();
    match part {
        Part::Count => Some(count(task, transcript)),
        Part::Path => Some(path(task, transcript, &right)),
        Part::Grid => transposed(task, &transcript.grid).or_else(|| grid(task, transcript, &right)),
        // The search reached the goal, and yet the program did not notice.
        Part::Verdict if !right.is_empty() && !transcript.tries.is_empty() => None,
        Part::Verdict if !right.is_empty() => Some(
            Cause::GivesUp
                .because("The verdict alone cannot tell why; \"Trying\" lines would show where."),
        ),
        _ => (!transcript.path.is_empty() || !transcript.grid.is_empty())
            .then(|| Cause::BrokenPath.into()),
    }
}

/// With no "Trying" lines to go by, the result may also be the right one for another search.
fn without_tries(task: Task<'_>, transcript: &Transcript, part: Part) -> Option<Diagnosis> {
    let other_search =
        (!task.any_order && part != Part::Count).then(|| moves::from_result(task, transcript));
    other_search.flatten().or_else(|| result(task, transcript, part))
}

/// The cells that the right search enters, in order.
fn discoveries(task: Task<'_>) -> Vec<Position> {
    let mut search = task.search;
    search.mode = Mode::Stack;
    Solver::new(task.maze, search)
        .filter(|event| event.kind == EventKind::Push)
        .map(|event| event.position)
        .collect()
}

/// Dead ends that are left marked can happen to join up into a longer path, but not to be counted.
fn count(task: Task<'_>, transcript: &Transcript) -> Diagnosis {
    let marked = marked(task, &transcript.grid);
    let explains = |search| {
        let task = Task { search, ..task };
        let (entered, path) = (discoveries(task), solve(task.maze, search).path().len());
        transcript.count.is_some_and(|count| count.value == Some(path))
            && entered.len() + 1 == marked.len()
            && entered.iter().all(|cell| marked.contains(cell))
    };
    if task.any_order && any_path::searches(task).any(explains) {
        Cause::DeadEndMarks
    } else {
        Cause::StepCount
    }
    .into()
}

fn path(task: Task<'_>, transcript: &Transcript, right: &[Position]) -> Diagnosis {
    let printed: Vec<Position> = transcript.path.iter().map(|at| at.value.0).collect();
    let is_right =
        |cells: Vec<Position>| cells.len() + 1 >= right.len() && right.starts_with(&cells);
    if is_right(printed.clone()) {
        Cause::BrokenPath.because("The cells are right, but not the directions named.")
    } else if let Some((slip, _)) =
        SLIPS.iter().find(|(_, undo)| is_right(printed.iter().copied().map(undo).collect()))
    {
        Cause::Coordinates.because(format!("The path is right, but it is printed {slip}."))
    } else if is_right(printed.iter().rev().copied().collect()) {
        Cause::BrokenPath.because("The path is printed backwards, as the stack pops it.")
    } else if printed == discoveries(task) {
        Cause::NoPop.because("The printed path still holds every dead end.")
    } else {
        Cause::BrokenPath.into()
    }
}

fn grid(task: Task<'_>, transcript: &Transcript, right: &[Position]) -> Option<Diagnosis> {
    let (maze, grid) = (task.maze, &transcript.grid);
    let is_whole =
        grid.len() == maze.rows() && grid.iter().all(|row| row.value.len() == maze.cols());
    let loses_a_wall =
        cells(grid).any(|at| maze.is_wall(at.value.0) && !b"#xO".contains(&at.value.1));
    if !is_whole || loses_a_wall {
        return None;
    }
    let on_path: Cells = if task.search.mode == Mode::Stack {
        cells(grid)
            .filter(|at| at.value.1 == b'x')
            .map(|at| at.value.0)
            .chain([maze.start(), maze.goal()])
            .collect()
    } else {
        marked(task, grid)
    };
    let is_through_wall = cells(grid).any(|at| maze.is_wall(at.value.0) && at.value.1 != b'#');
    let holds_path = if task.any_order
        && !right.is_empty()
        && transcript.tries.is_empty()
        && !on_path.iter().all(|cell| right.contains(cell))
    {
        any_path::reachable(task, |cell| on_path.contains(&cell)).contains(&maze.goal())
    } else {
        right.iter().all(|cell| on_path.contains(cell))
    };
    Some(
        if holds_path && !is_through_wall { Cause::DeadEndMarks } else { Cause::BrokenPath }.into(),
    )
}

fn transposed(task: Task<'_>, grid: &Grid) -> Option<Diagnosis> {
    let has_walls = |undo: fn(Position) -> Position| {
        cells(grid).all(|at| {
            task.maze.contains(undo(at.value.0))
                && task.maze.is_wall(undo(at.value.0)) == (at.value.1 == b'#')
        })
    };
    (has_walls(SLIPS[0].1) && !has_walls(|cell| cell))
        .then(|| Cause::Coordinates.because("The grid has its rows and columns swapped."))
}
