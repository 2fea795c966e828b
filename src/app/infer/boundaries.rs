//! Where each search begins and ends.

use std::collections::HashSet;

use super::{
    cell_access::{AccessKind, CellAccess, distance, during},
    streams::{Origin, Stream},
};
use crate::{
    app::recording::{CallId, Recording},
    engine::{Direction, Position},
};

/// How many new cells in a row show that a stream has begun to grow.
const PROOF: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub first: u32,
    /// The last step at which one of its streams changes.
    pub last: u32,
    pub start: Position,
    pub recursion: Option<CallId>,
}

/// One span for each recursion that searches, and for each group of other streams that grow together.
pub fn spans(recording: &Recording, streams: &[Stream], probes: &[CellAccess]) -> Vec<Span> {
    let mut grown: Vec<Span> =
        streams.iter().filter_map(|stream| growth(recording, stream, probes)).collect();
    grown.sort_by_key(|span| (span.recursion.is_none(), span.first));
    let recursions = grown.partition_point(|span| span.recursion.is_some());
    let (mut spans, mut others) = (grown[..recursions].to_vec(), Vec::<Span>::new());
    for &span in &grown[recursions..] {
        let next = spans.get(spans.partition_point(|recursion| recursion.last < span.first));
        match others.last_mut() {
            _ if next.is_some_and(|recursion| recursion.first <= span.last) => {}
            Some(earlier) if span.first <= earlier.last => {
                earlier.last = earlier.last.max(span.last);
            }
            _ => others.push(span),
        }
    }
    spans.extend(others);
    spans.sort_by_key(|span| span.first);
    spans
}

/// The span from where a stream begins to grow, which may be after some setting up.
fn growth(recording: &Recording, stream: &Stream, probes: &[CellAccess]) -> Option<Span> {
    let (accesses, last) = (&stream.accesses, stream.accesses.last()?.step);
    if let Origin::Recursion(root) = stream.origin {
        let (first, last) =
            (accesses[0].step, recording.call(root).last.min(recording.last_step()));
        let is_near_start = |probe: &CellAccess| distance(probe.cell, accesses[0].cell) <= 1;
        let is_search = during(probes, first, last).iter().take(PROOF).any(is_near_start);
        return is_search.then_some(Span {
            first,
            last,
            start: accesses[0].cell,
            recursion: Some(root),
        });
    }
    let begins = (0..accesses.len()).find(|&index| grows_from(&accesses[index..], probes))?;
    Some(Span { first: accesses[begins].step, last, start: accesses[begins].cell, recursion: None })
}

fn grows_from(accesses: &[CellAccess], probes: &[CellAccess]) -> bool {
    let root = accesses[0];
    let mut added = accesses[1..].iter().take(20 * PROOF).filter(|access| access.adds()).peekable();
    // A start that is first put in its place, and then marked by the search, begins with the mark.
    let is_marked_again = added.peek().is_some_and(|next| {
        next.cell == root.cell && matches!(next.kind, AccessKind::Mark(_)) && next.kind != root.kind
    });
    let mut seen = HashSet::from([root.cell]);
    let mut fresh = Vec::new();
    for access in added {
        let is_joined = Direction::ALL.iter().any(|&way| seen.contains(&access.cell.step(way)));
        if seen.insert(access.cell) && fresh.len() < PROOF {
            fresh.push((access.step, is_joined));
        }
    }
    let Some((&(second, true), &(last, _))) = fresh.first().zip(fresh.last()) else { return false };
    let joined = fresh.iter().filter(|(_, is_joined)| *is_joined).count();
    let looks_around = during(probes, root.step, second)
        .iter()
        .rev()
        .take(4 * PROOF)
        .any(|probe| distance(probe.cell, root.cell) <= 1);
    let keeps_looking = 2 * during(probes, root.step, last).len() >= fresh.len() / 2;
    root.adds()
        && !is_marked_again
        && looks_around
        && keeps_looking
        && 3 * joined >= 2 * fresh.len()
}

/// The span of a search that never reaches a second cell. It starts at its first mark or probe.
pub fn search_that_never_moves(streams: &[Stream], probes: &[CellAccess]) -> Option<Span> {
    let is_probed = |mark: &&CellAccess| {
        probes.iter().take(100).any(|probe| distance(probe.cell, mark.cell) <= 1)
    };
    let marks = streams
        .iter()
        .filter_map(|stream| stream.accesses.iter().rev().find(|access| access.adds()))
        .filter(is_probed);
    let (first_probe, last) = (probes.first()?, probes.last()?.step);
    let start =
        marks.min_by_key(|mark| mark.step.abs_diff(first_probe.step)).unwrap_or(first_probe);
    let stays_near = probes
        .iter()
        .take(100)
        .all(|probe| distance(probe.cell, start.cell) <= 1 || probe.cell.row < 0);
    stays_near.then_some(Span {
        first: start.step.min(first_probe.step),
        last,
        start: start.cell,
        recursion: None,
    })
}
