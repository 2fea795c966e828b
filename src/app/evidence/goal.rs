//! Where a program takes its goal to be, if no symbol marks it.

use itertools::Itertools;

use super::{Inquiry, Moment};
use crate::{
    app::{
        infer::distance,
        recording::{Act, Expression, Form, Operator, StatementId, Tested},
    },
    engine::Position,
};

#[derive(Clone, Copy, Debug)]
pub struct GoalTest {
    pub statement: StatementId,
    /// The position that it waits for, which may be off the grid.
    pub cell: Position,
}

impl Inquiry<'_> {
    /// The first statement of the search that compares where it is with a position that stays the
    /// same, and is not the start.
    pub fn goal_test(self) -> Option<GoalTest> {
        let tests = self.recording.tested_during(self.search.first, self.end());
        let statement_of = |tested: &Tested| self.recording.statement_of(*tested);
        let equalities = tests.iter().filter(|&&it| self.is_equality(it));
        equalities.unique_by(|it| statement_of(it)).find_map(|first| {
            let statement = statement_of(first);
            let last = tests.iter().rfind(|it| statement_of(it) == statement)?;
            let cell = self.awaited(statement, first.step, last.step)?;
            let is_of_edges =
                !self.search.layout.maze.contains(cell) && !self.needs_both(statement);
            (cell != self.search.start && !is_of_edges).then_some(GoalTest { statement, cell })
        })
    }

    /// Whether a statement asks for a row and a column together, as `row == 5 || col == 6` does not.
    fn needs_both(self, statement: StatementId) -> bool {
        let statement = self.recording.code.statement(statement);
        let count = |within: &Expression, operator| {
            within.all().filter(|it| it.operator() == Some(operator)).count()
        };
        let joins = |it: &Expression| match it.operator() {
            Some(Operator::And) => count(it, Operator::Equal) > 1,
            Some(Operator::Or) => count(it, Operator::Unequal) > 1,
            _ => false,
        };
        let equalities =
            statement.expressions().filter_map(Expression::operator).filter(|it| it.is_equality());
        equalities.count() == 1 || statement.expressions().any(joins)
    }

    pub fn is_equality(self, tested: Tested) -> bool {
        self.expression_of(tested).operator().is_some_and(Operator::is_equality)
    }

    /// The cell that a search which floods the maze asks about afterwards, as in `dist[n - 1][m - 1]`.
    pub fn cell_asked_after(self) -> Option<Position> {
        let Self { recording, search, .. } = self;
        let is_apart = |step: u32| {
            let call = recording.call_at(step);
            recording.statement_at(step).is_some()
                && recording.loop_at(step).is_none()
                && call <= search.root_call
                && !recording.function_of(call).is_recursive
        };
        let mut later =
            recording.accesses_during(search.walk.visits.last()?.step, search.last).iter();
        let cell = later.find_map(|it| match it.act {
            Act::Read(index) if is_apart(it.step) => Some(search.turned(index.position())),
            Act::Test(key) if is_apart(it.step) => {
                search.cell_of_flat(&recording.memory, it.object, key.number()?)
            }
            _ => None,
        });
        cell.filter(|&cell| cell != search.start)
    }

    /// The side of a comparison that is the same in its `first` run and its `last`, if the other
    /// side follows the walk.
    fn awaited(self, statement: StatementId, first: u32, last: u32) -> Option<Position> {
        let early = self.positions_compared(statement, first)?;
        let late = self.positions_compared(statement, last)?;
        let mut events = self.search.walk.events.iter();
        // The side that moves comes first in most programs.
        let (moving, fixed) = if early[1] == late[1] { (0, 1) } else { (1, 0) };
        let is_walked = events.any(|it| [it.cell, it.cell.swapped()].contains(&late[moving]));
        // In `dr == 0 && dc == 0`, the side that moves is an offset.
        let origin = Position::new(0, 0);
        let is_offset = late[fixed] == origin
            && early[moving] != self.search.start
            && distance(late[moving], origin) <= 1;
        // The program may hold its goal the other way round from its other positions.
        let (maze, usual) = (&self.search.layout.maze, self.oriented(late[fixed]));
        let is_walked_as_it_is =
            self.search.walk.events.iter().any(|it| it.cell == self.oriented(late[moving]));
        let cell = if is_walked_as_it_is || !maze.contains(usual.swapped()) {
            usual
        } else {
            usual.swapped()
        };
        (early[fixed] == late[fixed] && is_walked && !is_offset).then_some(cell)
    }

    /// The two sides of `row == a && col == b`, or of `here == there`.
    fn positions_compared(self, statement: StatementId, step: u32) -> Option<[Position; 2]> {
        let moment = self.recording.after(step);
        let all = self.recording.code.statement(statement).expressions();
        let equalities = all.filter(|it| it.operator().is_some_and(Operator::is_equality));
        let sides: Vec<(&Expression, &Expression)> =
            equalities.filter_map(|it| it.parts.iter().collect_tuple()).collect();
        let position = |side: &Expression| match (side.form, &side.parts[..]) {
            (Form::List(_), [row, col]) | (Form::Call(_), [_, row, col]) => {
                Some(Position::new(moment.number(row)?, moment.number(col)?))
            }
            _ => moment.position_in(moment.value(side)?),
        };
        let coordinate =
            |side: &Expression| moment.number(side).filter(|_| !is_cell_of_a_grid(side));
        let whole =
            sides.iter().find_map(|(left, right)| Some([position(left)?, position(right)?]));
        // In `n == 2 || n == 3`, one number is compared twice.
        let are_two = sides.iter().map(|(left, _)| left).all_unique();
        whole.or_else(|| self.places_compared(moment, &sides)).or_else(|| {
            let numbers = sides
                .iter()
                .filter_map(|(left, right)| Some([coordinate(left)?, coordinate(right)?]));
            let (rows, cols) = numbers.collect_tuple().filter(|_| are_two)?;
            Some([0, 1].map(|side| Position::new(rows[side], cols[side])))
        })
    }

    /// In a flat grid, `here == there` may compare two numbers.
    fn places_compared(
        self,
        moment: Moment<'_>,
        sides: &[(&Expression, &Expression)],
    ) -> Option<[Position; 2]> {
        let [(here, there)] = *sides else { return None };
        let cell = |side| self.search.cell_numbered(moment.number(side)?);
        let cells = [here.name().and(cell(here))?, cell(there)?];
        let event = self.event_at(moment.step).map_or(self.search.start, |it| it.cell);
        (distance(event, cells[0]) <= 1 && !moment.recording.is_loop_heading(moment.step)
            || self.walker_at(moment.step) == Some(cells[0]))
        .then(|| cells.map(|it| self.oriented(it)))
    }
}

fn is_cell_of_a_grid(read: &Expression) -> bool {
    matches!((read.form, &read.parts[..]), (Form::Index, [row, col]) if row.form == Form::Index && col.constant().is_none())
}
