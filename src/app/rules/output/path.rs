//! Judges a path that is listed.

use super::judgement::{Fault, Misstep, OutputFault};
use crate::{
    app::{
        model::{
            Task,
            walk::{first_misstep, neighbours},
        },
        transcript::{At, PathForm, Transcript, Way},
    },
    engine::{Mode, Position},
};

/// The stack exercise never pushes the goal, so a path that is read off a stack may end beside it.
fn may_leave_out_goal(task: Task<'_>, transcript: &Transcript) -> bool {
    match transcript.path_form {
        PathForm::Legs => true,
        PathForm::Cells => !task.strict || task.exercise.mode == Some(Mode::Stack),
        PathForm::Moves => false,
    }
}

/// The listed path with its goal, if it is a path at all.
pub fn any_valid(task: Task<'_>, transcript: &Transcript) -> Result<Vec<Position>, OutputFault> {
    let (maze, mut path) = (task.maze, transcript.listed());
    if let Some(index) = first_misstep(task, &path) {
        let cell = path[index];
        let why = match path[..index] {
            [] => Misstep::NotTheStart,
            [.., last] if last == maze.goal() => Misstep::PastGoal,
            _ if !maze.contains(cell) => Misstep::OffGrid,
            _ if maze.is_wall(cell) => Misstep::Wall,
            [.., last] if last != cell && !neighbours(task, last).contains(&cell) => {
                Misstep::NoMoveFrom(last)
            }
            _ => Misstep::Again,
        };
        return Err(Fault::Misstep(cell, why).at(transcript.path[index].line));
    }
    match transcript.path.last() {
        Some(&At { line, value: (last, _) }) if last != maze.goal() => {
            if !may_leave_out_goal(task, transcript)
                || !neighbours(task, last).contains(&maze.goal())
            {
                return Err(Fault::PathStopsAt(last).at(line));
            }
            path.push(maze.goal());
        }
        _ => {}
    }
    Ok(path)
}

/// Holds the listed cells, and the directions named, against the one right path.
pub fn against(task: Task<'_>, transcript: &Transcript, right: &[Position]) -> Option<OutputFault> {
    let listed = &transcript.path;
    for (index, &At { line, value: (cell, way) }) in listed.iter().enumerate() {
        let due = right.get(index).copied();
        let onward = right.get(index + 1).and_then(|&next| cell.direction_to(next));
        let fault = match way {
            _ if due != Some(cell) => Fault::PathCell { yours: cell, right: due },
            Way::Nonsense => Fault::NoDirection(cell),
            Way::Named(yours) if Some(yours) != onward => {
                Fault::Direction { from: cell, yours, right: onward }
            }
            Way::Named(_) | Way::Unsaid => continue,
        };
        return Some(fault.at(line));
    }
    let heading = transcript.path_heading.filter(|_| task.exercise.is_exact);
    let line = listed.last().map(|at| at.line).or(heading)?;
    let due = right.len().saturating_sub(usize::from(may_leave_out_goal(task, transcript)));
    let &next = right[..due].get(listed.len())?;
    Some(Fault::PathStopsBefore(next).at(line))
}
