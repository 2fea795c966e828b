//! The walk of a program that keeps nothing but a row and a column.

use super::{
    cell_access::{AccessKind, CellAccess},
    places::{Decoding, Places, SAMPLE},
    streams::{Origin, Stream},
};
use crate::app::recording::Value;

/// A variable's numbers, each with its step.
type ValueHistory = Vec<(u32, i32)>;

/// Each pair of variables or fields that change by one at a time, and stay among the probes.
pub fn walking_pairs(places: &Places<'_>) -> Vec<Stream> {
    let mut walking: Vec<(_, ValueHistory)> = Vec::new();
    for writes in places
        .memory
        .histories()
        .filter(|writes| writes.len() > 1 && writes[0].key.number().is_none())
    {
        let history: ValueHistory =
            writes.iter().map_while(|write| Some((write.step, write.value.number()?))).collect();
        let jumps = history.windows(2).filter(|pair| pair[0].1.abs_diff(pair[1].1) > 1).count();
        if history.len() == writes.len() && jumps <= 1 {
            walking.push((writes[0].owner, history));
        }
    }
    let mut streams = Vec::new();
    for siblings in
        walking.chunk_by(|one, other| one.0 == other.0).filter(|siblings| siblings.len() <= 8)
    {
        for (index, (_, one)) in siblings.iter().enumerate() {
            streams.extend(
                siblings[index + 1..].iter().filter_map(|(_, other)| stream(places, one, other)),
            );
        }
    }
    streams
}

fn stream(places: &Places<'_>, one: &ValueHistory, other: &ValueHistory) -> Option<Stream> {
    let at = |history: &ValueHistory, step: u32| {
        Some(history[..history.partition_point(|&(at, _)| at <= step)].last()?.1)
    };
    let mut steps: Vec<u32> = one.iter().chain(other).map(|&(step, _)| step).collect();
    steps.sort_unstable();
    // The two are set one after the other, and are a position only once both are.
    let settled = steps
        .chunk_by(|earlier, later| later - earlier <= 1)
        .filter_map(|together| together.last().copied());
    let mut samples: Vec<_> = settled
        .filter_map(|step| Some(((step, u32::MAX), vec![at(one, step)?, at(other, step)?])))
        .collect();
    samples.dedup_by(|later, earlier| later.1 == earlier.1);
    let decoding = places
        .decoding(&samples[..samples.len().min(SAMPLE)])
        .filter(|decoding| matches!(decoding, Decoding::Pair(..)))?;
    let access = |((step, turn), numbers): &((u32, u32), Vec<i32>)| {
        Some(CellAccess {
            step: *step,
            turn: *turn,
            cell: decoding.apply(numbers)?,
            kind: AccessKind::Mark(Value::ABSENT),
        })
    };
    Some(Stream {
        origin: Origin::Variables,
        accesses: samples.iter().filter_map(access).collect(),
    })
}
