//! Sorts all that a search does into looks, marks and moves, and finds where it is over.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{
    boundaries::Span,
    cell_access::{AccessKind, CellAccess, LOOKS_APART, NEIGHBOURS, distance, during, merged},
    drive::Drive,
    grids::Grids,
    members::Member,
    places::{Holder, Places, sought},
    recursions::with_exits,
    scans::drop_fixed_probes,
    search_kind::SearchKind,
    streams::Origin,
};
use crate::app::recording::{Access, CallId, Recording, Value};

pub struct Roles<'a> {
    recording: &'a Recording,
    span: Span,
    /// The step of its first push or mark, which may come before its span.
    pub first: u32,
    pub drive: Drive<'a>,
    calls: &'a [CellAccess],
    /// Its grids and collections.
    pub stores: Vec<Member<'a>>,
    probes: &'a [CellAccess],
    lookups: Vec<CellAccess>,
}

impl<'a> Roles<'a> {
    pub fn new(
        places: &Places<'a>,
        grids: &'a Grids,
        span: Span,
        members: &[Member<'a>],
        last: u32,
    ) -> Self {
        let openings =
            members.iter().filter(|it| it.accesses.len() > 1).map(|it| it.accesses[0].step);
        let first = openings.fold(span.first, u32::min);
        let looking = if span.recursion.is_some() { span.first } else { first };
        let (probes, lookups) =
            (during(&grids.probes, looking, last), lookups(places, grids, members, looking, last));
        let drive = Drive::new(places, span, members, telling(probes, &lookups, span.last));
        let (calls, mut stores): (Vec<Member<'_>>, Vec<_>) =
            members.iter().partition(|it| it.of.stream.root().is_some());
        // A list that never gets a second cell is only of interest as the stack.
        stores.retain(|it| {
            drive.is_worklist(it)
                || it.of.stream.list().is_none()
                || it.of.stream.accesses.len() > 1
        });
        let calls = calls.first().map_or(&[][..], |it| it.accesses);
        Self { recording: places.recording, span, first, drive, calls, stores, probes, lookups }
    }

    /// Its looks, marks and calls, in order. A copy of them takes 100 MB in a long run.
    pub fn accesses(&self) -> impl Iterator<Item = CellAccess> {
        let marks = marks(self.stores.iter().filter(|it| !self.drive.is_worklist(it)));
        let marks = marks.filter(|it| self.span.recursion.is_none() || it.step >= self.span.first);
        let looks = merged(self.probes.iter().copied(), self.lookups.iter().copied());
        merged(merged(looks, marks), with_exits(self.recording, self.calls))
    }

    /// All that marks a cell as visited or as path, in order.
    pub fn entering(&self) -> impl Iterator<Item = CellAccess> {
        let progress = self.drive.last_progress().unwrap_or(self.span.last);
        // A table of costs also holds cells that are never entered, so plain marks say more.
        let has_plain = self.stores.iter().filter(|it| !self.drive.is_worklist(it)).any(|it| {
            it.is_plain() && it.added().nth(1).is_some_and(|second| second.step <= progress)
        });
        let is_path = self.drive.kind == Some(SearchKind::PathStack);
        marks(self.stores.iter().filter(move |it| {
            if self.drive.is_worklist(it) { is_path } else { !has_plain || it.is_plain() }
        }))
    }

    /// The step before the program turns to its result: once the lines that made progress are done,
    /// another line goes over cells that are out of the search's reach.
    pub fn end(&self) -> Option<u32> {
        let progress = self.drive.last_progress()?;
        let (mut lines, mut tail, mut latest) = (HashSet::new(), Vec::new(), None);
        for access in self.accesses() {
            let line = self.recording.line_at(access.step);
            if access.step <= progress || lines.contains(&line) {
                lines.insert(line);
                tail.clear();
                latest = Some(access.cell);
            } else {
                tail.push((line, access));
            }
        }
        let latest = latest?;
        let far = tail.iter().filter(|(_, it)| distance(latest, it.cell) > LOOKS_APART);
        let strays: HashSet<_> = far.map(|&(line, _)| line).collect();
        tail.iter().find(|(line, _)| strays.contains(line)).map(|(_, access)| access.step - 1)
    }

    /// The call that holds the search's loop, or the outermost of a recursion.
    pub fn root_call(&self, end: u32) -> CallId {
        let Self { recording, span, ref drive, .. } = *self;
        let looks =
            during(telling(self.probes, &self.lookups, span.last), span.first, span.last.min(end));
        let taking = drive.worklist.and_then(|list| list.takes().next()).map(|take| take.step);
        // The looks from one cell may all lie in one call of a helper.
        let stays = looks.iter().all(|look| distance(look.cell, drive.start) <= 1);
        let steps =
            looks.iter().map(|look| look.step).chain(stays.then(|| taking.unwrap_or(span.first)));
        let (first, last) = steps.minmax().into_option().unwrap_or((span.first, span.first));
        let inner = recording.call_spanning(first, last);
        recording
            .callers(inner)
            .filter(|&id| recording.function_of(id).is_recursive)
            .last()
            .unwrap_or(inner)
    }
}

/// The probes, or else the lookups of a search that hardly reads a grid until step `last`.
fn telling<'a>(probes: &'a [CellAccess], lookups: &'a [CellAccess], last: u32) -> &'a [CellAccess] {
    let count = |looks| during(looks, 0, last).len();
    if NEIGHBOURS * count(probes) < count(lookups) { lookups } else { probes }
}

/// To ask whether a collection holds a cell is to look at that cell.
fn lookups(
    places: &Places<'_>,
    grids: &Grids,
    members: &[Member<'_>],
    first: u32,
    last: u32,
) -> Vec<CellAccess> {
    let decodings = members.iter().filter_map(|member| match member.origin() {
        Origin::Keys(object) | Origin::List { object, .. } => {
            Some((object, member.of.decoding.as_ref()?))
        }
        _ => None,
    });
    let decodings: HashMap<_, _> =
        decodings.filter(|(id, _)| !grids.by_object.contains_key(id)).collect();
    let Recording { accesses, memory, .. } = places.recording;
    let skipped = accesses.partition_point(|access| access.step < first);
    let accesses =
        (skipped as u32 + 1..).zip(&accesses[skipped..]).take_while(|(_, it)| it.step <= last);
    let lookups = accesses.filter_map(|(turn, &access @ Access { step, object, .. })| {
        let (decoding, key) = (decodings.get(&object)?, sought(memory, access)?);
        let cell = places.decode(decoding, Holder::Value(key), step)?;
        Some(CellAccess { step, turn, cell, kind: AccessKind::Probe })
    });
    let mut lookups = lookups.collect();
    drop_fixed_probes(&mut lookups, places.recording);
    lookups
}

fn marks<'a>(stores: impl Iterator<Item = &'a Member<'a>>) -> impl Iterator<Item = CellAccess> {
    let added = stores.map(|it| it.added()).kmerge_by(|one, other| one.time() < other.time());
    added.map(|&access| CellAccess { kind: AccessKind::Mark(Value::ABSENT), ..access })
}
