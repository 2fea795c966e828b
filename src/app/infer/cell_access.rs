//! One thing that a program does at one cell.

use crate::{
    app::recording::{CallId, Value},
    engine::Position,
};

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

/// The part of `accesses` from step `first` to step `last`.
pub fn during(accesses: &[CellAccess], first: u32, last: u32) -> &[CellAccess] {
    let rest = &accesses[accesses.partition_point(|access| access.step < first)..];
    &rest[..rest.partition_point(|access| access.step <= last)]
}
