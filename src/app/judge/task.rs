//! What a program was asked to do.

use crate::engine::{Maze, Mode, Search};

#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    /// The moves, and the search that the output is held against.
    pub search: Search,
    pub exercise: Exercise,
    /// Whether the moves may be tried in any order, so that any valid path will do.
    pub any_order: bool,
    /// Whether output that lacks a part which the exercise prints is wrong, as `incomplete`.
    pub strict: bool,
}

impl Task<'_> {
    /// The task in the mode that its exercise is judged by, unless the two are at odds.
    pub(super) fn depth_first(mut self) -> Option<Self> {
        let is_depth_first = self.search.mode.is_depth_first();
        self.search.mode = match self.exercise {
            Exercise::Stack | Exercise::Recursive if !is_depth_first => return None,
            Exercise::Stack | Exercise::Any => Mode::Stack,
            Exercise::Recursive => Mode::Recursive,
        };
        self.any_order = self.exercise != Exercise::Stack && (self.any_order || !is_depth_first);
        Some(self)
    }
}

/// Which output is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Every try, the verdict, the path line by line, and the grid with `x` and `O`.
    Stack,
    /// The verdict, the grid with its path marked, and the step count.
    Recursive,
    /// A valid path in any readable form, found in any way, or else word that there is none.
    Any,
}

impl Exercise {
    /// The exercise that a mode belongs to.
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Stack => Self::Stack,
            Mode::Recursive => Self::Recursive,
            Mode::Bfs | Mode::AStar => Self::Any,
        }
    }
}
