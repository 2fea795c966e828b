//! What a program was asked to do on one maze.

use super::Exercise;
use crate::engine::{Maze, Mode, Search};

#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    /// The moves, and the depth-first search that the output is held against.
    pub search: Search,
    pub exercise: &'a Exercise,
    /// Whether the moves may be tried in any order, so that any valid path will do.
    pub any_order: bool,
    /// Whether output that lacks a part which the exercise prints is wrong, as `incomplete`.
    pub strict: bool,
}

impl<'a> Task<'a> {
    /// The task of solving `maze` with the moves of `search`, in the way that `exercise` asks.
    pub fn new(maze: &'a Maze, search: Search, exercise: &'a Exercise) -> Self {
        let search = Search { mode: exercise.mode.unwrap_or(Mode::Stack), ..search };
        Self { maze, search, exercise, any_order: !exercise.is_exact, strict: false }
    }
}
