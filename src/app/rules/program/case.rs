//! What every rule is given, and the finding that it returns.

use crate::{
    app::{
        evidence::{Concern, Evidence},
        infer::{AccessKind, FoundSearch},
        model::{Cause, Exercise, Visit},
        recording::{Ending, Exit, Recording, SourceLine, StatementKind, Tested},
        rules::walk::Course,
    },
    engine::{EventKind, Position},
};

/// A helper with one of these in its name returns true to keep a cell out. This only ever chooses
/// between two lines for a fault that is already proved.
const REFUSING_NAMES: [&str; 8] =
    ["wall", "block", "invalid", "out", "off", "visited", "seen", "obst"];

#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    pub line: SourceLine,
    pub step: u32,
    pub cell: Option<Position>,
    /// What is wrong, in plain words. It never says how to mend the program.
    pub what: String,
    /// What the line has to do with that. It may be empty.
    pub because: String,
    /// If not, this is only a hint.
    pub is_proved: bool,
}

/// The line that a fault was followed back to.
#[derive(Clone, Debug)]
pub struct Blame {
    pub step: u32,
    pub line: SourceLine,
    /// A clause that says what the line does, such as `this test lets it in`.
    pub because: String,
}

impl Blame {
    pub fn at(recording: &Recording, step: u32, because: impl Into<String>) -> Self {
        Self { step, line: recording.line_at(step), because: because.into() }
    }

    /// Makes a proved finding. `what` is the clause that says what is wrong.
    pub fn proves(self, cause: Cause, cell: impl Into<Option<Position>>, what: &str) -> Finding {
        let Self { step, line, because } = self;
        Finding {
            cause,
            line,
            step,
            cell: cell.into(),
            what: what.into(),
            because,
            is_proved: true,
        }
    }
}

impl Finding {
    #[must_use]
    pub fn proved_if(self, is_proved: bool) -> Self {
        Self { is_proved, ..self }
    }
}

/// One search, among all those of its run.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub recording: &'a Recording,
    pub search: &'a FoundSearch,
    pub all: &'a [FoundSearch],
    pub evidence: Evidence<'a>,
    pub course: Course<'a>,
    /// The exercise that the program is known to be for.
    pub exercise: Option<&'static Exercise>,
}

impl<'a> Case<'a> {
    pub fn blame(self, step: u32, because: impl Into<String>) -> Blame {
        Blame::at(self.recording, step, because)
    }

    /// `effect` is a clause such as `it is let in`.
    pub fn blame_test(self, tested: Tested, effect: &str) -> Blame {
        let because = format!("{effect} as {}", self.recording.tell_test(tested));
        Blame { step: tested.step, line: self.recording.code.test(tested.test()).line, because }
    }

    /// The last step of the search itself.
    pub fn end(self) -> u32 {
        self.recording.call(self.search.root_call).last.min(self.search.last)
    }

    /// Whether the run ends before another search begins.
    pub fn is_last(self) -> bool {
        self.search.last == self.recording.last_step()
    }

    /// Whether the search has done all that it ever will, and was not cut off.
    pub fn is_over(self) -> bool {
        let has_run_dry = self.search.worklist.as_ref().is_some_and(|list| {
            2 * list.accesses.iter().filter(|it| it.kind == AccessKind::Take).count()
                >= list.accesses.len()
        });
        let has_left_its_loop = || {
            let code = &self.recording.code;
            let chosen = self.visits().last().map(|it| self.evidence.site(it.chosen));
            let holders = chosen
                .and_then(|step| self.recording.statement_at(step))
                .into_iter()
                .flat_map(|id| code.holders(id));
            let outermost = holders.filter(|&id| code.statement(id).kind.is_loop()).last();
            let last = self.recording.statement_at(self.evidence.site(self.recording.last_step()));
            !self.recording.function_of(self.search.root_call).is_recursive
                && outermost.zip(last).is_some_and(|(outer, last)| {
                    !code.holds(outer, last) && code.function_of(outer) == code.function_of(last)
                })
        };
        let stops_between_cells = || {
            has_run_dry
                && self.search.walk.events.last().is_some_and(|it| it.kind == EventKind::Pop)
        };
        matches!(self.recording.call(self.search.root_call).exit, Exit::Returned(_))
            || self.recording.ending == Ending::Finished
            || !self.is_last()
            || (self.visits().len() > 1 && (has_left_its_loop() || stops_between_cells()))
    }

