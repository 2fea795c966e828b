//! A solver's own copy of the grid, to mark as it goes.

use super::{Corners, Search};
use crate::engine::maze::{Direction, Maze, Position};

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
    /// In A*'s open set, where a better move may yet reach it.
    Waiting,
    /// Found by a search with a frontier, which came by this move.
    Reached(Direction),
}

/// Some of a search's moves, one bit each, in their order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moves(u8);

/// The grid inside a frame of [`Cell::OffGrid`], so that every neighbour of a cell is one
/// addition away and needs no test of its row and column.
#[derive(Clone, Debug)]
pub(super) struct Field {
    cells: Vec<Cell>,
    stride: usize,
    /// What each direction, by face number, adds to an index.
    offsets: [isize; 8],
    /// The moves in their order, each with its offset. Spare slots lead nowhere.
    slots: [(Direction, isize); 8],
    pub maze: Maze,
    pub search: Search,

    pub goal_index: usize,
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
        let mut slots = [(Direction::Down, 0); 8];
        for (slot, &direction) in slots.iter_mut().zip(search.order.directions()) {
            *slot = (direction, offsets[direction as usize]);
        }

        let mut field =
            Self { cells, stride, offsets, slots, maze: maze.clone(), search, goal_index: 0 };
        field.goal_index = field.index(maze.goal());
        field
    }

    /// One more than the last index.
    pub fn len(&self) -> usize {
        self.cells.len()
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
        let is_wall = |side| self.get(self.neighbour(index, side)) == Cell::Wall;
        self.search.corners.forbids(direction, is_wall)
    }

    /// The moves from a cell that is not itself open to neighbours that are.
    #[inline(always)]
    pub fn open_moves(&self, index: usize) -> Moves {
        self.moves_where(index, |_, _, cell| cell == Cell::Open)
    }

    /// The moves from a cell whose direction, index and cell `leads_on` accepts. It must turn down
    /// the cell itself, which is where the spare slots lead.
    ///
    /// Which way a maze turns is the one thing that a processor cannot predict, so the neighbours
    /// are all read at once, with no branch on any of them.
    #[inline(always)]
    pub fn moves_where(
        &self,
        index: usize,
        leads_on: impl Fn(Direction, usize, Cell) -> bool,
    ) -> Moves {
        let is_open = |slot: usize| {
            let (direction, offset) = self.slots[slot];
            let next = index.wrapping_add_signed(offset);
            u8::from(leads_on(direction, next, self.get(next))) << slot
        };
        let mut moves = is_open(0) | is_open(1) | is_open(2) | is_open(3);
        if self.search.order.directions().len() > 4 {
            moves |= is_open(4) | is_open(5) | is_open(6) | is_open(7);
        }
        if self.search.corners != Corners::Cut {
            moves &= !self.past_corners(index);
        }
        Moves(moves)
    }

    /// Takes the first of `moves` from the cell at `index`, and returns it with where it leads.
    #[inline]
    pub fn take_first(&self, moves: &mut Moves, index: usize) -> Option<(Direction, usize)> {
        let &(direction, offset) = self.slots.get(moves.0.trailing_zeros() as usize)?;
        moves.0 &= moves.0 - 1;
        Some((direction, index.wrapping_add_signed(offset)))
    }

    #[inline(always)]
    fn past_corners(&self, index: usize) -> u8 {
        (0..8).fold(0, |moves, slot| {
            moves | u8::from(self.corner_blocks(index, self.slots[slot].0)) << slot
        })
    }
}
