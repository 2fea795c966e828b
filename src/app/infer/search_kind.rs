//! The kinds of search, by how each remembers where it is.

use std::collections::HashSet;

use super::cell_access::{AccessKind, CellAccess, are_neighbours, neighbours, share_a_side};
use crate::engine::Position;

/// How many changes to a list are enough to tell its kind. Each may cost a pass through the list.
const TELLING_CHANGES: usize = 2000;
/// The percentages that allow for a few faulty moves. A queue's cells share a side less often than
/// they touch, so that test can be the milder one.
const NEARLY_ALL: usize = 95;
const MOST: usize = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchKind {
    /// A recursion, with one call for each cell.
    Calls,
    /// A stack holds the path to where it is.
    PathStack,
    /// A stack holds cells that are still to be tried.
    WorkStack,
    /// A queue or a heap holds the cells that are still to be tried.
    Frontier,
    /// Only its marks can be seen, and they go depth first.
    Marks,
}

impl SearchKind {
    pub fn is_depth_first(self) -> bool {
        self != Self::Frontier
    }

    /// Tells the kind from the order in which cells join and leave a list.
    pub fn of_list(accesses: &[CellAccess]) -> Self {
        let (mut held, mut is_last_in_first_out) = (Vec::<Position>::new(), YesCount::default());
        let (mut beside_top, mut near_top, mut has_emptied) =
            (YesCount::default(), YesCount::default(), false);
        let mut has_siblings = false;
        for access in accesses.iter().take(TELLING_CHANGES) {
            let top = held.last().copied();
            if access.kind == AccessKind::Offer {
                if let Some(top) = top.filter(|&top| top != access.cell) {
                    beside_top.count(share_a_side(top, access.cell));
                    near_top.count(are_neighbours(top, access.cell));
                    let mut under = held.iter().rev().skip(1);
                    has_siblings |= under.next().is_some_and(|&it| share_a_side(it, access.cell));
                }
                has_emptied |=
                    top.is_none() && access.cell != accesses[0].cell && beside_top.all < 2;
                held.push(access.cell);
            } else if let Some(place) = held.iter().rposition(|&cell| cell == access.cell) {
                if held.len() > 1 {
                    is_last_in_first_out.count(place + 1 == held.len());
                }
                held.remove(place);
            }
        }
        match (
            is_last_in_first_out.reaches(NEARLY_ALL),
            !has_emptied
                && (!has_siblings || beside_top.reaches(MOST) || near_top.reaches(NEARLY_ALL)),
        ) {
            (true, true) => Self::PathStack,
            (true, false) if is_last_in_first_out.all > 0 || has_emptied => Self::WorkStack,
            _ => Self::Frontier,
        }
    }

    /// Tells the kind from the order in which cells are first marked.
    pub(super) fn of_marks(cells: &[Position]) -> Self {
        let (mut stack, mut fits) = (Vec::new(), YesCount::default());
        let joins = adjacency(cells.iter().copied());
        for &cell in cells {
            let parent = stack.iter().rposition(|&earlier| joins(earlier, cell));
            fits.count(parent.is_some() || stack.is_empty());
            stack.truncate(parent.map_or(0, |parent| parent + 1));
            stack.push(cell);
        }
        if fits.reaches(NEARLY_ALL) { Self::Marks } else { Self::Frontier }
    }
}

/// Diagonal neighbours count only if some cell can have been reached in no other way.
pub(super) fn adjacency(
    mut cells: impl Iterator<Item = Position>,
) -> fn(Position, Position) -> bool {
    let mut seen = HashSet::new();
    let needs_diagonal = |cell: Position| {
        let touched = neighbours(cell).filter(|it| seen.contains(it));
        let needs = touched.map(|it| share_a_side(it, cell)).max() == Some(false);
        seen.insert(cell) && needs
    };
    if cells.any(needs_diagonal) { are_neighbours } else { share_a_side }
}

#[derive(Default)]
struct YesCount {
    yes: usize,
    all: usize,
}

impl YesCount {
    fn count(&mut self, is_yes: bool) {
        (self.yes, self.all) = (self.yes + usize::from(is_yes), self.all + 1);
    }

    /// Whether at least `percent` were a yes. It is true if nothing was counted.
    fn reaches(&self, percent: usize) -> bool {
        100 * self.yes >= percent * self.all
    }
}
