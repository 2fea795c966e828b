//! Where each search begins and ends.

use std::{cmp::Reverse, collections::HashSet};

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
/// So many will do if there is no other sign of a search.
const LEAST_PROOF: usize = 3;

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
    let growing = believed().filter_map(|it| growth(it, probes, PROOF)).collect();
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
    // A search goes on looking round its last cell, until the next search begins.
    let ends = spans.iter().skip(1).map(|next| next.first - 1).chain([u32::MAX]);
    spans
        .iter()
        .zip(ends)
        .map(|(span, end)| span.with_last_looks(during(probes, span.last, end)))
        .collect()
}

impl Span {
    fn of(recording: &Recording, candidate: &Candidate) -> Option<Self> {
        let Candidate { ref stream, evidence, .. } = *candidate;
        let (first, end) = (stream.accesses.first()?, stream.accesses.last()?);
        let recursion = stream.root();
        let last =
            recursion.map_or(end.step, |root| recording.call(root).last.min(recording.last_step()));
        Some(Self { first: first.step, last, start: first.cell, recursion, evidence })
    }

    fn with_last_looks(self, later: &[CellAccess]) -> Self {
        let last = later
            .first()
            .filter(|_| self.recursion.is_none())
            .and_then(|it| last_near(later.iter(), it.cell));
        Self { last: last.unwrap_or(self.last), ..self }
    }
}

/// The step of the last of the first few `probes` that may be looks from the same cell as `cell`.
fn last_near<'a>(probes: impl Iterator<Item = &'a CellAccess>, cell: Position) -> Option<u32> {
    let near = probes.take(SAMPLE).take_while(|probe| distance(probe.cell, cell) <= LOOKS_APART);
    near.last().map(|probe| probe.step)
}

/// The span of a recursion, or of a list that cells are taken from, if it looks round its start.
fn driven(recording: &Recording, candidate: &Candidate, probes: &[CellAccess]) -> Option<Span> {
    let (span, accesses) = (Span::of(recording, candidate)?, &candidate.stream.accesses);
    let taken = accesses.iter().position(|access| access.kind == AccessKind::Take);
    let taken = taken.filter(|&index| index > 0 && candidate.stream.list().is_some());
    let is_search = if span.evidence == Evidence::Shape {
        taken.is_none_or(|index| accesses[index..].iter().any(CellAccess::adds))
    } else {
        let last = if span.recursion.is_some() { span.last } else { u32::MAX };
        // The maze may be loaded or printed between the first push and the first pop.
        let mut moments = [span.first].into_iter().chain(taken.map(|index| accesses[index].step));
        moments.any(|step| {
            let mut looks = during(probes, step, last).iter().take(PROOF);
            looks.any(|probe| distance(probe.cell, span.start) <= LOOKS_APART)
        })
    };
    let is_driven = span.recursion.is_some() || taken.is_some();
    (is_driven && is_search).then_some(span)
}

/// The span from where a stream begins to grow, which may be after some setting up.
fn growth(candidate: &Candidate, probes: &[CellAccess], proof: usize) -> Option<Span> {
    let Candidate { ref stream, evidence, .. } = *candidate;
    let (accesses, last) = (&stream.accesses, stream.accesses.last()?.step);
    if evidence < Evidence::Probes || stream.root().is_some() {
        return None;
    }
    let begins =
        (0..accesses.len()).find(|&index| grows_from(&accesses[index..], probes, proof))?;
    let CellAccess { step, cell: start, .. } = accesses[begins];
    // It may look round before it marks anything, but not before it has set up.
    let set_up = begins.checked_sub(1).map_or(0, |index| accesses[index].step + 1);
    let first = last_near(during(probes, set_up, step).iter().rev(), start).unwrap_or(step);
    let span = Span { first, last, start, recursion: None, evidence };
    (!is_sweep(&accesses[begins..])).then_some(span)
}

fn grows_from(accesses: &[CellAccess], probes: &[CellAccess], proof: usize) -> bool {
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
    let fresh = fresh.take(proof).collect_vec();
    let (Some(&(second, true)), Some(&(last, _))) = (fresh.first(), fresh.get(proof - 1)) else {
        return false;
    };
    let joined = fresh.iter().filter(|(_, is_joined)| *is_joined).count();
    let mut looks = during(probes, root.step, second).iter().rev().take(SAMPLE);
    !is_marked_again
        && looks.any(|probe| distance(probe.cell, root.cell) <= LOOKS_APART)
        && 2 * during(probes, root.step, last).len() >= proof
        && 2 * joined > proof
}

/// What may be a search when nothing grows, the likeliest first: a recursion that looks or a list
/// that is popped, variables that the probes go round, a few marks that join up, a call or a push
/// that leads to nothing, and a few probes round one cell.
pub fn last_resorts(
    places: &Places<'_>,
    candidates: &[Candidate],
    probes: &[CellAccess],
) -> Vec<Span> {
    let (mut active, mut idle) = (Vec::new(), Vec::new());
    for candidate @ Candidate { stream, .. } in candidates {
        let Some(span) = Span::of(places.recording, candidate) else { continue };
        let is_active = match stream.origin {
            Origin::Recursion(_) => !during(probes, span.first, span.last).is_empty(),
            Origin::List { .. } => stream.accesses.get(1).is_some_and(|second| !second.adds()),
            Origin::Grid(_) | Origin::Keys(_) => continue,
        };
        let span = span.with_last_looks(during(probes, span.last, u32::MAX));
        if is_active {
            active.push(span);
        } else if span.recursion.is_some()
            || probes.first().is_some_and(|it| span.first <= it.step)
            || stream.accesses.len() == 1 && during(probes, span.first, u32::MAX).is_empty()
        {
            idle.push(span);
        }
    }
    idle.sort_by_key(|span| (Reverse(span.evidence), span.first));
    let from = |start: &CellAccess| {
        let (first, last) = (start.step.min(probes.first()?.step), probes.last()?.step);
        Some(Span { first, last, start: start.cell, recursion: None, evidence: Evidence::Probes })
    };
    // The loop that builds a graph also looks round, but it goes through the cells in reading order.
    let moves = cursor::moves(places, probes, u32::MAX);
    let pairs = || moves.iter().map(|it| it.cell).tuple_windows::<(_, _)>();
    let builds =
        pairs().all(|(one, next)| one < next) && pairs().any(|(one, next)| distance(one, next) > 1);
    let walking = moves.first().filter(|_| !builds && !is_sweep(&moves)).and_then(from);
    let marks = candidates.iter().filter(|it| matches!(it.stream.origin, Origin::Grid(_)));
    let is_centre = |it: &&CellAccess| {
        probes.iter().take(SAMPLE).all(|probe| distance(probe.cell, it.cell) <= 1)
    };
    let marks = marks.filter_map(|it| it.stream.accesses.first());
    let staying = marks.chain(probes.first()).find(is_centre).and_then(from);
    let staying = staying.map(|span| Span { evidence: Evidence::Guess, ..span });
    let growing = candidates.iter().filter_map(|it| growth(it, probes, LEAST_PROOF));
    active.into_iter().chain(walking).chain(growing).chain(idle).chain(staying).collect()
}
