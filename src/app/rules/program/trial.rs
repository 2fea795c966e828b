//! What every rule is given.

use crate::{
    app::{
        evidence::{Concern, Inquiry},
        infer::{AccessKind, CellAccess, FoundSearch, SearchKind},
        model::{Exercise, Visit, WalkEvent},
        recording::{CallId, Ending, Exit, Recording, Tested},
        rules::walk::Course,
    },
    engine::{EventKind, Position, solve},
};

/// The search that is on trial, among all those of its run.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    pub recording: &'a Recording,
    pub search: &'a FoundSearch,
    pub all: &'a [FoundSearch],
    pub inquiry: Inquiry<'a>,
    pub course: Course<'a>,
    /// The exercise that the program is known to be for.
    pub exercise: Option<&'static Exercise>,
}

impl<'a> Trial<'a> {
    /// Whether its walls are known.
    pub fn is_maze(self) -> bool {
        self.exercise.is_some() || self.search.layout.is_confirmed
    }

    /// Whether its walls and its goal alone decide which paths there are.
    pub fn is_plain(self) -> bool {
        self.exercise.is_some() || (self.is_maze() && self.search.layout.is_plain)
    }

    pub fn is_solvable(self) -> bool {
        self.course.knows_goal && solve(self.course.task.maze, self.course.task.search).is_solved()
    }

    /// Marks alone do not show which cell a move comes from.
    pub fn shows_origins(self) -> bool {
        self.search.kind != SearchKind::Marks
    }

    /// Whether a call, an entry or a mark bears a visit out. Otherwise it was only worked out from
    /// where the search looks, which is enough only if the search marks nothing.
    pub fn leaves_a_trace(self, visit: Visit) -> bool {
        let marks = || self.events().iter().filter(|it| it.is_mark);
        visit.call.is_some()
            || visit.cell == self.search.start
            || self.list_changes(AccessKind::Offer).any(|it| it.cell == visit.cell)
            || marks().any(|it| it.cell == visit.cell)
            || marks().next().is_none()
    }

    /// Whether a move adds one to a place in a flat grid, or takes one off, past the end of its row.
    pub fn runs_over_a_row(self, visit: Visit) -> bool {
        let (Some(width), Some(from)) = (self.search.flat_width, visit.from) else { return false };
        let [from, to] = [from, visit.cell].map(|it| self.search.turned(it));
        let place = |cell: Position| i64::from(cell.row) * i64::from(width) + i64::from(cell.col);
        from.row != to.row && place(from).abs_diff(place(to)) == 1
    }

    /// Whether its goal is known, and is the only way out.
    pub fn has_one_goal(self) -> bool {
        self.exercise.is_some() || (self.course.knows_goal && !self.search.layout.has_other_exits)
    }

    pub fn is_recursion(self) -> bool {
        self.search.kind == SearchKind::Calls
    }

    /// Whether it neither moves from its start nor looks round there.
    pub fn stands_still(self) -> bool {
        self.visits().len() <= 1 && self.search.walk.directions().is_empty()
    }

    /// The last step of the search itself.
    pub fn end(self) -> u32 {
        self.inquiry.end()
    }

    /// Whether the run ends before another search begins.
    pub fn is_last(self) -> bool {
        self.search.last == self.recording.last_step()
    }

    /// Whether the program has printed all that it ever will about this search.
    pub fn has_reported(self) -> bool {
        !self.is_last() || self.recording.ending == Ending::Finished
    }

    /// Whether the search has done all that it ever will, even if the run then ends badly.
    pub fn is_over(self) -> bool {
        let has_returned =
            matches!(self.recording.call(self.search.root_call).exit, Exit::Returned(_));
        let has_run_dry = self.search.worklist.is_some()
            && self.list_changes(AccessKind::Take).count()
                >= self.list_changes(AccessKind::Offer).count()
            && self.events().last().is_some_and(|it| it.kind == EventKind::Pop);
        has_returned
            || self.has_reported()
            || (self.visits().len() > 1 && (has_run_dry || self.has_left_its_loop()))
    }

    fn has_left_its_loop(self) -> bool {
        let (recording, code) = (self.recording, &self.recording.code);
        let statement = |step: u32| recording.statement_at(self.inquiry.site(step));
        let moving = self.visits().last().and_then(|it| statement(it.chosen));
        let holders = moving.into_iter().flat_map(|id| code.holders(id));
        let outermost = holders.filter(|&id| code.statement(id).kind.is_loop()).last();
        let is_beside = |(outer, last)| {
            !code.holds(outer, last) && code.function_of(outer) == code.function_of(last)
        };
        !self.is_recursion()
            && outermost.zip(statement(recording.last_step())).is_some_and(is_beside)
    }

    pub fn visits(self) -> &'a [Visit] {
        &self.search.walk.visits
    }

    pub fn events(self) -> &'a [WalkEvent] {
        &self.search.walk.events
    }

    /// The tests that the search itself runs.
    pub fn tests(self) -> &'a [Tested] {
        self.recording.tested_during(self.search.first, self.end())
    }

    /// The calls that its recursion makes.
    pub fn recursive_calls(self) -> impl Iterator<Item = CallId> {
        let recording = self.recording;
        let later = self.search.root_call + 1..recording.calls.len() as CallId;
        let own = later.take_while(move |&call| recording.call(call).first <= self.end());
        own.filter(|&call| recording.function_of(call).is_recursive)
    }

    /// The times that a cell joins its stack or queue, or leaves it.
    pub fn list_changes(self, kind: AccessKind) -> impl Iterator<Item = &'a CellAccess> {
        self.search.worklist.iter().flat_map(|it| &it.accesses).filter(move |it| it.kind == kind)
    }

    /// The step at which the search first turns to a cell that it then enters.
    pub fn turning_to(self, visit: Visit) -> u32 {
        let earlier = self.events().iter().rev();
        let own = earlier.skip_while(|it| it.step > visit.step || it.cell != visit.cell);
        own.take_while(|it| it.cell == visit.cell).last().map_or(visit.step, |it| it.step)
    }

    /// The step at which the search last goes back from a cell.
    pub fn leaving(self, cell: Position) -> Option<u32> {
        Some(self.events().iter().rfind(|it| it.cell == cell && it.kind == EventKind::Pop)?.step)
    }

    /// The tests that a cell passed, from when its neighbour was entered until the search went on
    /// from it.
    pub fn tests_passed_by(self, visit: Visit) -> Vec<Tested> {
        let parent = visit.parent.map(|parent| self.visits()[parent as usize]);
        let first = parent.map_or(self.search.first, |parent| self.turning_to(parent));
        let onward =
            self.events().iter().find(|it| it.step >= visit.step && it.from == Some(visit.cell));
        let (last, taken) = (onward.map_or(self.end(), |it| it.step), self.turning_to(visit));
        // While it waits in a queue, other cells may look at it too.
        let is_own = |tested: &Tested| tested.step <= visit.chosen || tested.step + 1 >= taken;
        self.inquiry.tests_about(visit.cell, first, last).filter(is_own).collect()
    }

    /// Whether a test compares a cell with the symbol that the goal alone has.
    pub fn asks_for_goal(self, tested: Tested) -> bool {
        let snapshot = &self.search.layout.snapshot;
        let Some(symbol) = self.course.goal().and_then(|goal| snapshot.at(goal)) else {
            return false;
        };
        tested
            .operands
            .iter()
            .any(|&it| self.recording.memory.plain(it) == snapshot.symbols[symbol])
            && self.inquiry.concern(tested) == Concern::Symbol
            && snapshot.counts()[symbol] == 1
    }
}
