//! Judges a path that is listed.

use super::{FaultKind, OutputFault};
use crate::{
    app::{
        model::{Cause, Task},
        transcript::{At, PathForm, Transcript},
    },
    engine::{Mode, Position},
};

/// The stack exercise never pushes the goal, so a path that is read off a stack may end beside it.
fn may_leave_out_goal(task: Task<'_>, transcript: &Transcript) -> bool {
    match transcript.path_form {
        PathForm::Legs => true,
        PathForm::Cells => !task.strict || task.exercise.mode() == Some(Mode::Stack),
        PathForm::Moves => false,
    }
}

/// The listed path with its goal, if it is a path at all.
pub fn any_valid(task: Task<'_>, transcript: &Transcript) -> Result<Vec<Position>, OutputFault> {
    let (maze, mut path) = (task.maze, transcript.listed());
    if let Some(index) = task.first_misstep(&path) {
        let At { line, value: cell } = transcript.path[index];
        let (cause, what) = misstep(task, &path[..index], cell);
        return Err(FaultKind::Misstep(cause).at(line, what).yours(cell));
    }
    if let Some(&At { line, value: last }) = transcript.path.last()
        && last != maze.goal()
    {
        if !may_leave_out_goal(task, transcript) || !task.neighbours(last).contains(&maze.goal()) {
            let what = format!("The path stops at {last}, but the goal is {}.", maze.goal());
            return Err(FaultKind::Path.at(line, what).yours(last));
        }
        path.push(maze.goal());
    }
    Ok(path)
}

/// Why `cell` cannot come after the cells `before` it.
fn misstep(task: Task<'_>, before: &[Position], cell: Position) -> (Cause, String) {
    let (maze, start) = (task.maze, task.maze.start());
    let Some(&last) = before.last() else {
        let what = format!("The path begins at {cell}, but the start is {start}.");
        return (Cause::BrokenPath, what);
    };
    if last == maze.goal() {
        (Cause::RunsPastGoal, format!("The path lists {cell}, but should have ended."))
    } else if !maze.contains(cell) {
        (Cause::Bounds, format!("The path leaves the grid, at {cell}."))
    } else if maze.is_wall(cell) {
        (Cause::ThroughWall, format!("The path goes through the wall at {cell}."))
    } else if last == cell || task.neighbours(last).contains(&cell) {
        (Cause::BrokenPath, format!("The path comes to {cell} a second time."))
    } else {
        (Cause::BrokenPath, format!("The path goes from {last} to {cell}, which is not one move."))
    }
}

/// Holds the listed cells, and the directions named, against the one right path.
pub fn against(task: Task<'_>, transcript: &Transcript, right: &[Position]) -> Option<OutputFault> {
    let listed = &transcript.path;
    for (index, &At { line, value: cell }) in listed.iter().enumerate() {
        let due = right.get(index).copied();
        if due != Some(cell) {
            let instead =
                due.map_or("but should have ended".into(), |it| format!("where {it} belongs"));
            let what = format!("The path lists {cell}, {instead}.");
            return Some(FaultKind::Path.at(line, what).yours(cell).right(due));
        }
        let Some(&named) = transcript.directions.get(&line) else { continue };
        let Some(way) = named else {
            let what = format!("From {cell} the path names no direction.");
            return Some(FaultKind::Path.at(line, what).yours(cell));
        };
        let next = right.get(index + 1).copied();
        let onward = next.and_then(|next| cell.direction_to(next));
        if onward != Some(way) {
            let due = onward.map_or("ends there".into(), |onward| format!("goes {onward}"));
            let what =
                format!("From {cell} the program's path goes {way}, but the right one {due}.");
            return Some(FaultKind::Path.at(line, what).yours(cell.step(way)).right(next));
        }
    }
    let heading = transcript.path_heading.filter(|_| task.exercise.is_exact());
    let line = listed.last().map(|at| at.line).or(heading)?;
    let due = right.len().saturating_sub(usize::from(may_leave_out_goal(task, transcript)));
    let &next = right[..due].get(listed.len())?;
    let what = format!("The path stops short: {next} comes next.");
    Some(FaultKind::Path.at(line, what).right(Some(next)))
}
