//! The sides of the grid that a program takes for its way out, as in `col == width - 1`.

use itertools::Itertools;

use super::{Inquiry, pairs_in};
use crate::{
    app::recording::{Expression, Operator, Statement, StatementId, StatementKind, Tested, Value},
    engine::Position,
};

impl Inquiry<'_> {
    /// The cells of those sides. A test against the grid's size is one past the side that was meant.
    pub fn exit_cells(self) -> Vec<Position> {
        let snapshot = &self.search.layout.snapshot;
        let tests = self.recording.tested_during(self.search.first, self.end()).iter().copied();
        let sides =
            tests.unique_by(|it| it.test()).filter_map(|it| self.side_sought(it)).collect_vec();
        let last = [snapshot.rows as i32 - 1, snapshot.cols as i32 - 1];
        let is_exit = |cell: &Position| {
            let lies_on = |&(axis, line): &(usize, i32)| {
                [cell.row, cell.col][axis] == line.min(last[axis])
                    && (line == 0 || line >= last[axis])
            };
            sides.iter().any(lies_on) && *cell != self.search.start
        };
        snapshot.positions().filter(is_exit).collect()
    }

    /// The axis, 0 for the row, and the number that a test waits for.
    fn side_sought(self, tested: Tested) -> Option<(usize, i32)> {
        let (code, test) = (&self.recording.code, self.expression_of(tested));
        let own = self.recording.statement_of(tested);
        let [coordinate, _] = &test.parts[..] else { return None };
        let is_equal = |it: &Expression| it.operator() == Some(Operator::Equal);
        let is_both = |it: &Expression| {
            it.operator() == Some(Operator::And) && it.all().filter(|it| is_equal(it)).count() > 1
        };
        if !is_equal(test)
            || code.statement(own).expressions().any(is_both)
            || !self.may_report_success(own)
        {
            return None;
        }
        let pairs = code.statements.iter().flat_map(Statement::wholes).flat_map(pairs_in);
        let mut indices = pairs.filter(|it| it.grid.is_some());
        let name = coordinate.name()?;
        let index =
            indices.find_map(|it| it.sides.iter().position(|side| side.name() == Some(name)))?;
        Some((index ^ usize::from(self.search.is_transposed), tested.operands[1].number()?))
    }

    /// A test that only keeps the search on the grid leads to no result, or to a false one.
    fn may_report_success(self, id: StatementId) -> bool {
        let code = &self.recording.code;
        let reports = |it: &Statement| {
            let value = it.value.as_ref().map(Expression::constant);
            match it.kind {
                StatementKind::Return => value.is_some_and(|it| {
                    ![Some(Value::FALSE), Some(Value::NULL), Some(Value::small(0))].contains(&it)
                }),
                StatementKind::Assign => value == Some(Some(Value::TRUE)),
                _ => false,
            }
        };
        let mut body = code
            .numbered()
            .filter(|&(inner, it)| inner > id && it.arm == 0 && code.holds(id, inner));
        reports(code.statement(id)) || body.any(|(_, it)| it.parent == Some(id) && reports(it))
    }
}
