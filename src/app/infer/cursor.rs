//! Follows the variables that hold where a search stands, when no stack or queue shows it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess, distance},
    evidence::SAMPLE,
    places::{Decoding, Holder, Places},
};
use crate::engine::Position;

/// A look is made at most this many calls deep in helpers, counting the function that searches.
const DEEPEST_LOOK: usize = 4;

/// Variables of one function, or else global ones.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Cursor {
    function: Option<u32>,
    decoding: Decoding,
}

/// A `Take` for each move of the variables that `looks` go round. It is empty if there are none.
pub fn moves(places: &Places<'_>, looks: &[CellAccess]) -> Vec<CellAccess> {
    let Some(cursor) = Cursor::among(places, looks) else { return Vec::new() };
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
    /// The variables that most looks are next to, and fewest are far from.
    fn among(places: &Places<'_>, looks: &[CellAccess]) -> Option<Self> {
        let samples = looks.iter().step_by(looks.len() / SAMPLE + 1).collect_vec();
        let gap = |cursor: &Self, look: &CellAccess| {
            cursor.before(places, look.step).map(|cell| distance(cell, look.cell))
        };
        let tried = [samples.get(samples.len() / 2), samples.first(), samples.last()];
        let cursors = tried.into_iter().flatten().flat_map(|look| {
            let all = Self::all(places, look.step).into_iter();
            all.filter(|cursor| gap(cursor, look).is_some_and(|gap| gap <= 1))
        });
        let scored = cursors.unique().map(|cursor| {
            let points = samples.iter().map(|look| match gap(&cursor, look) {
                Some(gap @ (0 | 1)) => gap as i32,
                _ => -1,
            });
            (points.sum::<i32>(), cursor)
        });
        let best = scored.filter(|&(points, _)| points > 0).min_by_key(|&(it, _)| Reverse(it));
        best.map(|(_, cursor)| cursor)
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
