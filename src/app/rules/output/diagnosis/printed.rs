//! Diagnoses a wrong result. If there were tries, they were right, so the fault is in the printing.
//! Without tries, the result may also be the right one for a different search.

use super::{Diagnosis, choices};
use crate::{
    app::{
        infer::TryMeaning,
        model::{Cause, Cells, GridMarks, Part, Task},
        rules::{
            output::{any_path::in_each_order, marks::marked},
            walk::{Course, past_goal},
        },
        transcript::{Notation, PathForm, PrintedGrid, Transcript},
    },
    engine::{EventKind, Mode, Position, Search, Solver},
};

/// The cells that the right search enters, in order.
fn discoveries(task: Task<'_>) -> Vec<Position> {
    Solver::new(task.maze, Search { mode: Mode::Stack, ..task.search })
        .filter(|event| event.kind == EventKind::Push)
        .map(|event| event.position)
        .collect()
}

fn other_search(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    (!task.any_order && !transcript.has(Part::Tries))
        .then(|| choices::from_result(task, transcript))?
}

/// A wall that is listed on the path, or marked in the grid.
fn through_wall(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let maze = task.maze;
    let grids = transcript.grid.iter().filter(|grid| grid.misshapen_line(maze).is_none());
    let marked = grids.flat_map(|grid| {
        grid.cells().filter(|&(.., symbol)| grid.is_mark(symbol)).map(|(_, cell, _)| cell)
    });
    let mut cells = transcript.listed().into_iter().chain(marked);
    let wall = cells.find(|&cell| maze.is_wall(cell))?;
    Some(Cause::ThroughWall.because(format!("It enters {wall}, which is a wall.")))
}

/// Diagnoses a program that reports a path where there is none.
pub fn false_path(task: Task<'_>, transcript: &Transcript) -> Diagnosis {
    let reached = task.reachable(|_| true);
    let mut marked = transcript.grid.iter().flat_map(|grid| marked(task, grid, &[]));
    let has_gap = task.first_misstep(&transcript.listed()).is_some()
        || marked.any(|cell| !task.is_end(cell) && !reached.contains(&cell));
    let cause = if has_gap { Cause::BrokenPath } else { Cause::FalsePath };
    through_wall(task, transcript).unwrap_or(cause.into())
}

/// Diagnoses a program that reports no path where there is one.
pub fn denial(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    // With tries, the search came to the goal and yet the program did not notice.
    if transcript.has(Part::Tries) {
        let walk = &transcript.walk(task, TryMeaning::Any);
        return past_goal(Course { walk, task, knows_goal: true }).map(Diagnosis::from);
    }
    let clue = "The verdict alone cannot tell why.";
    other_search(task, transcript).or(Some(Cause::GivesUp.because(clue)))
}

/// Diagnoses a wrong count. Dead ends that were left marked can look like a longer path, and then
/// the count is right and the marks are wrong.
pub fn count(task: Task<'_>, transcript: &Transcript) -> Diagnosis {
    let Some(grid) = transcript.grid.as_ref().filter(|_| task.any_order) else {
        return Cause::StepCount.into();
    };
    let marked = marked(task, grid, &task.right_path());
    let explains = |task: Task<'_>| {
        transcript.count.is_some_and(|count| count.value == Some(task.right_path().len())) && {
            let entered = discoveries(task);
            entered.len() + 1 == marked.len() && entered.iter().all(|cell| marked.contains(cell))
        }
    };
    if in_each_order(task).any(explains) { Cause::DeadEndMarks } else { Cause::StepCount }.into()
}

pub fn path(task: Task<'_>, transcript: &Transcript) -> Diagnosis {
    let (listed, right) = (transcript.listed(), task.right_path());
    let is_right = |cells: &[Position]| cells.len() + 1 >= right.len() && right.starts_with(cells);
    let names_directions = transcript.path_form == PathForm::Legs;
    if let Some(found) = other_search(task, transcript) {
        found
    } else if right.is_empty() {
        false_path(task, transcript)
    } else if is_right(&listed) && names_directions {
        Cause::BrokenPath.because("The cells are right, but not the directions named.")
    } else if is_right(&listed) {
        Cause::BrokenPath.into()
    } else if let Some(notation) = Notation::other_than_ours(&listed, is_right) {
        let clue = format!("The path is right, but it is printed {}.", notation.phrase());
        Cause::Coordinates.because(clue)
    } else if is_right(&listed.iter().rev().copied().collect::<Vec<_>>()) {
        Cause::BrokenPath.because("The path is printed backwards, as the stack pops it.")
    } else if listed == discoveries(task) {
        Cause::NoPop.because("The printed path still holds every dead end.")
    } else {
        through_wall(task, transcript).unwrap_or(Cause::BrokenPath.into())
    }
}

pub fn grid(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let (maze, grid) = (task.maze, transcript.grid.as_ref()?);
    if let Some(found) = transposed(task, Some(grid)) {
        return Some(found);
    }
    let loses_a_wall =
        grid.cells().any(|(_, cell, symbol)| maze.is_wall(cell) && Some(symbol) == grid.floor);
    if grid.misshapen_line(maze).is_some() || loses_a_wall {
        return None;
    }
    if let Some(found) = through_wall(task, transcript).or_else(|| other_search(task, transcript)) {
        return Some(found);
    }
    let right = task.right_path();
    let on_path: Cells = match task.exercise.marks() {
        GridMarks::PathAndDeadEnds => {
            choices::lettered(transcript, "xX").chain([maze.start(), maze.goal()]).collect()
        }
        GridMarks::Path | GridMarks::Free => marked(task, grid, &right),
    };
    let holds_path = if task.any_order && !right.is_empty() && !transcript.has(Part::Tries) {
        task.reachable(|cell| on_path.contains(&cell)).contains(&maze.goal())
            && on_path.iter().any(|cell| !right.contains(cell))
    } else {
        right.iter().all(|cell| on_path.contains(cell))
    };
    Some(if holds_path { Cause::DeadEndMarks } else { Cause::BrokenPath }.into())
}

pub fn transposed(task: Task<'_>, grid: Option<&PrintedGrid>) -> Option<Diagnosis> {
    let (maze, grid) = (task.maze, grid?);
    let has_walls = |column_first| {
        grid.cells().all(|(_, cell, symbol)| {
            let cell = Notation { column_first, from_one: false }.read(cell);
            maze.contains(cell) && maze.is_wall(cell) == (symbol == '#')
        })
    };
    let clue = "The grid has its rows and columns swapped.";
    (has_walls(true) && !has_walls(false)).then(|| Cause::Coordinates.because(clue))
}
