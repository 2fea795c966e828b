//! The search goes on from a wall.

use super::{Course, WrongMove, origin};
use crate::app::model::Cause;

pub fn into_wall(course: Course<'_>) -> Option<WrongMove> {
    // To mark a wall as seen is harmless, and so is to stop at once on a start that is a wall.
    let mut visits = course.walk.visits.iter();
    let visit = *visits.find(|it| it.is_expanded && course.task.maze.is_wall(it.cell))?;
    let what = format!("the search goes{} into {}, which is a wall", origin(visit), visit.cell);
    Some(WrongMove { cause: Cause::ThroughWall, visit, what })
}
