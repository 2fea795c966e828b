//! The test by which a program knows its goal, where that compares positions.

use itertools::Itertools;

use super::{Evidence, Moment};
use crate::{
    app::recording::{Act, Expression, Form, Operator, StatementId, Tested},
    engine::Position,
};

#[derive(Clone, Copy, Debug)]
pub struct GoalTest {
    pub statement: StatementId,
    /// The position that it waits for, which may be off the grid.
    pub cell: Position,
}

impl Evidence<'_> {
    /// The first statement of the search that compares where it is with a position that stays the
    /// same, and is not the start.
    pub fn goal_test(self) -> Option<GoalTest> {
        let (recording, search) = (self.recording, self.search);
        let end = recording.call(search.root_call).last.min(search.last);
        let tests = recording.tested_during(search.first, end);
        let is_equality = |tested: &&Tested| {
            self.expression_of(**tested).operator().is_some_and(Operator::is_equality)
        };
        let statement_of = |tested: &Tested| recording.code.test(tested.test()).statement;
        tests.iter().filter(is_equality).unique_by(|it| statement_of(it)).find_map(|first| {
            let statement = statement_of(first);
            let last = tests.iter().rfind(|it| statement_of(it) == statement)?;
            let [early, late] = [first, last].map(|it| self.positions_compared(statement, it.step));
            let (early, late) = (early?, late?);
            // The side that moves comes first in most programs.
            let fixed = [1, 0].into_iter().find(|&side| {
                let is_walked =
                    |cell: Position| {
                        search.walk.events.iter().any(|it| {
                            it.cell == cell || it.cell == Position::new(cell.col, cell.row)
                        })
                    };
                early[side] == late[side] && is_walked(late[1 - side])
            })?;
            let is_here = |cell| self.event_at(last.step).is_some_and(|it| it.cell == cell);
            let moving = late[1 - fixed];
            let is_swapped = is_here(Position::new(moving.col, moving.row)) && !is_here(moving);
            let is_plain = is_here(moving) && moving.row != moving.col;
            let cell = match late[fixed] {
                pair if is_swapped => Position::new(pair.col, pair.row),
                pair if is_plain => pair,
                pair => self.oriented(pair),
            };
            let is_offset = early[1 - fixed] != search.start
                && cell == Position::new(0, 0)
                && moving.row.abs() <= 1
                && moving.col.abs() <= 1;
            (cell != search.start && !is_offset).then_some(GoalTest { statement, cell })
        })
    }

    /// The cell that a search which floods the maze asks about afterwards, as in `dist[n - 1][m - 1]`.
    pub fn cell_asked_after(self) -> Option<Position> {
        let (recording, search) = (self.recording, self.search);
        let moves = search.walk.visits.last()?.step;
        let reads =
            recording.accesses_during(moves, search.last).iter().filter_map(|it| match it.act {
                Act::Read(index) => Some((it.step, search.turned(index.position()))),
                _ => None,
            });
        let is_apart = |&(step, _): &(u32, Position)| {
            let statement = recording.statement_at(step);
            statement.is_some_and(|id| recording.code.loop_of(id).is_none())
                && recording.call_at(step) <= search.root_call
                && !recording.function_of(recording.call_at(step)).is_recursive
        };
        reads.filter(is_apart).map(|(_, cell)| cell).next().filter(|&cell| cell != search.start)
    }

    /// The two sides of `row == a && col == b`, or of `here == there`.
    fn positions_compared(self, statement: StatementId, step: u32) -> Option<[Position; 2]> {
        let moment = Moment::after(self.recording, step);
        let all = self.recording.code.statement(statement).expressions();
        let comparisons = all
            .filter(|it| it.parts.len() == 2 && it.operator().is_some_and(Operator::is_equality))
            .collect_vec();
        let position = |side: &Expression| match (side.form, &side.parts[..]) {
            (Form::List(_), [row, col]) | (Form::Call(_), [_, row, col]) => {
                Some(Position::new(moment.number(row)?, moment.number(col)?))
            }
            _ => moment.positions_in(moment.value(side)?).first().copied(),
        };
        let whole = |it: &&Expression| Some([position(&it.parts[0])?, position(&it.parts[1])?]);
        let numbers = |it: &&Expression| {
            let reads_grid = |side: &Expression| {
                side.form == Form::Index
                    && side.parts.first().is_some_and(|it| it.form == Form::Index)
                    && side.parts.get(1).is_some_and(|it| it.constant().is_none())
            };
            Some([moment.number(&it.parts[0])?, moment.number(&it.parts[1])?])
                .filter(|_| !it.parts.iter().any(reads_grid))
        };
        comparisons.iter().find_map(whole).or_else(|| {
            let (rows, cols) = comparisons.iter().filter_map(numbers).collect_tuple()?;
            Some([0, 1].map(|side| Position::new(rows[side], cols[side])))
        })
    }
}
