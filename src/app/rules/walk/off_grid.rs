//! The search goes on from a cell that is off the grid, or takes one for its goal.

use super::{Course, WrongMove, origin};
use crate::{
    app::model::{Cause, Visit},
    engine::EventKind,
};

pub fn off_grid(course: Course<'_>) -> Option<WrongMove> {
    let mut visits = course.walk.visits.iter();
    let success = course.walk.cells_of(EventKind::Return).next();
    let counts = |visit: &Visit| visit.is_expanded || success == Some(visit.cell);
    let visit = *visits.find(|it| counts(it) && !course.task.maze.contains(it.cell))?;
    let what = format!("the search goes{} to {}, which is off the grid", origin(visit), visit.cell);
    Some(WrongMove { cause: Cause::Bounds, visit, what })
}
