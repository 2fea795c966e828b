//! Finds the streams: each recursion, collection or series of writes that goes from cell to cell.

use std::collections::{BTreeMap, HashMap};

use super::{
    cell_access::{AccessKind, CellAccess},
    grids::Grids,
    places::{Decoding, Places, SAMPLE},
};
use crate::app::recording::{
    Access, Act, Call, CallId, Exit, Kind, ObjectId, Owner, Recording, SourceLine, Value,
};

/// A line that fills more collections than this makes one for each cell: its neighbours, or a copy
/// of its path.
const MOST_SIBLINGS: usize = 12;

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
        decoding: Decoding,
        is_tested: bool,
    },
    /// The outermost call of a recursion, and all the calls below it.
    Recursion(CallId),
    Variables,
}

impl Stream {
    pub fn list(&self) -> Option<ObjectId> {
        if let Origin::List { object, .. } = self.origin { Some(object) } else { None }
    }

    /// Whether it is a list that the program looks things up in.
    pub fn is_tested(&self) -> bool {
        matches!(self.origin, Origin::List { is_tested: true, .. })
    }
}

pub fn streams(recording: &Recording, grids: &Grids, places: &Places<'_>) -> Vec<Stream> {
    let mut streams = recursions(recording, places);
    for (&object, grid) in &grids.by_object {
        for (&field, writes) in &grid.writes {
            let rounds = between_resets(recording, grids, object, field, writes);
            streams.extend(
                rounds
                    .into_iter()
                    .map(|accesses| Stream { origin: Origin::Grid(object), accesses }),
            );
        }
    }
    streams.extend(collections(recording, places));
    streams.retain(|stream| !stream.accesses.is_empty());
    streams
}

/// Splits a grid's writes wherever a cell has lost its last value, as when a loop clears the grid.
fn between_resets(
    recording: &Recording,
    grids: &Grids,
    grid: ObjectId,
    field: Value,
    writes: &[CellAccess],
) -> Vec<Vec<CellAccess>> {
    let memory = &recording.memory;
    let (mut rounds, mut written) = (vec![Vec::new()], HashMap::new());
    for &write in writes {
        let held = || {
            let step = write.step.saturating_sub(1);
            let row = memory.item(grid, write.cell.row as usize, step)?;
            let cell = memory.item(row.object()?, write.cell.col as usize, step)?;
            match cell
                .object()
                .filter(|id| field != Value::ABSENT && grids.cell_objects.contains_key(id))
            {
                Some(id) => Some(memory.get(Owner::object(id), field, step)),
                None => Some(cell),
            }
        };
        let last: Option<CellAccess> = written
            .insert(write.cell, write)
            .filter(|last: &CellAccess| last.step + 1 < write.step);
        if last.is_some_and(|last| held().is_some_and(|held| AccessKind::Mark(held) != last.kind)) {
            rounds.push(Vec::new());
            written = HashMap::from([(write.cell, write)]);
        }
        if let Some(round) = rounds.last_mut() {
            round.push(write);
        }
    }
    rounds
}

fn collections(recording: &Recording, places: &Places<'_>) -> Vec<Stream> {
    let memory = &recording.memory;
    let mut changes: BTreeMap<ObjectId, Vec<(u32, Access)>> = BTreeMap::new();
    let mut tested = Vec::new();
    for (turn, &recorded) in (1..).zip(&recording.accesses) {
        match recorded.act {
            Act::Put(..)
                if memory.kind(Value::of_object(recorded.object)) == Some(Kind::Object) => {}
            Act::Add(_) | Act::Remove(_) | Act::Put(..) => {
                changes.entry(recorded.object).or_default().push((turn, recorded));
            }
            Act::Test(_) if tested.last() != Some(&recorded.object) => tested.push(recorded.object),
            _ => {}
        }
    }
    changes.retain(|_, changes| {
        changes.first().map(|(_, first)| first.step) != changes.last().map(|(_, last)| last.step)
    });
    tested.sort_unstable();
    let line =
        |changes: &[(u32, Access)]| changes.last().map(|(_, last)| recording.line_at(last.step));
    let mut siblings: HashMap<Option<SourceLine>, usize> = HashMap::new();
    for changes in changes.values() {
        *siblings.entry(line(changes)).or_default() += 1;
    }
    let is_throwaway =
        |changes: &[(u32, Access)]| changes.len() <= 16 && siblings[&line(changes)] > MOST_SIBLINGS;
    let kept = changes.iter().filter(|(_, changes)| !is_throwaway(changes));
    kept.filter_map(|(&object, changes)| {
        collection(recording, places, object, changes, tested.binary_search(&object).is_ok())
    })
    .flatten()
    .collect()
}

