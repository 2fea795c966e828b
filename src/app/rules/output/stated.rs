//! Judges an answer whose form the exercise states.

use super::{FaultKind, OutputFault, any_path, length, path, result};
use crate::{
    app::{
        model::{AnswerForm, Cause, Cells, Part, Task, Want},
        transcript::{At, PrintedGrid, Transcript},
        words::counted,
    },
    engine::Position,
};

/// The first thing that is wrong with the answer.
pub fn judge(task: Task<'_>, transcript: &Transcript) -> Result<(), OutputFault> {
    let right = task.right_path();
    if transcript.verdict.is_some() {
        return result::verdict(transcript, right.len()).map_or(Ok(()), Err);
    }
    let has_marks = |grid: &&PrintedGrid| {
        grid.cells().any(|(.., symbol)| Some(symbol) == task.exercise.answer.mark)
    };
    // An unmarked grid is the answer only if there is nothing between the ends to mark.
    let is_one_move = task.neighbours(task.maze.start()).contains(&task.maze.goal());
    let grid = transcript.grid.as_ref().filter(|grid| is_one_move || has_marks(grid));
    let (line, shown) = if let Some(grid) = grid {
        (grid.first_line(), marked_path(task, grid, &right)?)
    } else if let Some(first) = transcript.path.first() {
        (Some(first.line), path::any_valid(Task { strict: true, ..task }, transcript)?)
    } else if let Some(length) = transcript.length {
        return of_length(task, length, &right);
    } else {
        return Err(lack(task, &right));
    };
    match task.exercise.answer.want {
        Want::Shortest if shown.len() > length::shortest(task)[0] => {
            let (yours, fewest) = (moves(shown.len()), moves(length::shortest(task)[0]));
            let what = format!("The path takes {yours}, but the shortest takes {fewest}.");
            Err(FaultKind::NotShortest.at(line, what))
        }
        Want::First => match shown.iter().zip(&right).find(|(yours, due)| yours != due) {
            Some((&yours, &due)) => {
                let what =
                    format!("The path goes on to {yours}, but the first path goes to {due}.");
                Err(FaultKind::Misstep(Cause::DirectionOrder)
                    .at(line, what)
                    .yours(yours)
                    .right(Some(due)))
            }
            None => Ok(()),
        },
        Want::Any | Want::Shortest => Ok(()),
    }
}

fn moves(cells: usize) -> String {
    counted(cells.saturating_sub(1), "move")
}

fn lack(task: Task<'_>, right: &[Position]) -> OutputFault {
    let part = match task.exercise.answer.form {
        _ if right.is_empty() => Part::Verdict,
        AnswerForm::Grid => Part::Grid,
        AnswerForm::Cells | AnswerForm::Directions => Part::Path,
        AnswerForm::Length => Part::Count,
        AnswerForm::Verdict | AnswerForm::Any => Part::Verdict,
    };
    FaultKind::Lacks(part).at(None, format!("The output lacks {part}."))
}

/// The path through just the cells that the grid marks.
fn marked_path(
    task: Task<'_>,
    grid: &PrintedGrid,
    right: &[Position],
) -> Result<Vec<Position>, OutputFault> {
    let (maze, mark) = (task.maze, task.exercise.answer.mark);
    let mut marked = Cells::from([maze.start(), maze.goal()]);
    for (line, cell, symbol) in grid.cells() {
        let (cause, what) = if Some(symbol) != mark {
            if task.exercise.maze.symbol_at(maze, cell).contains(symbol) {
                continue;
            }
            (Cause::DeadEndMarks, format!("The grid has the stray symbol {symbol:?} at {cell}."))
        } else if maze.is_wall(cell) {
            (Cause::ThroughWall, format!("The path goes through the wall at {cell}."))
        } else {
            marked.insert(cell);
            continue;
        };
        return Err(FaultKind::Misstep(cause).at(line, what).yours(cell));
    }
    let line = grid.first_line();
    if right.is_empty() {
        return Err(FaultKind::ClaimsPath.at(line, "The grid shows a path, but there is none."));
    }
    if let Ok(Some(path)) = any_path::find(task, marked.len(), Some(&marked)) {
        return Ok(path);
    }
    let (cause, what) = if task.reachable(|cell| marked.contains(&cell)).contains(&maze.goal()) {
        (Cause::DeadEndMarks, "The grid marks more cells than one path has.")
    } else {
        (Cause::BrokenPath, "The marked cells do not join the start to the goal.")
    };
    Err(FaultKind::Misstep(cause).at(line, what))
}

fn of_length(task: Task<'_>, length: At<usize>, right: &[Position]) -> Result<(), OutputFault> {
    let (cells, fewest) = (length.value.saturating_add(1), length::shortest(task)[0]);
    // If the search for such a path gives up, nothing is proved against the answer.
    let exists = || cells <= task.maze.area() && any_path::find(task, cells, None) != Ok(None);
    let shortest = format!("the shortest path takes {}", moves(fewest));
    let (kind, truth) = match task.exercise.answer.want {
        _ if right.is_empty() => (FaultKind::ClaimsPath, "there is no path".into()),
        Want::First if cells == right.len() => return Ok(()),
        Want::First => (FaultKind::Count, format!("the first path takes {}", moves(right.len()))),
        Want::Any | Want::Shortest if cells == fewest => return Ok(()),
        Want::Any if exists() => return Ok(()),
        Want::Any => (FaultKind::Count, format!("no path has that length; {shortest}")),
        // One too many counts the cells, where the moves were asked for.
        Want::Shortest if cells > fewest + 1 => (FaultKind::NotShortest, shortest),
        Want::Shortest => (FaultKind::Count, shortest),
    };
    Err(kind
        .at(length.line, format!("The program gives a length of {}, but {truth}.", length.value)))
}
