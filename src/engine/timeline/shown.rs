//! The things that a timeline shows.

use crate::engine::maze::{Direction, Position};

/// What a search has made of a floor cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It is on the path.
    Path,
    /// The search has finished with it: in a depth-first search, it is a dead end.
    Closed,
    /// It is waiting in the frontier.
    Frontier,
}

/// One entry of the stack, or of the frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Its cell. A recursive call may be on a wall or off the grid.
    pub position: Position,
    /// The direction that it is trying, or has just tried in vain.
    pub face: Option<Direction>,
    /// Its costs, in a frontier.
    pub costs: Option<Costs>,
}

/// What a search with a frontier knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Costs {
    /// g: the distance from the start by the best route so far. Breadth first, every move counts 1.
    pub so_far: f64,
    /// h: the distance to the goal if there were no walls. Only A* goes by it.
    pub to_go: f64,
}

/// How a timeline ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The search found a path.
    Solved,
    /// There is no path.
    Unsolvable,
    /// The search was cut off at the step limit, or where memory ran out.
    LimitReached,
}
