//! What takes a search from cell to cell: calls, a list, variables, or only its marks.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    boundaries::Span,
    cell_access::{AccessKind, CellAccess, LOOKS_APART, distance},
    cursor,
    members::{Member, likeliest_worklist},
    places::Places,
    search_kind::SearchKind,
};
use crate::{app::recording::Recording, engine::Position};

pub struct Drive<'a> {
    /// `None` if only the order of the marks can tell.
    pub kind: Option<SearchKind>,
    pub worklist: Option<Member<'a>>,
    /// Where its variables move, if no list shows where it stands.
    pub moves: Vec<CellAccess>,
    pub start: Position,
}

impl<'a> Drive<'a> {
    pub fn new(
        places: &Places<'_>,
        span: Span,
        members: &[Member<'a>],
        looks: &[CellAccess],
    ) -> Self {
        let by =
            |kind, worklist, start| Self { kind: Some(kind), worklist, moves: Vec::new(), start };
        if span.recursion.is_some() {
            return by(SearchKind::Calls, None, span.start);
        }
        let list = likeliest_worklist(members, span, looks);
        let kind = list.map(|list| SearchKind::of_list(list.accesses));
        let takes_start = list.and_then(|list| list.accesses.get(1)).is_some_and(|it| !it.adds());
        if let Some((list, kind)) =
            list.zip(kind).filter(|&(_, kind)| takes_start && kind != SearchKind::PathStack)
        {
            return by(kind, Some(list), list.accesses[0].cell);
        }
        let moves = cursor::moves(places, looks);
        let cells = moves.iter().map(|access| access.cell).unique().collect_vec();
        let start = cells.first().copied().unwrap_or(span.start);
        let shrinks = list.is_some_and(|list| list.takes().next().is_some());
        // A list that never shrinks may also be a record of the visits.
        let worklist = list.filter(|list| shrinks || cells.len() <= 1 || list.foretells(&moves));
        let kind = match worklist.zip(kind) {
            Some((list, SearchKind::PathStack)) if !list.runs_ahead(looks, &moves) => {
                // A path may leave out its start, so that the search looks round before it pushes.
                let first = list.accesses[0];
                let has_looked = looks.first().is_some_and(|look| look.step < first.step);
                return by(
                    SearchKind::PathStack,
                    worklist,
                    if has_looked { start } else { first.cell },
                );
            }
            Some((_, kind)) if shrinks && kind.is_depth_first() => Some(SearchKind::WorkStack),
            Some(_) => Some(SearchKind::Frontier),
            None => (!cells.is_empty()).then(|| SearchKind::of_marks(&cells)),
        };
        let worklist = worklist.filter(|_| shrinks || !moves.is_empty());
        Self { kind, worklist, moves, start }
    }

    /// The last step at which it offers a new cell, or moves to one.
    pub fn last_progress(&self) -> Option<u32> {
        self.accesses().into_iter().unique_by(|access| access.cell).last().map(|access| access.step)
    }

    /// The worklist's changes and the moves, in order. Where variables move, a pop says nothing.
    pub fn accesses(&self) -> Vec<CellAccess> {
        let listed = self.worklist.iter().flat_map(|list| list.accesses);
        let listed = listed.filter(|it| self.moves.is_empty() || it.kind != AccessKind::Take);
        listed.merge_by(&self.moves, |one, other| one.time() <= other.time()).copied().collect()
    }
}

/// The step at which the program turns to its result: once the lines that ran until `progress` are
/// done, another line goes over cells that are out of the search's reach.
pub fn aftermath(
    recording: &Recording,
    accesses: impl Iterator<Item = CellAccess>,
    progress: u32,
) -> Option<u32> {
    let (mut lines, mut tail, mut latest) = (HashSet::new(), Vec::new(), None);
    for access in accesses {
        let line = recording.line_at(access.step);
        if access.step <= progress || lines.contains(&line) {
            lines.insert(line);
            tail.clear();
            latest = Some(access.cell);
        } else {
            tail.push((line, access));
        }
    }
    let far = tail
        .iter()
        .filter(|(_, it)| latest.is_some_and(|cell| distance(cell, it.cell) > LOOKS_APART));
    let strays: HashSet<_> = far.map(|&(line, _)| line).collect();
    tail.iter().find(|(line, _)| strays.contains(line)).map(|(_, access)| access.step)
}
