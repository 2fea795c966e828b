//! What is wrong, in words.

use super::pass::name;
use crate::{
    app::{
        model::Task,
        rules::output::{CellRole, Fault, Misstep},
        transcript::{Crash, Transcript},
        words::counted,
    },
    engine::{Mode, Position},
};

pub fn sentence(task: Task<'_>, transcript: &Transcript, fault: Fault) -> String {
    let maze = task.maze;
    let stops = || {
        let verb = if transcript.is_cut_short { "hangs" } else { "stops searching" };
        let line = transcript.tries.last().map_or(0, |tried| tried.line);
        format!("The program {verb} after line {line}")
    };
    match fault {
        Fault::OtherMaze(cell) => {
            format!("The maze that the program printed differs from this one at {cell}.")
        }
        Fault::Try { yours, right, .. } => {
            let deed = yours.map_or_else(stops, |cell| {
                let is_barred = task.exercise.mode == Some(Mode::Stack) && maze.is_wall(cell);
                format!("The program tries {cell}{}", if is_barred { ", a wall" } else { "" })
            });
            let due =
                right.map_or("the search is already over".into(), |it| format!("{it} comes next"));
            format!("{deed}, but {due}.")
        }
        Fault::StrayTry(cell) => {
            format!("The program tries {cell}, which is next to no open cell that it has tried.")
        }
        Fault::GoesRound(cell) => {
            format!("From this try of {cell} on, the program finds no new cell.")
        }
        Fault::LeavesOut(cell) => format!("{}, but {cell} is open and untried.", stops()),
        Fault::ClaimsPath => "The program reports a path, but there is none.".into(),
        Fault::DeniesPath { cells } => {
            format!("The program reports no path, but there is one of {}.", counted(cells, "cell"))
        }
        Fault::PathCell { yours, right: Some(right) } => {
            format!("The path lists {yours}, where {right} belongs.")
        }
        Fault::PathCell { yours, right: None } | Fault::Misstep(yours, Misstep::PastGoal) => {
            format!("The path lists {yours}, but should have ended.")
        }
        Fault::Misstep(cell, Misstep::NotTheStart) => {
            format!("The path begins at {cell}, but the start is {}.", maze.start())
        }
        Fault::Misstep(cell, Misstep::OffGrid) => format!("The path leaves the grid, at {cell}."),
        Fault::Misstep(cell, Misstep::Wall) => format!("The path goes through the wall at {cell}."),
        Fault::Misstep(cell, Misstep::Again) => format!("The path comes to {cell} a second time."),
        Fault::Misstep(cell, Misstep::NoMoveFrom(last)) => {
            format!("The path goes from {last} to {cell}, which is not one move.")
        }
        Fault::NoDirection(cell) => format!("From {cell} the path names no direction."),
        Fault::Direction { from, yours, right } => {
            let due = right.map_or("ends there".into(), |right| format!("goes {right}"));
            format!("From {from} the program's path goes {yours}, but the right one {due}.")
        }
        Fault::PathStopsAt(last) => {
            format!("The path stops at {last}, but the goal is {}.", maze.goal())
        }
        Fault::PathStopsBefore(next) => format!("The path stops short: {next} comes next."),
        Fault::GridShape => {
            format!("The final grid should have {} rows of {} cells.", maze.rows(), maze.cols())
        }
        Fault::Mark { cell, found, due, role } => mark(cell, found, due, role),
        Fault::Count { said, cells } => {
            let said = said.map_or("prints no real count".into(), |count| {
                format!("counts {}", counted(count, "step"))
            });
            match cells {
                0 => format!("The program {said}, but there is no path."),
                _ => format!("The program {said}, but the path has {}.", counted(cells, "cell")),
            }
        }
        Fault::Crashed => "The program crashed.".into(),
        Fault::NeverEnds => "What was printed is right, but the program goes on.".into(),
        Fault::Lacks(part) => format!("The output lacks {}.", name(part)),
    }
}

fn mark(cell: Position, found: char, due: Option<char>, role: CellRole) -> String {
    let found = match found {
        ' ' => "a space".into(),
        _ if found.is_ascii_graphic() => found.to_string(),
        _ if found.is_control() || due.is_some() => "a stray character".into(),
        _ => "another symbol".into(),
    };
    let meaning = match role {
        CellRole::Wall => "it is a wall",
        CellRole::End => "the ends keep their marks",
        CellRole::DeadEnd => "it is a dead end",
        CellRole::OnPath => "it is on the path",
        CellRole::NeverEntered => "the search never enters it",
        CellRole::OffPath => "it is not on the path",
    };
    match due {
        Some(due) => format!("The grid has {found} at {cell}, where {due} belongs: {meaning}."),
        None => format!("The grid has {found} at {cell}, but {meaning}."),
    }
}

/// The program's cell and the right one, where there are such.
pub fn cells(fault: Fault) -> [Option<Position>; 2] {
    match fault {
        Fault::Try { yours, right, .. } => [yours, right],
        Fault::PathCell { yours, right } => [Some(yours), right],
        Fault::Direction { from, yours, right } => {
            [Some(from.step(yours)), right.map(|right| from.step(right))]
        }
        Fault::OtherMaze(cell)
        | Fault::StrayTry(cell)
        | Fault::GoesRound(cell)
        | Fault::Misstep(cell, _)
        | Fault::NoDirection(cell)
        | Fault::PathStopsAt(cell)
        | Fault::Mark { cell, .. } => [Some(cell), None],
        Fault::LeavesOut(cell) | Fault::PathStopsBefore(cell) => [None, Some(cell)],
        Fault::ClaimsPath
        | Fault::DeniesPath { .. }
        | Fault::GridShape
        | Fault::Count { .. }
        | Fault::Crashed
        | Fault::NeverEnds
        | Fault::Lacks(_) => [None; 2],
    }
}

pub fn crash(crash: &Crash) -> String {
    match &crash.place {
        Some((file, line)) => format!("{} (at {file}:{line})", crash.message),
        None => crash.message.clone(),
    }
}
