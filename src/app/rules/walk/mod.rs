//! What a walk shows to be wrong, whether it comes from a recording or from printed tries. There is
//! one rule to a file. Each finds the move that is wrong; none knows which line made it.

mod goes_round;
mod into_wall;
mod jump;
mod leaves_out;
mod off_grid;
mod past_goal;

pub use goes_round::goes_round;
pub use into_wall::into_wall;
pub use jump::jump;
pub use leaves_out::{Opening, leaves_out};
pub use off_grid::off_grid;
pub use past_goal::past_goal;

use crate::{
    app::model::{Cause, Task, Visit, Walk},
    engine::Position,
};

/// A walk, and what it is held against. The maze's goal counts only if `knows_goal` is true.
#[derive(Clone, Copy, Debug)]
pub struct Course<'a> {
    pub walk: &'a Walk,
    pub task: Task<'a>,
    pub knows_goal: bool,
}

impl Course<'_> {
    pub fn goal(self) -> Option<Position> {
        self.knows_goal.then(|| self.task.maze.goal())
    }
}

#[derive(Clone, Debug)]
pub struct WrongMove {
    pub cause: Cause,
    pub visit: Visit,
    /// A clause such as `the search goes from (1, 1) into (0, 1), which is a wall`.
    pub what: String,
}

/// The first move that no search may make, however it ends.
pub fn first_wrong_move(course: Course<'_>) -> Option<WrongMove> {
    [off_grid, into_wall, jump]
        .iter()
        .filter_map(|rule| rule(course))
        .min_by_key(|it| it.visit.step)
}

/// Such as ` from (1, 1)`, or nothing for a visit that comes from no known cell.
fn origin(visit: Visit) -> String {
    visit.from.map_or(String::new(), |from| format!(" from {from}"))
}
