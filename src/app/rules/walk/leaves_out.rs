//! The search ends while an open cell is next to one that it has entered.

use super::Course;
use crate::{
    app::model::{Cause, Cells},
    engine::{Direction, Position},
};

/// An open cell that the search never enters, one move from a cell that it does.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub from: Position,
    pub direction: Direction,
    pub to: Position,
    /// `MissingDirections` if the search never looks that way from any cell, and else `GivesUp`.
    pub cause: Cause,
}

/// The openings in the order in which the search came by them, but first those that lead to the
/// goal.
pub fn leaves_out(course: Course<'_>) -> Vec<Opening> {
    let Course { walk, task, .. } = course;
    let start = task.maze.start();
    let entered: Cells = walk.first_visits().chain([start]).collect();
    let mut beyond = Cells::new();
    let mut waiting: Vec<Position> = course.goal().into_iter().collect();
    while let Some(cell) = waiting.pop() {
        if !entered.contains(&cell) && beyond.insert(cell) {
            waiting.extend(task.neighbours(cell));
        }
    }
    let around = |from: Position| {
        task.neighbours(from).into_iter().filter(|to| !entered.contains(to)).filter_map(move |to| {
            let direction = from.direction_to(to)?;
            let cause =
                if walk.has_looked(direction) { Cause::GivesUp } else { Cause::MissingDirections };
            Some(Opening { from, direction, to, cause })
        })
    };
    let sources = [start].into_iter().chain(walk.first_visits().filter(|&cell| cell != start));
    let mut openings: Vec<Opening> = sources
        .filter(|&cell| task.maze.is_open(cell) && Some(cell) != course.goal())
        .flat_map(around)
        .collect();
    openings.sort_by_key(|opening| !beyond.contains(&opening.to));
    openings
}
