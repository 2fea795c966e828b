//! What a program was asked to do.

use crate::engine::{Maze, Search};

#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    pub search: Search,
    /// Whether the moves may be tried in any order, as the recursive exercise allows.
    pub any_order: bool,
}
