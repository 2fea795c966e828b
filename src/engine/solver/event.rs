use crate::engine::{
    listed::listed,
    maze::{Direction, Position},
};

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where it happened. A recursive call may be one cell off the grid.
    pub position: Position,
    /// The move that leads to `position`, on an event that makes or takes back that move.
    pub direction: Option<Direction>,
    /// The size of the stack, or of the frontier, after the event.
    pub depth: usize,
}

impl Event {
    #[inline]
    pub(crate) const fn new(
        kind: EventKind,
        position: Position,
        direction: Option<Direction>,
        depth: usize,
    ) -> Self {
        Self { kind, position, direction, depth }
    }
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The stack's top is announced, a call begins, or a cell leaves the frontier.
    Try,
    /// A cell joins the path for the first time.
    Push,
    /// A dead end that the recursive mode has forgotten joins the path again.
    PushAgain,
    /// A dead end leaves the path.
    Pop,
    /// A call returns false at once.
    Blocked(Obstacle),
    /// A call returns true.
    Return,
    /// A cell joins the frontier.
    Enqueue,
    /// A cell in the frontier gets a better cost.
    EnqueueAgain,
    /// The last event, at the goal.
    Solved,
    /// The last event, at the start.
    Unsolvable,
}

impl EventKind {
    /// The event's name in a trace.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Try => "try",
            Self::Push | Self::PushAgain => "push",
            Self::Pop => "pop",
            Self::Blocked(_) => "blocked",
            Self::Return => "return",
            Self::Enqueue | Self::EnqueueAgain => "enqueue",
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
        }
    }

    /// Whether no event follows this one.
    #[inline]
    pub const fn is_last(self) -> bool {
        matches!(self, Self::Solved | Self::Unsolvable)
    }
}

listed! {
    /// Why a search cannot move to a position.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Obstacle {
        /// It is off the grid.
        OffGrid,
        /// It is a wall.
        Wall,
        /// The move is a diagonal past a wall, and the search avoids corners.
        Corner,
        /// It is already on the path.
        OnPath,
        /// The search has been there, and remembers it.
        Visited,
    }

    pub(crate) const ALL;
}
