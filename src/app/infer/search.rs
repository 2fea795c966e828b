//! One search in a run.

use std::collections::HashSet;

use itertools::Itertools;

use super::{cell_access::CellAccess, layout::Layout, search_kind::SearchKind, streams::Stream};
use crate::{
    app::{
        model::Walk,
        recording::{CallId, Ending, Exit, Memory, ObjectId, Recording},
    },
    engine::{EventKind, Position},
};

/// A search may mark neither its start nor its goal.
const UNMARKED_ENDS: usize = 2;

#[derive(Clone, Debug)]
pub struct FoundSearch {
    pub first: u32,
    /// The last step before the next search, or of the run.
    pub last: u32,
    /// The call that runs this search: the one with its loop, or the first call of its recursion.
    pub root_call: CallId,
    pub kind: SearchKind,
    pub grid: ObjectId,
    pub is_transposed: bool,
    /// The length of a row, if the grid is one flat list.
    pub flat_width: Option<i32>,
    pub layout: Layout,
    pub start: Position,
    pub walk: Walk,
    /// The stack or queue that it takes its next cell from, if it has one.
    pub worklist: Option<Stream>,
    /// What it writes into the maze itself.
    pub maze_writes: Vec<CellAccess>,
    pub entered: Vec<Position>,
    /// Whether it reports a path, by what it returns and by what it prints.
    pub returned: Option<bool>,
    pub printed: Option<bool>,
}

impl FoundSearch {
    /// Turns the program's two indices into a row and a column, or the other way round.
    pub fn turned(&self, cell: Position) -> Position {
        turn(cell, self.is_transposed)
    }

    /// The cell at a place of a flat grid.
    pub fn cell_numbered(&self, number: i32) -> Option<Position> {
        let width = self.flat_width?;
        Some(self.turned(Position::new(number.div_euclid(width), number.rem_euclid(width))))
    }

    /// The cell at a place of `list`, if that is the flat grid or has an entry for each of its cells.
    pub fn cell_of_flat(&self, memory: &Memory, list: ObjectId, place: i32) -> Option<Position> {
        let area = self.layout.snapshot.rows * self.layout.snapshot.cols;
        self.cell_numbered(place).filter(|_| memory.len(list, self.last) >= area)
    }

    /// Whether it has walls, and nothing else but floor and a goal that a symbol marks.
    pub fn is_plainly_of_a_maze(&self) -> bool {
        let Layout { snapshot, is_plain, is_confirmed, wall_symbols, marked_goal, .. } =
            &self.layout;
        let is_marked =
            marked_goal.and_then(|it| snapshot.at(it)).is_some_and(|it| snapshot.counts()[it] == 1);
        *is_plain && *is_confirmed && wall_symbols.len() == 1 && is_marked
    }

    /// Whether it ends by itself, and without the goal.
    pub fn has_failed(&self, recording: &Recording) -> bool {
        let has_ended = matches!(recording.call(self.root_call).exit, Exit::Returned(_))
            || recording.ending == Ending::Finished;
        let misses_goal = || {
            self.layout
                .marked_goal
                .is_some_and(|goal| self.walk.events.iter().all(|event| event.cell != goal))
        };
        has_ended
            && self.printed != Some(true)
            && self.returned.or(self.printed).map_or_else(misses_goal, |is_solved| !is_solved)
    }

    /// The open cell that it takes for the goal, if it stops at one with success.
    pub fn reached(&self, recording: &Recording) -> Option<Position> {
        self.place_of_success(recording).filter(|&cell| self.layout.maze.is_open(cell))
    }

    /// Where it stops with success, whatever the cell holds.
    pub fn place_of_success(&self, recording: &Recording) -> Option<Position> {
        let success =
            self.walk.cells_of(EventKind::Return).next().filter(|_| self.returned != Some(false));
        let has_succeeded =
            recording.ending == Ending::Finished && self.returned.or(self.printed) == Some(true);
        // A search that floods the whole maze ends wherever it happens to.
        let stops_there = self.kind != SearchKind::Calls
            && (self.returned == Some(true)
                || self.walk.visits.last().is_none_or(|it| !it.is_expanded)
                || self.kind == SearchKind::PathStack);
        let last_taken = self.walk.cells_of(EventKind::Try).next_back();
        success
            .filter(|_| self.kind != SearchKind::Calls || self.returned == Some(true))
            .or(last_taken.filter(|_| has_succeeded && stops_there))
    }

    /// Whether it only follows one way through cells that `earlier` has found, to trace its path.
    pub(super) fn retraces(&self, earlier: &Self) -> bool {
        let known: HashSet<Position> =
            earlier.entered.iter().copied().chain(earlier.walk.first_visits()).collect();
        let visits = &self.walk.visits;
        let is_one_way =
            visits.iter().tuple_windows().all(|(last, next)| next.from == Some(last.cell));
        // A second search from the same start may happen to go straight, but it looks aside.
        let own: HashSet<Position> = self.walk.first_visits().collect();
        let aside = self.walk.cells_of(EventKind::Try).filter(|cell| !own.contains(cell)).unique();
        visits.len() > usize::from(!known.contains(&self.start) || self.start == earlier.start)
            && is_one_way
            && (self.start != earlier.start || aside.count() <= 1)
            && visits.iter().filter(|visit| !known.contains(&visit.cell)).count() <= UNMARKED_ENDS
    }
}

pub fn turn(cell: Position, is_transposed: bool) -> Position {
    if is_transposed { cell.swapped() } else { cell }
}
