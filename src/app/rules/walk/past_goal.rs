//! The search stands on the goal, and goes on from it. This is a fault only in a search that should
//! have stopped there.

use super::{Course, WrongMove};
use crate::app::model::Cause;

pub fn past_goal(course: Course<'_>) -> Option<WrongMove> {
    let goal = course.goal()?;
    // One half of a search from both ends begins there.
    let visit = *course
        .walk
        .visits
        .iter()
        .find(|it| it.cell == goal && it.is_expanded && it.from.is_some())?;
    let what = format!("the search stands on the goal, {goal}, but goes on from it");
    Some(WrongMove { cause: Cause::RunsPastGoal, visit, what })
}
