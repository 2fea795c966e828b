//! One thing that a program does at one cell.

use itertools::Itertools;

use crate::{
    app::recording::{CallId, Value},
    engine::{Direction, Position},
};

/// Two looks from one cell are at most this far apart.
pub const LOOKS_APART: u32 = 2;
/// A cell has at most this many neighbours.
pub const NEIGHBOURS: usize = Direction::ALL.len();

#[derive(Clone, Copy, Debug)]
pub struct CellAccess {
    pub step: u32,
    /// Orders the accesses that share a step.
    pub turn: u32,
    /// The cell as the program indexed it, so it may be off the grid.
    pub cell: Position,
    pub kind: AccessKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    Probe,
    /// The cell is written to, or joins a collection of cells that were visited.
    Mark(Value),
    /// It joins a stack or a queue, or leaves it.
    Offer,
    Take,
    Call(CallId),
    Exit(CallId),
}

impl CellAccess {
    pub fn time(&self) -> (u32, u32) {
        (self.step, self.turn)
    }

    /// Whether this adds the cell to its stream, by marking it, offering it or calling on it.
    pub fn adds(&self) -> bool {
        matches!(self.kind, AccessKind::Mark(_) | AccessKind::Offer | AccessKind::Call(_))
    }
}

/// The distance between two cells, where a diagonal move counts as one.
pub fn distance(one: Position, other: Position) -> u32 {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}

pub fn are_neighbours(one: Position, other: Position) -> bool {
    distance(one, other) == 1
}

pub fn share_a_side(one: Position, other: Position) -> bool {
    are_neighbours(one, other) && (one.row == other.row || one.col == other.col)
}

pub fn neighbours(cell: Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().map(move |way| cell.step(way))
}

/// Whether the cells come row after row, or column after column, as no search goes through them.
pub fn is_sweep(accesses: &[CellAccess]) -> bool {
    [false, true].into_iter().any(|by_columns| {
        let cells = accesses
            .iter()
            .map(|it| it.cell)
            .map(|it| if by_columns { (it.col, it.row) } else { (it.row, it.col) });
        let moves = || cells.clone().dedup().tuple_windows::<(_, _)>();
        let is_turn = |&(one, next): &((i32, i32), (i32, i32))| {
            one.0.abs_diff(next.0) == 1 && one.1.abs_diff(next.1) > 1
        };
        moves().map(|(one, next)| one < next).all_equal() && moves().filter(is_turn).count() > 1
    })
}

/// Two series that are each in order, as one.
pub fn merged(
    one: impl Iterator<Item = CellAccess>,
    other: impl Iterator<Item = CellAccess>,
) -> impl Iterator<Item = CellAccess> {
    one.merge_by(other, |one, other| one.time() <= other.time())
}

/// The part of `accesses` from step `first` to step `last`.
pub fn during(accesses: &[CellAccess], first: u32, last: u32) -> &[CellAccess] {
    let rest = &accesses[accesses.partition_point(|access| access.step < first)..];
    &rest[..rest.partition_point(|access| access.step <= last)]
}
