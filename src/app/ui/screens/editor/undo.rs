use std::{collections::VecDeque, mem};

use crate::engine::Maze;

/// How many cells the remembered mazes may hold together: 16 of the largest.
const CELL_BUDGET: usize = 1 << 28;

/// Earlier and later versions of a maze.
#[derive(Debug, Default)]
pub struct Versions {
    earlier: VecDeque<Maze>,
    later: Vec<Maze>,
}

impl Versions {
    pub fn remember(&mut self, before: Maze) {
        self.later.clear();
        self.earlier.push_back(before);
        while self.earlier.iter().map(Maze::area).sum::<usize>() > CELL_BUDGET {
            self.earlier.pop_front();
        }
    }

    pub fn undo(&mut self, maze: &mut Maze) {
        self.later.extend(self.earlier.pop_back().map(|earlier| mem::replace(maze, earlier)));
    }

    pub fn redo(&mut self, maze: &mut Maze) {
        self.earlier.extend(self.later.pop().map(|later| mem::replace(maze, later)));
    }
}
