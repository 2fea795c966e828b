//! Where each search begins and ends.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess, LOOKS_APART, distance, during, is_sweep, neighbours},
    cursor,
    evidence::{Evidence, SAMPLE},
    places::Places,
    streams::{Candidate, Origin},
};
use crate::{
    app::recording::{CallId, Recording},
    engine::Position,
};

/// How many new cells show that a stream has begun to grow, and within how many probes a search
/// looks at its start.
const PROOF: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub first: u32,
    /// The last step at which one of its streams changes, or it looks round after that.
    pub last: u32,
    pub start: Position,
    pub recursion: Option<CallId>,
    pub evidence: Evidence,
}

/// One span for each recursion that searches, for each stack or queue outside those, and for each
/// group of other streams that grow together outside both.
pub fn spans(recording: &Recording, candidates: &[Candidate], probes: &[CellAccess]) -> Vec<Span> {
    let believed = || candidates.iter().filter(|it| it.evidence > Evidence::Guess);
    let (recursions, worklists): (Vec<Span>, Vec<Span>) = believed()
        .filter_map(|it| driven(recording, it, probes))
        .partition(|span| span.recursion.is_some());
    let growing = believed().filter_map(|it| growth(it, probes)).collect();
    let mut spans: Vec<Span> = Vec::new();
    for mut tier in [recursions, worklists, growing] {
        tier.retain(|span| {
            let next = spans.get(spans.partition_point(|surer| surer.last < span.first));
            next.is_none_or(|surer| surer.first > span.last)
        });
        tier.sort_by_key(|span| span.first);
        spans.extend(tier.into_iter().coalesce(|one, next| {
            let joined = Span { last: one.last.max(next.last), ..one };
            if next.first <= one.last { Ok(joined) } else { Err((one, next)) }
        }));
        spans.sort_by_key(|span| span.first);
    }
    spans
}

/// All of a stream, and the looks that follow from its last cell.
fn whole(recording: &Recording, candidate: &Candidate, probes: &[CellAccess]) -> Option<Span> {
    let Candidate { ref stream, evidence, .. } = *candidate;
    let (first, end) = (stream.accesses.first()?, stream.accesses.last()?);
    let recursion = if let Origin::Recursion(root) = stream.origin { Some(root) } else { None };
    let last = if let Some(root) = recursion {
        recording.call(root).last.min(recording.last_step())
    } else {
        let later = during(probes, end.step, u32::MAX).iter().take(SAMPLE);
        let near = later.take_while(|probe| distance(probe.cell, end.cell) <= LOOKS_APART);
        near.last().unwrap_or(end).step
    };
    Some(Span { first: first.step, last, start: first.cell, recursion, evidence })
}

/// The span of a recursion, or of a list that cells are taken from, if it looks round its start.
fn driven(recording: &Recording, candidate: &Candidate, probes: &[CellAccess]) -> Option<Span> {
    let (span, accesses) = (whole(recording, candidate, probes)?, &candidate.stream.accesses);
    let taken = accesses.iter().position(|access| access.kind == AccessKind::Take);
    let taken = taken.filter(|&index| index > 0 && candidate.stream.list().is_some());
    let is_search = if span.evidence == Evidence::Shape {
        taken.is_none_or(|index| accesses[index..].iter().any(CellAccess::adds))
    } else {
        // The maze may be loaded or printed between the first push and the first pop.
        let mut moments = [span.first].into_iter().chain(taken.map(|index| accesses[index].step));
        moments.any(|step| {
            let mut looks = during(probes, step, span.last).iter().take(PROOF);
            looks.any(|probe| distance(probe.cell, span.start) <= 1)
        })
    };
    let is_driven = span.recursion.is_some() || taken.is_some();
    (is_driven && is_search).then_some(span)
}

