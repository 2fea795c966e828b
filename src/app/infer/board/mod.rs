//! A board is any grid that a search reads and writes. A *move* is a write, and a *backtrack* is a
//! write that restores an earlier value. Nothing here knows any puzzle.

mod branch;
mod columns;
mod content;
mod grid;

use std::collections::HashMap;

pub use content::{BoardShape, Content};
use itertools::Itertools;

use super::FoundSearch;
use crate::{
    app::{
        model::WalkEvent,
        recording::{CallId, ObjectId, Recording},
    },
    engine::Position,
};

#[derive(Clone, Debug)]
pub struct Board {
    pub shape: BoardShape,
    /// It is `None` if each call has a list of its own.
    pub object: Option<ObjectId>,
    pub rows: usize,
    pub cols: usize,
    /// The step at which the search begins. What the board holds until then is given.
    pub first: u32,
    pub moves: Vec<Move>,
    /// A push for each move, a pop as it leaves the branch, and a try for each other access.
    pub events: Vec<WalkEvent>,
    /// What the cells hold that are there to be filled, if they all hold the same.
    pub blank: Option<Content>,
    /// The places of each cell's moves.
    by_cell: HashMap<Position, Vec<usize>>,
}

#[derive(Clone, Debug)]
pub struct Move {
    /// As the program indexed it, so it may count from the end.
    pub index: Position,
    pub cell: Position,
    pub old: Content,
    pub new: Content,
    pub made: u32,
    /// The recursive call that made it, or 0.
    pub owner: CallId,
    /// The move before it on its branch.
    pub parent: Option<usize>,
    /// The steps at which it leaves the branch, and is taken back or replaced. `u32::MAX` is never.
    pub left: u32,
    pub undone: u32,
}

/// How a cell has come by its value.
#[derive(Clone, Copy, Debug)]
pub enum Standing<'a> {
    Given,
    OnBranch(&'a Move),
    /// The search has gone back past the move, and left it in place.
    Kept(&'a Move),
    TakenBack(&'a Move),
}

/// One read or write of a cell.
struct Touch {
    step: u32,
    index: Position,
    /// The old value and the new.
    change: Option<[Content; 2]>,
}

impl Board {
    /// The board of a run. `search` is what it looked like as a maze, if it did.
    pub fn find(recording: &Recording, search: Option<&FoundSearch>) -> Option<Self> {
        let owners = branch::Owners::of(recording);
        let on_grid = grid::board(recording, &owners, search);
        // A flat list of truth values may only say which columns or diagonals are taken.
        let is_flags = on_grid.as_ref().is_some_and(|board| {
            board.shape == BoardShape::Flat
                && board.moves.iter().all(|it| matches!(it.new, Content::Truth(_)))
        });
        // A grid may only be drawn from the list, in order to be printed.
        let is_searched = !is_flags
            && on_grid.as_ref().is_some_and(|it| it.moves.iter().any(|it| it.undone < u32::MAX));
        let in_list = (!is_searched).then(|| columns::board(recording, &owners)).flatten();
        let is_busy = |it: &Self| it.moves.iter().any(|it| it.left < u32::MAX);
        let has_walked = search.is_some_and(|it| {
            let has_walls = !is_flags || !it.layout.wall_symbols.is_empty();
            it.walk.visits.len() > 1 && it.layout.is_confirmed && has_walls
        });
        in_list.filter(|list| on_grid.is_none() || !has_walked && is_busy(list)).or(on_grid)
    }

    fn new(
        shape: BoardShape,
        object: Option<ObjectId>,
        [rows, cols]: [usize; 2],
        first: u32,
    ) -> Self {
        let (moves, events, by_cell) = Default::default();
        Self { shape, object, rows, cols, first, moves, events, blank: None, by_cell }
    }

    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| Position::of_index(index, cols))
    }

    pub fn contains(&self, cell: Position) -> bool {
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols
    }

    /// The cell that an index stands for.
    fn wrap(&self, recording: &Recording, index: Position) -> Position {
        let wrap = |at: i32, side: usize| if at < 0 { at + side as i32 } else { at };
        let wrapped = Position::new(wrap(index.row, self.rows), wrap(index.col, self.cols));
        if recording.is_python && self.contains(wrapped) { wrapped } else { index }
    }

    /// The moves that have been made on `cell` by `step`, the latest first.
    pub fn moves_at(&self, cell: Position, step: u32) -> impl Iterator<Item = &Move> {
        let places = self.by_cell.get(&cell).map_or(&[][..], Vec::as_slice);
        let made = &places[..places.partition_point(|&at| self.moves[at].made <= step)];
        made.iter().rev().map(|&at| &self.moves[at])
    }

    pub fn moves_until(&self, step: u32) -> &[Move] {
        &self.moves[..self.moves.partition_point(|it| it.made <= step)]
    }

    /// The moves on the branch at `step`, the latest first.
    pub fn branch(&self, step: u32) -> impl Iterator<Item = &Move> {
        let latest = self.moves_until(step).last();
        let line = std::iter::successors(latest, |it| Some(&self.moves[it.parent?]));
        line.filter(move |it| it.left > step)
    }

    pub fn standing(&self, cell: Position, step: u32) -> Standing<'_> {
        match self.moves_at(cell, step).next() {
            None => Standing::Given,
            Some(it) if it.left > step => Standing::OnBranch(it),
            Some(it) if it.undone > step => Standing::Kept(it),
            Some(it) => Standing::TakenBack(it),
        }
    }

    /// The cells that it moves on, in order and each once.
    pub fn entered(&self) -> Vec<Position> {
        self.moves.iter().map(|it| it.cell).unique().collect()
    }
}
