//! What the user asked of the search, over and above a maze's own defaults.

use crate::engine::{Corners, Maze, Mode, Order, Search};

#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub mode: Option<Mode>,
    pub order: Option<Order>,
    pub keep_dead_ends: bool,
    pub corners: Option<Corners>,
}

impl Overrides {
    pub fn search_for(self, maze: &Maze) -> Search {
        let mut search = Search::for_maze(maze);
        search.mode = self.mode.unwrap_or(search.mode);
        search.order = self.order.unwrap_or(search.order);
        search.keep_dead_ends = self.keep_dead_ends;
        search.corners = self.corners.unwrap_or(search.corners);
        search
    }
}
