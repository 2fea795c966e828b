//! One thing that a program does at one cell.

use crate::{
    app::recording::{CallId, Value},
    engine::Position,
};

#[derive(Clone, Copy, Debug)]
pub struct Signal {
    pub step: u32,
    /// Its turn within the step.
    pub turn: u32,
    /// As the program gave it, so it may be off the grid.
    pub cell: Position,
    pub what: What,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    Probe,
    /// The cell is written to, or joins a collection of cells that were visited.
    Mark(Value),
    /// It joins a stack or a queue, or leaves it.
    Offer,
    Take,
    Call(CallId),
    Exit(CallId),
}

impl Signal {
    pub fn time(&self) -> (u32, u32) {
        (self.step, self.turn)
    }

    /// Whether the cell comes into its stream.
    pub fn adds(&self) -> bool {
        matches!(self.what, What::Mark(_) | What::Offer | What::Call(_))
    }
}

/// In moves of a king.
pub fn distance(one: Position, other: Position) -> u32 {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}

pub fn are_neighbours(one: Position, other: Position) -> bool {
    distance(one, other) == 1
}

pub fn share_a_side(one: Position, other: Position) -> bool {
    are_neighbours(one, other) && (one.row == other.row || one.col == other.col)
}

/// The part of `signals` from step `first` to step `last`.
pub fn during(signals: &[Signal], first: u32, last: u32) -> &[Signal] {
    let rest = &signals[signals.partition_point(|signal| signal.step < first)..];
    &rest[..rest.partition_point(|signal| signal.step <= last)]
}
