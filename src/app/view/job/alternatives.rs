//! What other searches of the same maze find: a shorter path, or one with more moves.

use super::{
    sliced::Job,
    solvability::{Reach, Solvability},
    solving::{FoundPath, Solving},
};
use crate::engine::{Maze, Mode, Search};

#[derive(Debug, Default)]
pub struct Alternatives {
    shortest: Option<Solving>,
    with_all_moves: Option<Solvability>,
}

impl Alternatives {
    /// Starts a search for the shortest path: A* if that is the mode, and otherwise breadth first.
    pub fn ask_for_shortest(&mut self, maze: &Maze, search: Search) {
        let mode = if search.mode.is_depth_first() { Mode::Bfs } else { search.mode };
        self.shortest.get_or_insert_with(|| Solving::new(maze, Search { mode, ..search }));
    }

    pub fn ask_about_all_moves(&mut self, maze: &Maze, failed: Search) {
        self.with_all_moves.get_or_insert_with(|| Solvability::after_failure(maze, failed));
    }

    pub fn shortest(&self) -> Option<&FoundPath> {
        self.shortest.as_ref()?.path()
    }

    pub fn found_no_path(&self) -> bool {
        self.shortest.as_ref().is_some_and(|solving| solving.is_done() && solving.path().is_none())
    }

    pub fn all_moves_would_help(&self) -> bool {
        self.with_all_moves.as_ref().and_then(Solvability::reach) == Some(Reach::OnlyWithAllMoves)
    }
}

impl Job for Alternatives {
    fn is_done(&self) -> bool {
        self.shortest.is_done() && self.with_all_moves.is_done()
    }

    fn work(&mut self) {
        self.shortest.work();
        self.with_all_moves.work();
    }
}
