//! Which cell a test is about.

use itertools::Itertools;

use super::{Concern, Pair, pairs_in};
use crate::{
    app::{
        infer::{FoundSearch, distance},
        model::{Visit, WalkEvent},
        recording::{Expression, Form, Recording, StatementKind, Tested},
    },
    engine::Position,
};

/// The first few moves are enough to show whether the program writes the row first.
const MOVES_SAMPLED: usize = 16;
/// Two neighbours of one cell are at most this far apart.
const ACROSS_A_CELL: u32 = 2;

/// One search and the run that it is part of, as something to put questions to.
#[derive(Clone, Copy, Debug)]
pub struct Inquiry<'a> {
    pub recording: &'a Recording,
    pub search: &'a FoundSearch,
    /// Whether its arguments and tuples have the column first.
    is_column_first: bool,
}

impl<'a> Inquiry<'a> {
    pub fn new(recording: &'a Recording, search: &'a FoundSearch) -> Self {
        let row_first = Self { recording, search, is_column_first: false };
        let vote = |visit: &Visit| -> i32 {
            let moment = recording.after(visit.chosen);
            let named = moment
                .statement()
                .iter()
                .flat_map(|it| &it.value)
                .flat_map(|it| row_first.cells_in(moment, it))
                .collect_vec();
            i32::from(named.contains(&visit.cell.swapped()))
                - i32::from(named.contains(&visit.cell))
        };
        let votes: i32 = search.walk.visits.iter().take(MOVES_SAMPLED).map(vote).sum();
        Self { is_column_first: votes > 0 || (votes == 0 && search.is_transposed), ..row_first }
    }

    /// Turns two numbers in the program's own order into a cell, or the other way round.
    pub fn oriented(self, pair: Position) -> Position {
        if self.is_column_first { pair.swapped() } else { pair }
    }

