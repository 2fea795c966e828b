//! The streams that belong to a search, and the part that each plays in it.

use std::{cmp::Reverse, collections::HashSet};

use itertools::Itertools;

use super::{
    boundaries::Span,
    cell_access::{
        AccessKind, CellAccess, NEIGHBOURS, are_neighbours, distance, during, neighbours,
    },
    evidence::Evidence,
    streams::{Candidate, Origin},
};
use crate::{app::recording::Value, engine::Position};

/// Marks say tried, path or free. A stream with more values is a table of costs or of parents.
const MOST_MARK_VALUES: usize = 3;

/// What one stream does in a search, and in the clearing up after it.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub of: &'a Candidate,
    /// It is never empty.
    pub accesses: &'a [CellAccess],
}

impl<'a> Member<'a> {
    pub fn new(of: &'a Candidate, span: Span, last: u32) -> Option<Self> {
        let (origin, all) = (of.stream.origin, &of.stream.accesses);
        let accesses = during(all, span.first, last);
        let earlier = all.partition_point(|access| access.step < span.first);
        // The start is often marked or pushed just before the search begins.
        let opening = earlier.checked_sub(1).filter(|&index| {
            let is_like_the_rest = index == 0
                || !matches!(origin, Origin::Grid(_))
                || accesses.iter().take(NEIGHBOURS).any(|later| later.kind == all[index].kind);
            all[index].adds()
                && all[index].cell == span.start
                && is_like_the_rest
                && accesses.first().map_or(all.len() == 1 && of.stream.list().is_some(), |next| {
                    next.cell != span.start || !next.adds()
                })
        });
        let accesses = &all[opening.unwrap_or(earlier)..earlier + accesses.len()];
        let first = accesses.first()?;
        let belongs = match origin {
            Origin::Recursion(root) => span.recursion == Some(root),
            Origin::Grid(_) => true,
            _ if of.evidence == Evidence::Guess && span.evidence > Evidence::Guess => false,
            _ if of.evidence < Evidence::Probes => {
                first.cell == span.start && first.step <= span.last
            }
            // Any other is a list of one cell's neighbours, or of all the goals found.
            _ => {
                first.cell == span.start
                    || accesses.len() > NEIGHBOURS
                        && accesses.iter().any(|access| distance(access.cell, span.start) <= 1)
            }
        };
        belongs.then_some(Self { of, accesses })
    }

    pub fn origin(self) -> Origin {
        self.of.stream.origin
    }

    pub fn added(self) -> impl Iterator<Item = &'a CellAccess> + Clone {
        self.accesses.iter().filter(|access| access.adds())
    }

    pub fn takes(self) -> impl Iterator<Item = &'a CellAccess> {
        self.accesses.iter().filter(|access| access.kind == AccessKind::Take)
    }

    /// Whether it says only that cells were visited, and not what they cost or came from.
    pub fn is_plain(self) -> bool {
        let value = |it: &CellAccess| {
            if let AccessKind::Mark(value) = it.kind { value } else { Value::TRUE }
        };
        let values = self.added().map(value).unique().take(MOST_MARK_VALUES + 1).collect_vec();
        values.len() <= MOST_MARK_VALUES && values.iter().all(|value| value.object().is_none())
    }

    /// Whether most of `looks` are at its cells or next to them.
    fn explains(self, looks: &[CellAccess]) -> bool {
        let cells: HashSet<Position> = self.added().map(|access| access.cell).collect();
        let is_near =
            |cell| cells.contains(&cell) || neighbours(cell).any(|it| cells.contains(&it));
        let looked: HashSet<Position> = looks.iter().map(|look| look.cell).collect();
        2 * looked.iter().filter(|&&cell| is_near(cell)).count() >= looked.len()
    }

    /// Whether the search, having offered a cell, goes on looking round the one where it stands.
    pub fn runs_ahead(self, looks: &[CellAccess], moves: &[CellAccess]) -> bool {
        let before =
            |all: &[CellAccess], it: &CellAccess| all.partition_point(|one| one.time() < it.time());
        self.added().any(|offer| {
            let (done, later) = moves.split_at(before(moves, offer));
            let mut next = looks[before(looks, offer)..].iter();
            let stays = |look: &CellAccess| later.first().is_none_or(|it| look.time() < it.time());
            done.last().filter(|here| here.cell != offer.cell).is_some_and(|here| {
                next.next().is_some_and(|look| {
                    stays(look) && look.cell != offer.cell && are_neighbours(here.cell, look.cell)
                })
            })
        })
    }

    /// Whether it gains each cell of `moves` beforehand, as a queue that is read by index does.
    pub fn foretells(self, moves: &[CellAccess]) -> bool {
        let mut pairs = self.added().zip(moves);
        !moves.is_empty()
            && pairs.all(|(offer, it)| offer.cell == it.cell && offer.time() < it.time())
    }
}

/// The list that the search is likeliest to take its next cell from.
pub fn likeliest_worklist<'a>(
    members: &[Member<'a>],
    span: Span,
    looks: &[CellAccess],
) -> Option<Member<'a>> {
    let begins_near = |it: &Member<'_>| {
        let first = it.accesses[0];
        first.step <= span.last
            && (first.cell == span.start || are_neighbours(first.cell, span.start))
    };
    let lists =
        members.iter().copied().filter(|it| it.of.stream.list().is_some()).filter(begins_near);
    let best = lists.max_by_key(|it| {
        (
            it.takes().count(),
            it.accesses.len() > 1,
            !it.of.stream.is_tested(),
            Reverse(it.accesses[0].time()),
        )
    });
    best.filter(|list| list.explains(looks))
}
