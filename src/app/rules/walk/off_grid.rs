//! The search goes on from a cell that is off the grid.

use super::{Course, WrongMove, origin};
use crate::app::model::Cause;

pub fn off_grid(course: Course<'_>) -> Option<WrongMove> {
    let mut visits = course.walk.visits.iter();
    let visit = *visits.find(|it| it.is_expanded && !course.task.maze.contains(it.cell))?;
    let what = format!("the search goes{} to {}, which is off the grid", origin(visit), visit.cell);
    Some(WrongMove { cause: Cause::Bounds, visit, what })
}
