use std::{fmt, str::FromStr};

use super::cost;
use crate::engine::{
    listed::listed,
    maze::{Direction, Maze, Order, Position, Style, ValueError},
};

listed! {
    /// The machinery of a search.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Mode {
        /// Depth first, with an explicit stack.
        Stack,
        /// Depth first, as calls of `find_path`.
        Recursive,
        /// Breadth first: the fewest moves.
        Bfs,
        /// A*: the shortest distance, a diagonal counting the square root of 2.
        AStar,
    }

    /// Every mode.
    pub const ALL;
}

// Each match on a mode names them all, so that a new one cannot pass for another.
impl Mode {
    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Recursive => "recursive",
            Self::Bfs => "bfs",
            Self::AStar => "astar",
        }
    }

    /// Whether it keeps a stack and backtracks. The others keep a frontier.
    pub const fn is_depth_first(self) -> bool {
        match self {
            Self::Stack | Self::Recursive => true,
            Self::Bfs | Self::AStar => false,
        }
    }

    /// What a move adds to the cost of a route, in a search with a frontier.
    pub(crate) fn cost_of(self, direction: Direction) -> u64 {
        match self {
            Self::Stack | Self::Recursive | Self::Bfs => cost::STRAIGHT,
            Self::AStar => cost::of_move(direction),
        }
    }

    /// How much of a cell's estimate counts towards its priority in a frontier, beside its cost.
    pub(crate) fn guidance(self, estimate: u64) -> u64 {
        match self {
            Self::Stack | Self::Recursive | Self::Bfs => 0,
            Self::AStar => estimate,
        }
    }

    /// Sorts cells of equal priority as the solver takes them, given the order that they were added in.
    pub(crate) fn tie_break(self, added: u32) -> i32 {
        match self {
            Self::Bfs => added.cast_signed(),
            Self::Stack | Self::Recursive | Self::AStar => -added.cast_signed(),
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let mode = Self::ALL.iter().find(|mode| mode.name().eq_ignore_ascii_case(text));
        mode.copied().ok_or_else(|| ValueError(format!("{text:?} is not a mode")))
    }
}

/// Whether a diagonal move may brush past walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// A diagonal may pass a wall, or between two.
    Cut,
    /// A diagonal needs both cells beside it open.
    Avoid,
}

impl Corners {
    /// Whether the rule forbids a move, given which straight moves from its cell meet a wall.
    #[inline]
    pub(crate) fn forbids(self, direction: Direction, is_wall: impl Fn(Direction) -> bool) -> bool {
        match self {
            Self::Cut => false,
            Self::Avoid => direction.is_diagonal() && direction.sides().into_iter().any(is_wall),
        }
    }
}

/// Everything that decides which steps a search takes in a given maze.
///
/// ```
/// use mazestep::{Maze, Mode, Order, Search};
///
/// let maze: Maze = ">.<".parse()?;
/// let mut search = Search::for_maze(&maze);
/// assert_eq!((search.mode, search.order), (Mode::Stack, Order::EIGHT));
///
/// search.mode = Mode::Recursive;
/// assert!(search.forgets_dead_ends());
/// # Ok::<(), mazestep::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Search {
    /// The machinery.
    pub mode: Mode,
    /// The moves, in the order they are tried.
    pub order: Order,
    /// Whether the recursive mode remembers dead ends. The other modes always do.
    pub keep_dead_ends: bool,
    /// The rule for diagonal moves.
    pub corners: Corners,
}

impl Search {
    /// A search that cuts corners and, in recursive mode, forgets dead ends, as the exercises do.
    pub const fn new(mode: Mode, order: Order) -> Self {
        Self { mode, order, keep_dead_ends: false, corners: Corners::Cut }
    }

    /// The search that the maze's [`Style`] calls for.
    pub fn for_maze(maze: &Maze) -> Self {
        match maze.style() {
            Style::Corner => Self::new(Mode::Stack, Order::EIGHT),
            Style::Gaps => Self::new(Mode::Recursive, Order::FOUR),
            Style::Map => Self { corners: Corners::Avoid, ..Self::new(Mode::AStar, Order::EIGHT) },
            Style::Letters | Style::Unmarked => Self::new(Mode::Stack, Order::FOUR),
        }
    }

    /// Whether the rule for corners forbids the move from `from` in `direction`.
    pub(crate) fn corner_blocks(self, maze: &Maze, from: Position, direction: Direction) -> bool {
        self.corners.forbids(direction, |side| maze.is_wall(from.step(side)))
    }

    /// Whether a dead end becomes floor again, so that the search may enter it many times.
    pub fn forgets_dead_ends(self) -> bool {
        match self.mode {
            Mode::Recursive => !self.keep_dead_ends,
            Mode::Stack | Mode::Bfs | Mode::AStar => false,
        }
    }
}
