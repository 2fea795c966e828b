//! The search moves to a cell that is not one move away.

use super::{Course, WrongMove};
use crate::app::model::{Cause, Visit};

pub fn jump(course: Course<'_>) -> Option<WrongMove> {
    let order = course.task.search.order;
    let is_jump = |visit: &&Visit| {
        visit.from.is_some_and(|from| {
            from != visit.cell
                && from.direction_to(visit.cell).and_then(|way| order.rank(way)).is_none()
        })
    };
    let visit = *course.walk.visits.iter().find(is_jump)?;
    let what =
        format!("the search jumps from {} to {}, which is not one move", visit.from?, visit.cell);
    Some(WrongMove { cause: Cause::BrokenPath, visit, what })
}