    pub fn expression_of(self, tested: Tested) -> &'a Expression {
        &self.recording.code.test(tested.test()).expression
    }

    /// The last step of the search itself.
    pub fn end(self) -> u32 {
        self.recording.call(self.search.root_call).last.min(self.search.last)
    }

    /// The walk's last event up to and including `step`.
    pub fn event_at(self, step: u32) -> Option<WalkEvent> {
        let events = &self.search.walk.events;
        events[..events.partition_point(|event| event.step <= step)].last().copied()
    }

    /// Where the search stands after `step`.
    pub fn walker_at(self, step: u32) -> Option<Position> {
        self.search.walk.walker_after(&self.event_at(step)?)
    }

    /// If `step` lies in a function that only helps, this is the step of the search that called it.
    pub fn site(self, mut step: u32) -> u32 {
        let (recording, root) = (self.recording, self.search.root_call);
        for call in recording.callers(recording.call_at(step)) {
            let is_own = call == root || recording.function_of(call).is_recursive;
            if (is_own && step > recording.call(call).first) || call <= root || step > self.end() {
                break;
            }
            step = recording.calling_step(call);
        }
        step
    }

    /// The tests about `cell` from step `first` to step `last`. A call of the search itself is left
    /// out, since its result is about all that lies beyond the cell.
    pub fn tests_about(
        self,
        cell: Position,
        first: u32,
        last: u32,
    ) -> impl DoubleEndedIterator<Item = Tested> {
        // Working out a subject is slow, so the stretches far from the cell are passed over.
        let is_close = move |tested: &Tested| {
            self.event_at(tested.step).is_none_or(|it| distance(it.cell, cell) <= ACROSS_A_CELL)
                || self.event_at(tested.step + 1).is_some_and(|it| it.cell == cell)
        };
        let tests = self.recording.tested_during(first, last).iter().copied().filter(is_close);
        tests.filter(move |&it| self.subject(it) == Some(cell) && !self.is_of_a_result(it))
    }

    /// Whether a test asks what a call of the search has returned.
    pub fn is_of_a_result(self, tested: Tested) -> bool {
        let (recording, test) = (self.recording, self.expression_of(tested));
        let is_search = |call| {
            call > recording.call_at(tested.step) && recording.function_of(call).is_recursive
        };
        let asked = test.parts.first().filter(|_| test.operator().is_some()).unwrap_or(test);
        let mut copies = recording.after(tested.step).term(asked).copies();
        matches!(self.concern(tested), Concern::Call(call) if is_search(call))
            || copies.any(|it| {
                is_search(recording.call_at(it.moment.step))
                    && recording.is(it.moment.step, StatementKind::Return)
            })
    }

    /// The step that hands a helper this `value`, if it is a parameter, and else `step` itself.
    pub fn giver_of(self, value: &Expression, step: u32) -> u32 {
        let moment = self.recording.before(step);
        let is_given = matches!(value.form, Form::Local(_)) && moment.last_write(value).is_none();
        let giving = moment.term(value).copies().nth(1).filter(|_| is_given);
        giving.filter(|_| self.site(step) != step).map_or(step, |it| it.moment.step)
    }

    /// The cell that a test names, or that the code after it would go on to use.
    pub fn subject(self, tested: Tested) -> Option<Position> {
        let mut cells =
            self.cells_in(self.recording.after(tested.step), self.expression_of(tested));
        if cells.is_empty() {
            let is_arithmetic = || {
                tested.operands.iter().all(|it| it.number().is_some())
                    && self.concern(tested) == Concern::Other
            };
            cells = match self.limits_a_number(tested) {
                true => self.cells_guarded_by(tested),
                false if is_arithmetic() => return None,
                false => self.cells_behind(tested),
            };
        }
        let event = self.event_at(tested.step);
        let here = event.map_or([self.search.start; 2], |it| {
            [it.cell, self.search.walk.walker_after(&it).unwrap_or(it.cell)]
        });
        let is_near = |cell: &Position| here.iter().any(|&here| distance(here, *cell) <= 1);
        cells.into_iter().find_or_first(is_near)
    }

    /// A test of a key or of a variable is about the cell that it was made from.
    fn cells_behind(self, tested: Tested) -> Vec<Position> {
        let (moment, test) = (self.recording.after(tested.step), self.expression_of(tested));
        let mut cells = Vec::from_iter(self.cell_joined_in(moment, test));
        let variables = test.all().filter(|it| matches!(it.form, Form::Local(_) | Form::Global(_)));
        let sources = variables.filter_map(|it| moment.term(it).copies().nth(1));
        for source in sources.filter(|it| it.moment.step >= self.search.first) {
            cells.extend(self.cells_in(source.moment, source.expression));
            cells.extend(self.cell_joined_in(source.moment, source.expression));
        }
        cells
    }

    /// A test of one coordinate is about the next position in the code that uses its variable. In
    /// a helper that has none, it is about the object that it looks into, or the helper's arguments.
    fn cells_guarded_by(self, tested: Tested) -> Vec<Position> {
        let (recording, code) = (self.recording, &self.recording.code);
        let moment = recording.after(tested.step);
        let is_variable = |it: &&Expression| {
            it.constant().is_none()
                && it.operator().is_none()
                && it.form != Form::Length
                && moment.number(it).is_some()
        };
        let variables = self.expression_of(tested).all().filter(is_variable).collect_vec();
        let uses_one = |pair: &Pair<'_>| {
            pair.sides.iter().flat_map(|it| it.all()).any(|it| variables.contains(&it))
        };
        let own = code.test(tested.test()).statement;
        let later = code.numbered().skip(own as usize);
        let later = later.take_while(|&(id, _)| code.function_of(id) == code.function_of(own));
        let pairs = later.flat_map(|(_, statement)| statement.wholes().flat_map(pairs_in));
        if let Some(cell) = pairs.filter(uses_one).find_map(|pair| self.cell_of(moment, pair)) {
            return vec![cell];
        }
        let holders = variables.iter().filter_map(|it| moment.value(it.parts.first()?));
        let held = holders.filter_map(|it| moment.position_in(it));
        let arguments = recording.arguments(recording.call_at(tested.step)).iter();
        let is_compared =
            |number: i32| tested.operands.iter().any(|it| it.number() == Some(number));
        let given = arguments.filter_map(|it| it.number()).tuple_windows();
        let given = given.filter(|&(first, second)| is_compared(first) || is_compared(second));
        let given = given.map(|(first, second)| Position::new(first, second));
        held.chain(given).map(|pair| self.oriented(pair)).collect()
    }
}
