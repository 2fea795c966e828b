//! What takes a search from cell to cell: calls, a list, variables, or only its marks.

use itertools::Itertools;

use super::{
    boundaries::Span,
    cell_access::{CellAccess, during, merged},
    cursor,
    members::{Member, likeliest_worklist},
    places::Places,
    search_kind::SearchKind,
};
use crate::engine::Position;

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
        let list = likeliest_worklist(members, span, during(looks, 0, span.last));
        let second = list.and_then(|list| list.accesses.get(1)).filter(|it| !it.adds());
        let kind = list.map(|list| match (list.accesses, looks.first()) {
            // It is walled in, and looks round only once it has popped its start.
            ([_, pop], look) if !pop.adds() && look.is_none_or(|it| it.time() > pop.time()) => {
                SearchKind::WorkStack
            }
            _ => SearchKind::of_list(list.accesses),
        });
        if let Some((pop, kind)) =
            second.zip(kind).filter(|&(_, kind)| kind != SearchKind::PathStack)
        {
            return by(kind, list, pop.cell);
        }
        let moves = cursor::moves(places, looks, span.last);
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

    pub fn is_worklist(&self, member: &Member<'_>) -> bool {
        self.worklist.is_some_and(|list| list.origin() == member.origin())
    }

    /// The last step at which it offers a new cell, or moves to one.
    pub fn last_progress(&self) -> Option<u32> {
        self.accesses().unique_by(|access| access.cell).map(|access| access.step).max()
    }

    /// The worklist's changes and the moves, in order. Where variables move, a pop says nothing.
    pub fn accesses(&self) -> impl Iterator<Item = CellAccess> {
        let listed = self.worklist.iter().flat_map(|list| list.accesses).copied();
        merged(listed.filter(|it| self.moves.is_empty() || it.adds()), self.moves.iter().copied())
    }
}