/// One stream for each time that the collection is filled from nothing.
fn collection(
    recording: &Recording,
    places: &Places<'_>,
    object: ObjectId,
    changes: &[(u32, Access)],
    is_tested: bool,
) -> Option<Vec<Stream>> {
    let numbers = |recorded: &Access| match recorded.act {
        Act::Add(value) | Act::Remove(value) | Act::Put(value, _) => {
            places.numbers(&[value], recorded.step)
        }
        Act::Read(_) | Act::Write(..) | Act::Test(_) => Vec::new(),
    };
    let added = changes.iter().filter(|(_, recorded)| !matches!(recorded.act, Act::Remove(_)));
    let samples: Vec<_> = added
        .take(SAMPLE)
        .map(|(turn, recorded)| ((recorded.step, *turn), numbers(recorded)))
        .collect();
    let decoding = places.decoding(&samples)?;
    let is_list = recording.memory.kind(Value::of_object(object)) == Some(Kind::List);
    let origin =
        if is_list { Origin::List { object, decoding, is_tested } } else { Origin::Keys(object) };
    let access = |&(turn, recorded): &(u32, Access)| {
        let kind = match recorded.act {
            Act::Remove(_) => AccessKind::Take,
            _ if is_list => AccessKind::Offer,
            _ => AccessKind::Mark(Value::ABSENT),
        };
        let cell = decoding.apply(&numbers(&recorded))?;
        Some(CellAccess { step: recorded.step, turn, cell, kind })
    };
    let accesses: Vec<CellAccess> = changes.iter().filter_map(access).collect();
    // Three or more removals in one step mean that the collection was cleared.
    let mut rounds = vec![Stream { origin, accesses: Vec::new() }];
    for together in accesses.chunk_by(|one, other| one.step == other.step) {
        match rounds.last_mut() {
            Some(round) if together.len() < 3 || together.iter().any(CellAccess::adds) => {
                round.accesses.extend(together);
            }
            _ => rounds.push(Stream { origin, accesses: Vec::new() }),
        }
    }
    Some(rounds)
}

fn recursions(recording: &Recording, places: &Places<'_>) -> Vec<Stream> {
    let numbers = |id: CallId| places.numbers(recording.arguments(id), recording.call(id).first);
    let recursive = || {
        (1..recording.calls.len() as CallId).filter(|&id| recording.function_of(id).is_recursive)
    };
    let mut samples: HashMap<u32, Vec<_>> = HashMap::new();
    for id in recursive() {
        let samples = samples.entry(recording.call(id).function).or_default();
        if samples.len() < SAMPLE {
            samples.push(((recording.call(id).first, 0), numbers(id)));
        }
    }
    let decodings: HashMap<u32, Decoding> = samples
        .into_iter()
        .filter_map(|(function, samples)| Some((function, places.decoding(&samples)?)))
        .collect();
    let (mut streams, mut root_ends) = (Vec::<Stream>::new(), 0);
    for id in recursive() {
        let Call { function, first, last, exit, .. } = *recording.call(id);
        let Some(cell) = decodings.get(&function).and_then(|decoding| decoding.apply(&numbers(id)))
        else {
            continue;
        };
        if first > root_ends {
            root_ends = last;
            streams.push(Stream { origin: Origin::Recursion(id), accesses: Vec::new() });
        }
        let begins = CellAccess { step: first, turn: 0, cell, kind: AccessKind::Call(id) };
        let ends = (exit != Exit::Never).then_some(CellAccess {
            step: last,
            turn: u32::MAX,
            cell,
            kind: AccessKind::Exit(id),
        });
        if let Some(stream) = streams.last_mut() {
            stream.accesses.extend([begins].into_iter().chain(ends));
        }
    }
    for stream in &mut streams {
        stream.accesses.sort_unstable_by_key(CellAccess::time);
    }
    streams
}
