//! The lists, sets and maps that a program keeps positions in.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess, during, is_sweep},
    evidence::{SAMPLE, Sample, best_decoding},
    grids::Grids,
    places::{Holder, Places, sought},
    streams::{Candidate, Origin, Stream},
};
use crate::app::recording::{
    Access, Act, Form, Kind, ObjectId, Operator, Recording, Tested, Value,
};

/// A line that fills more collections than this makes one for each cell: its neighbours, or a copy
/// of its path.
const MOST_SIBLINGS: usize = 12;
/// Such a collection changes at most this often: each of eight neighbours comes and goes.
const MOST_PASSING_CHANGES: usize = 16;
/// A search takes out fewer cells than this in one step, so this many clear the collection.
const CLEARING: usize = 3;

/// The changes to one collection, as turns.
struct Changes<'a> {
    recording: &'a Recording,
    turns: Vec<u32>,
}

pub fn collections(places: &Places<'_>, grids: &Grids) -> Vec<Candidate> {
    let recording = places.recording;
    let kind = |object| recording.memory.kind(Value::of_object(object));
    let (mut all, mut tested) = (BTreeMap::<ObjectId, Changes<'_>>::new(), HashSet::new());
    for (turn, &access @ Access { object, act, .. }) in (1..).zip(&recording.accesses) {
        match (act, kind(object)) {
            (Act::Add(_) | Act::Remove(_), _) | (Act::Put(..), Some(Kind::Set | Kind::Map)) => {
                all.entry(object)
                    .or_insert(Changes { recording, turns: Vec::new() })
                    .turns
                    .push(turn);
            }
            _ => tested.extend(sought(&recording.memory, access).map(|_| object)),
        }
    }
    let is_membership = |it: &&Tested| {
        matches!(
            recording.code.test(it.test()).expression.form,
            Form::Operation(Operator::In | Operator::NotIn)
        )
    };
    tested.extend(
        recording.tested.iter().filter(is_membership).filter_map(|it| it.operands[1].object()),
    );
    // What is filled in one step is data, but for a stack that gets no further than its start.
    all.retain(|_, changes| changes.turns.len() == 1 || !changes.steps().all_equal());
    let line = |changes: &Changes<'_>| changes.steps().next_back().map(|it| recording.line_at(it));
    let siblings: HashMap<_, usize> = all.values().map(line).counts();
    all.retain(|_, changes| {
        siblings[&line(changes)] <= MOST_SIBLINGS
            || changes.steps().dedup().count() > MOST_PASSING_CHANGES
    });
    let candidates = all.iter().filter_map(|(&object, changes)| {
        let list = Origin::List { object, is_tested: tested.contains(&object) };
        let origin = if recording.memory.is_list(object) { list } else { Origin::Keys(object) };
        changes.candidates(places, &grids.probes, origin)
    });
    candidates.flatten().collect()
}

impl Changes<'_> {
    fn accesses(&self) -> impl DoubleEndedIterator<Item = (u32, Access)> {
        self.turns.iter().map(|&turn| (turn, self.recording.accesses[turn as usize - 1]))
    }

    fn steps(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.accesses().map(|(_, access)| access.step)
    }

    /// One stream for each time that the collection is filled from nothing.
    fn candidates(
        &self,
        places: &Places<'_>,
        probes: &[CellAccess],
        origin: Origin,
    ) -> Option<Vec<Candidate>> {
        let is_list = matches!(origin, Origin::List { .. });
        let changes = || {
            self.accesses().filter_map(move |(turn, Access { step, act, .. })| {
                let (key, kind) = match act {
                    Act::Remove(key) => (key, AccessKind::Take),
                    Act::Add(key) if is_list => (key, AccessKind::Offer),
                    Act::Put(key, value) => (key, AccessKind::Mark(value)),
                    _ => return None,
                };
                Some((Sample { time: (step, turn), holder: Holder::Value(key) }, kind))
            })
        };
        let series = [false, true].map(|is_take| {
            let alike = changes().filter(|&(_, kind)| (kind == AccessKind::Take) == is_take);
            alike.map(|(sample, _)| sample).take(SAMPLE).collect()
        });
        let (decoding, evidence) = best_decoding(places, probes, &series)?;
        let accesses = changes().filter_map(|(Sample { time: (step, turn), holder }, kind)| {
            Some(CellAccess { step, turn, cell: places.decode(&decoding, holder, step)?, kind })
        });
        // A list that holds every cell before it loses one says nothing of where a search has been.
        let holds_all = |it: &[CellAccess]| {
            it.iter().position(|it| !it.adds()).is_some_and(|end| is_sweep(&it[..end]))
        };
        let accesses = accesses.collect_vec();
        // A list of columns alone, beside one of rows, reads as cells that all lie in the first row.
        let looks = during(probes, accesses.first()?.step, accesses.last()?.step);
        let keeps_to_one_row = !decoding.is_pair() && accesses.iter().all(|it| it.cell.row == 0);
        if keeps_to_one_row && looks.iter().any(|it| it.cell.row > 1) {
            return None;
        }
        let rounds = self.rounds(&accesses).into_iter();
        let rounds = rounds.filter(|it| !it.is_empty() && !holds_all(it));
        let candidate = |accesses| Candidate {
            stream: Stream { origin, accesses },
            evidence,
            decoding: Some(decoding.clone()),
        };
        Some(rounds.map(candidate).collect())
    }

    /// A round ends when the collection is cleared, or is empty and gets a start as it did at first.
    fn rounds(&self, accesses: &[CellAccess]) -> Vec<Vec<CellAccess>> {
        let recording = self.recording;
        let site = |access: &CellAccess| {
            (recording.line_at(access.step), recording.call_site(recording.call_at(access.step)))
        };
        let mut offers = accesses.iter().filter(|it| it.kind == AccessKind::Offer).map(site);
        let starting = offers.next().filter(|&first| offers.next() != Some(first));
        let (mut rounds, mut held) = (vec![Vec::new()], 0_isize);
        for together in accesses.chunk_by(|one, other| one.step == other.step) {
            let is_cleared = together.len() >= CLEARING && !together.iter().any(CellAccess::adds);
            if is_cleared || held == 0 && starting == Some(site(&together[0])) {
                rounds.push(Vec::new());
            }
            held += together.iter().map(|it| if it.adds() { 1 } else { -1 }).sum::<isize>();
            if let Some(round) = rounds.last_mut().filter(|_| !is_cleared) {
                round.extend(together);
            }
        }
        rounds
    }
}
