//! Finds the streams: each recursion, collection or series of writes that goes from cell to cell.

use std::{collections::HashMap, mem};

use super::{
    cell_access::{AccessKind, CellAccess},
    evidence::Evidence,
    grids::Grids,
    places::Decoding,
};
use crate::app::recording::{CallId, Memory, ObjectId, Owner, Value};

#[derive(Clone, Debug)]
pub struct Stream {
    pub origin: Origin,
    pub accesses: Vec<CellAccess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The writes to a grid, or to one field of its cells.
    Grid(ObjectId),
    /// The members of a set, or the keys of a map.
    Keys(ObjectId),
    List {
        object: ObjectId,
        is_tested: bool,
    },
    /// The outermost call of a recursion, and all the calls below it.
    Recursion(CallId),
}

/// A stream that may be part of a search, and how its cells were read.
#[derive(Debug)]
pub struct Candidate {
    pub stream: Stream,
    pub evidence: Evidence,
    /// How the keys of a collection give cells.
    pub decoding: Option<Decoding>,
}

impl Stream {
    pub fn list(&self) -> Option<ObjectId> {
        if let Origin::List { object, .. } = self.origin { Some(object) } else { None }
    }

    pub fn root(&self) -> Option<CallId> {
        if let Origin::Recursion(root) = self.origin { Some(root) } else { None }
    }

    /// Whether it is a list that the program looks things up in.
    pub fn is_tested(&self) -> bool {
        matches!(self.origin, Origin::List { is_tested: true, .. })
    }
}

/// Moves the writes out of the grids, since a long run has millions.
pub fn grid_writes(memory: &Memory, grids: &mut Grids) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (&object, grid) in &mut grids.by_object {
        for (field, writes) in mem::take(&mut grid.writes) {
            let rounds = between_resets(memory, object, field, writes).into_iter();
            candidates.extend(rounds.filter(|it| !it.is_empty()).map(|accesses| Candidate {
                stream: Stream { origin: Origin::Grid(object), accesses },
                evidence: Evidence::Probes,
                decoding: None,
            }));
        }
    }
    candidates
}

/// Splits a grid's writes wherever a cell has lost its last value, as when a loop clears the grid.
fn between_resets(
    memory: &Memory,
    grid: ObjectId,
    field: Value,
    mut writes: Vec<CellAccess>,
) -> Vec<Vec<CellAccess>> {
    let (mut resets, mut written) = (Vec::new(), HashMap::new());
    for (index, &write) in writes.iter().enumerate() {
        let held = || {
            let step = write.step.saturating_sub(1);
            let row = memory.item(grid, write.cell.row as usize, step)?;
            let cell = memory.item(row.object()?, write.cell.col as usize, step)?;
            let object = cell.object().filter(|_| field != Value::ABSENT);
            Some(object.map_or(cell, |id| memory.get(Owner::object(id), field, step)))
        };
        let last: Option<CellAccess> = written.insert(write.cell, write);
        let last = last.filter(|last| last.step + 1 < write.step);
        if last.is_some_and(|last| held().is_some_and(|held| AccessKind::Mark(held) != last.kind)) {
            resets.push(index);
            written = HashMap::from([(write.cell, write)]);
        }
    }
    let mut rounds: Vec<_> =
        resets.into_iter().rev().map(|index| writes.split_off(index)).collect();
    rounds.push(writes);
    rounds.reverse();
    rounds
}