/// The span from where a stream begins to grow, which may be after some setting up.
fn growth(candidate: &Candidate, probes: &[CellAccess]) -> Option<Span> {
    let Candidate { ref stream, evidence, .. } = *candidate;
    let (accesses, last) = (&stream.accesses, stream.accesses.last()?.step);
    if evidence < Evidence::Probes || matches!(stream.origin, Origin::Recursion(_)) {
        return None;
    }
    let begins = (0..accesses.len()).find(|&index| grows_from(&accesses[index..], probes))?;
    let CellAccess { step: first, cell: start, .. } = accesses[begins];
    let span = Span { first, last, start, recursion: None, evidence };
    (!is_sweep(&accesses[begins..])).then_some(span)
}

fn grows_from(accesses: &[CellAccess], probes: &[CellAccess]) -> bool {
    let Some((root, later)) = accesses.split_first().filter(|(root, _)| root.adds()) else {
        return false;
    };
    let mut added = later.iter().take(SAMPLE).filter(|access| access.adds()).peekable();
    // A start that is first put in its place, and then marked by the search, begins with the mark.
    let is_marked_again = added.peek().is_some_and(|next| {
        next.cell == root.cell && matches!(next.kind, AccessKind::Mark(_)) && next.kind != root.kind
    });
    let mut seen = HashSet::from([root.cell]);
    let fresh = added.filter_map(|access| {
        let is_joined = neighbours(access.cell).any(|cell| seen.contains(&cell));
        seen.insert(access.cell).then_some((access.step, is_joined))
    });
    let fresh = fresh.take(PROOF).collect_vec();
    let (Some(&(second, true)), Some(&(last, _))) = (fresh.first(), fresh.get(PROOF - 1)) else {
        return false;
    };
    let joined = fresh.iter().filter(|(_, is_joined)| *is_joined).count();
    let mut looks = during(probes, root.step, second).iter().rev().take(SAMPLE);
    !is_marked_again
        && looks.any(|probe| distance(probe.cell, root.cell) <= 1)
        && 2 * during(probes, root.step, last).len() >= PROOF
        && 2 * joined > PROOF
}

/// What may be a search when nothing grows, the likeliest first: variables that the probes go round,
/// a recursion or a list that gets nowhere, or a few probes round one cell.
pub fn last_resorts(
    places: &Places<'_>,
    candidates: &[Candidate],
    probes: &[CellAccess],
) -> Vec<Span> {
    let recording = places.recording;
    let from = |start: &CellAccess| {
        let (first, last) = (start.step.min(probes.first()?.step), probes.last()?.step);
        Some(Span { first, last, start: start.cell, recursion: None, evidence: Evidence::Probes })
    };
    let moves = cursor::moves(places, probes);
    let walking = moves.first().filter(|_| !is_sweep(&moves)).and_then(from);
    let begun = candidates.iter().filter(|it| match it.stream.origin {
        Origin::Recursion(_) => true,
        Origin::List { .. } => it.stream.accesses.iter().filter(|it| it.adds()).count() == 1,
        Origin::Grid(_) | Origin::Keys(_) => false,
    });
    let begun = begun.filter_map(|it| whole(recording, it, probes)).sorted_by_key(|span| {
        (span.recursion.is_none(), span.evidence == Evidence::Guess, span.first)
    });
    let (recursions, lists): (Vec<Span>, Vec<Span>) = begun.partition(|it| it.recursion.is_some());
    let marks = candidates
        .iter()
        .filter(|it| it.evidence == Evidence::Probes)
        .filter_map(|it| it.stream.accesses.first());
    let is_centre = |it: &&CellAccess| {
        probes.iter().take(PROOF).all(|probe| distance(probe.cell, it.cell) <= LOOKS_APART)
            && !is_sweep(probes)
    };
    let staying = marks.take(SAMPLE).chain(probes.first()).find(is_centre).and_then(from);
    let (probed, unprobed): (Vec<Span>, Vec<Span>) =
        recursions.into_iter().partition(|it| !during(probes, it.first, it.last).is_empty());
    probed.into_iter().chain(walking).chain(lists).chain(staying).chain(unprobed).collect()
}