    pub fn visits(self) -> &'a [Visit] {
        &self.search.walk.visits
    }

    /// The tests that a cell passed, from when its neighbour was entered until the search went on
    /// from it.
    pub fn tests_passed_by(self, visit: Visit) -> Vec<Tested> {
        let first = visit
            .parent
            .map_or(self.search.first, |parent| self.taken(self.visits()[parent as usize]));
        let mut later = self.search.walk.events.iter().skip_while(|it| it.step < visit.step);
        let goes_on = later.find(|it| it.from == Some(visit.cell)).map_or(self.end(), |it| it.step);
        // Between the push and the pop, other cells may look at it too.
        let is_own = |tested: &Tested| {
            let from = self.evidence.event_at(tested.step).and_then(|it| it.walker);
            tested.step <= visit.chosen
                || from.is_none()
                || [visit.from, Some(visit.cell)].contains(&from)
                || tested.step + 1 >= self.taken(visit)
        };
        self.evidence.tests_about(visit.cell, first, goes_on).filter(is_own).collect()
    }

    /// The step at which the search first turns to a cell that it then enters.
    pub fn taken(self, visit: Visit) -> u32 {
        let earlier = self
            .search
            .walk
            .events
            .iter()
            .rev()
            .skip_while(|it| it.step > visit.step || it.cell != visit.cell);
        earlier.take_while(|it| it.cell == visit.cell).last().map_or(visit.step, |it| it.step)
    }

    /// Where a statement belongs that should run on entering a cell: at the first thing that the
    /// search does there, after its tests.
    pub fn entry_of(self, visit: Visit) -> u32 {
        let recording = self.recording;
        let tests = self.tests_passed_by(visit);
        let guard = tests
            .iter()
            .rfind(|&&it| self.evidence.concern(it) != Concern::Other && !self.asks_for_goal(it));
        let guarded =
            guard.map(|it| self.evidence.site(it.step)).filter(|&step| step > visit.chosen);
        let Some(guarded) = guarded.or(visit.call.map(|call| recording.call(call).first)) else {
            return visit.chosen;
        };
        let does_something = |&step: &u32| {
            let calls_on = recording.call_at(step + 1) > recording.call_at(step)
                && recording.function_of(recording.call_at(step + 1)).is_recursive;
            recording.kind_at(step).is_some_and(|kind| kind != StatementKind::If) || calls_on
        };
        recording.own_steps_from(guarded).skip(1).find(does_something).unwrap_or(guarded)
    }

    /// Whether a test compares a cell with the symbol that the goal alone has.
    pub fn asks_for_goal(self, tested: Tested) -> bool {
        let snapshot = &self.search.layout.snapshot;
        let goal = self
            .course
            .goal()
            .and_then(|goal| snapshot.at(goal))
            .filter(|&symbol| snapshot.counts()[symbol] == 1);
        goal.is_some_and(|symbol| {
            tested
                .operands
                .iter()
                .any(|&it| self.recording.memory.plain(it) == snapshot.symbols[symbol])
        })
    }

    /// The step at which the search last goes back from a cell.
    pub fn leaving(self, cell: Position) -> Option<u32> {
        let mut events = self.search.walk.events.iter();
        events.rfind(|it| it.cell == cell && it.kind == EventKind::Pop).map(|it| it.step)
    }

    /// A test inside a helper is at fault only if the helper's answer is wrong. Otherwise its caller
    /// has misused that answer. `is_open` is the truth about the cell.
    pub fn or_its_caller(self, tested: Tested, is_open: bool) -> Tested {
        let (recording, call) = (self.recording, self.recording.call_at(tested.step));
        let returned = recording.call(call).last.saturating_add(1);
        let asking = recording.tested_during(returned, returned).first().copied();
        let name = recording.function_of(call).name.to_lowercase();
        let says_open =
            recording.succeeds(call) != REFUSING_NAMES.iter().any(|it| name.contains(it));
        let is_helper = self.evidence.site(tested.step) != tested.step;
        asking
            .filter(|_| is_helper && says_open == is_open)
            .map_or(tested, |it| self.or_its_caller(it, is_open))
    }
}
