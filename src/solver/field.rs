//! A solver's own copy of the grid, to mark as it goes.

use super::{Corners, Search};
use crate::maze::{Direction, Maze, Position};

/// What a solver knows of a cell, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Open,
    Wall,
    OffGrid,
    OnPath,
    DeadEnd,
    /// Open again, after the recursive mode found it to be a dead end.
    Forgotten,
}

/// The grid inside a frame of [`Cell::OffGrid`], so that every neighbour of a cell is one
/// addition away and needs no test of its row and column.
#[derive(Clone, Debug)]
pub(super) struct Field {
    cells: Vec<Cell>,
    stride: usize,
    /// What each direction, by face number, adds to an index.
    offsets: [isize; 8],
    pub search: Search,
    pub start: Position,
    pub goal: Position,
}

impl Field {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let stride = maze.cols() + 2;
        let mut cells = vec![Cell::OffGrid; stride * (maze.rows() + 2)];
        for (row, walls) in cells.chunks_exact_mut(stride).skip(1).zip(maze.wall_rows()) {
            for (cell, &is_wall) in row[1..].iter_mut().zip(walls) {
                *cell = if is_wall { Cell::Wall } else { Cell::Open };
            }
        }
        let offsets = Direction::ALL.map(|direction| {
            let (down, right) = direction.offset();
            down as isize * stride as isize + right as isize
        });
        Self { cells, stride, offsets, search, start: maze.start(), goal: maze.goal() }
    }

    /// Where a position on the grid, or just off it, is kept.
    #[inline]
    pub fn index(&self, position: Position) -> usize {
        (position.row + 1) as usize * self.stride + (position.col + 1) as usize
    }

    #[inline]
    pub fn neighbour(&self, index: usize, direction: Direction) -> usize {
        index.wrapping_add_signed(self.offsets[direction as usize])
    }

    #[inline]
    pub fn get(&self, index: usize) -> Cell {
        self.cells[index]
    }

    #[inline]
    pub fn set(&mut self, index: usize, cell: Cell) {
        self.cells[index] = cell;
    }

    /// The cells of one row, without the frame.
    pub fn row(&self, row: usize) -> &[Cell] {
        &self.cells[(row + 1) * self.stride..][1..self.stride - 1]
    }

    /// Whether the rule for corners forbids this move.
    #[inline]
    pub fn corner_blocks(&self, index: usize, direction: Direction) -> bool {
        self.search.corners == Corners::Avoid
            && direction.is_diagonal()
            && direction
                .sides()
                .iter()
                .any(|&side| self.get(self.neighbour(index, side)) == Cell::Wall)
    }

    /// The first move in the order that leads to an open cell.
    #[inline]
    pub fn first_open(&self, index: usize) -> Option<Direction> {
        self.search.order.directions().iter().copied().find(|&direction| {
            self.get(self.neighbour(index, direction)) == Cell::Open
                && !self.corner_blocks(index, direction)
        })
    }
}
