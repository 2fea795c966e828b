//! Follows the variables that hold where a search stands, when no stack or queue shows it.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess, distance, during},
    evidence::SAMPLE,
    places::{Decoding, Holder, Places},
};
use crate::{app::recording::SourceLine, engine::Position};

/// A look is made at most this many calls deep in helpers, counting the function that searches.
const DEEPEST_LOOK: usize = 4;
/// A percentage, which leaves room for a few looks at the goal or the start.
const NEARLY_ALL: usize = 90;

/// Variables of one function, or else global ones.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Cursor {
    function: Option<u32>,
    decoding: Decoding,
}

/// A `Take` for each move of the variables that the looks until step `sure` go round, if any do.
pub fn moves(places: &Places<'_>, looks: &[CellAccess], sure: u32) -> Vec<CellAccess> {
    let Some(cursor) = Cursor::among(places, during(looks, 0, sure)) else { return Vec::new() };
    let (mut moves, mut earlier) = (Vec::<CellAccess>::new(), None);
    for look in looks {
        let cell = cursor.before(places, look.step).filter(|&cell| distance(cell, look.cell) <= 1);
        if let Some(cell) = cell.filter(|&cell| moves.last().is_none_or(|last| last.cell != cell)) {
            let mut steps = earlier.unwrap_or(look.step.saturating_sub(1))..look.step;
            let set = steps.find(|&step| cursor.before(places, step + 1) == Some(cell));
            let (step, turn) = set.map_or((look.step, look.turn - 1), |step| (step, u32::MAX));
            moves.push(CellAccess { step, turn, cell, kind: AccessKind::Take });
        }
        earlier = Some(look.step);
    }
    moves
}

impl Cursor {
    /// The variables that the looks fit best.
    fn among(places: &Places<'_>, looks: &[CellAccess]) -> Option<Self> {
        let (early, late) = looks.split_at(looks.len() / 2);
        let samples =
            early.iter().take(SAMPLE / 2).chain(late.iter().take(SAMPLE / 2)).collect_vec();
        let tried = [late.first(), samples.first().copied(), samples.last().copied()];
        let cursors = tried.into_iter().flatten().flat_map(|look| {
            let is_near = |it: &Self| {
                it.before(places, look.step).is_some_and(|cell| distance(cell, look.cell) <= 1)
            };
            Self::all(places, look.step).into_iter().filter(is_near)
        });
        let cursors = cursors.unique().collect_vec();
        // A search may look only at the cell that it has just taken. Other numbers are then often
        // beside that by chance.
        let is_looked_at = |cursor: &Self| {
            samples.iter().all(|look| cursor.before(places, look.step) == Some(look.cell))
        };
        let fewest_near = if cursors.iter().any(is_looked_at) {
            samples.len() * NEARLY_ALL / 100
        } else {
            samples.len() / 2 + 1
        };
        let scored = (cursors.into_iter())
            .filter_map(|cursor| Some((cursor.fit(places, &samples, fewest_near)?, cursor)));
        scored.min_by_key(|&(fit, _)| Reverse(fit)).map(|(_, cursor)| cursor)
    }

    /// Where a search stands changes seldom, and each line looks either at it or beside it. The
    /// variables for a neighbour change with each look, and are stale in between.
    fn fit(&self, places: &Places<'_>, looks: &[&CellAccess], fewest_near: usize) -> Option<i32> {
        let cells = looks.iter().map(|look| self.before(places, look.step)).collect_vec();
        let mut lines: HashMap<SourceLine, [i32; 2]> = HashMap::new();
        for (look, cell) in looks.iter().zip(&cells) {
            if let Some(gap @ (0 | 1)) = cell.map(|cell| distance(cell, look.cell)) {
                lines.entry(places.recording.line_at(look.step)).or_default()[gap as usize] += 1;
            }
        }
        let sum = |count: fn([i32; 2]) -> i32| lines.values().copied().map(count).sum::<i32>();
        let (near, beside) = (sum(|[at, beside]| at + beside), sum(|[_, beside]| beside));
        let (mixed, changes) =
            (sum(|[at, beside]| at.min(beside)), cells.iter().dedup().count() as i32);
        // In a small grid, most looks are near two numbers that never change, but not all.
        let keeps_up = changes > 1 || near == looks.len() as i32;
        (beside > 0 && keeps_up && near >= fewest_near as i32)
            .then_some(2 * (near - mixed) + beside - changes)
    }

    fn all(places: &Places<'_>, step: u32) -> Vec<Self> {
        let recording = places.recording;
        let calls = recording.callers(recording.call_at(step)).take(DEEPEST_LOOK);
        let scopes = calls.map(|id| (Some(recording.call(id).function), Holder::Locals(id)));
        let cursors = scopes.chain([(None, Holder::Globals)]).flat_map(|(function, holder)| {
            let decodings = places.decodings(holder, step.saturating_sub(1));
            decodings.into_iter().map(move |decoding| Self { function, decoding })
        });
        cursors.collect()
    }

    /// The cell that it holds when `step` begins.
    fn before(&self, places: &Places<'_>, step: u32) -> Option<Position> {
        let recording = places.recording;
        let mut calls = recording.callers(recording.call_at(step)).take(DEEPEST_LOOK);
        let holder = match self.function {
            Some(it) => Holder::Locals(calls.find(|&id| recording.call(id).function == it)?),
            None => Holder::Globals,
        };
        places.decode(&self.decoding, holder, step.saturating_sub(1))
    }
}
