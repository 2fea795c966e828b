//! The ground that a maze is generated on.

use crate::engine::maze::Position;

/// A rectangle of cells, its edges included.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

impl Area {
    pub fn cells(self) -> impl Iterator<Item = Position> {
        (self.top..=self.bottom)
            .flat_map(move |row| (self.left..=self.right).map(move |col| Position::new(row, col)))
    }

    pub fn contains(self, cell: Position) -> bool {
        (self.top..=self.bottom).contains(&cell.row) && (self.left..=self.right).contains(&cell.col)
    }
}

/// The walls of a maze in the making.
#[derive(Debug)]
pub struct Plot {
    pub cols: usize,
    pub walls: Vec<bool>,
}

impl Plot {
    pub fn area(&self) -> Area {
        let rows = self.walls.len() / self.cols;
        Area { top: 0, left: 0, bottom: rows as i32 - 1, right: self.cols as i32 - 1 }
    }

    pub fn index(&self, cell: Position) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    pub fn is_wall(&self, cell: Position) -> bool {
        self.walls[self.index(cell)]
    }

    pub fn set(&mut self, cell: Position, is_wall: bool) {
        let index = self.index(cell);
        self.walls[index] = is_wall;
    }
}
