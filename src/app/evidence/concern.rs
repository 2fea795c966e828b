//! What a test asks of its cell.

use std::slice;

use super::{Inquiry, Moment};
use crate::app::recording::{CallId, Expression, Form, ObjectId, Operator, Tested, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    /// Whether the cell is on the grid.
    Edge,
    /// What the maze holds there.
    Symbol,
    /// What this other grid or collection, or the cell's own object, has noted of it.
    Note(ObjectId),
    /// Whatever this call of the program's own function returns.
    Call(CallId),
    Other,
}

impl Inquiry<'_> {
    pub fn concern(self, tested: Tested) -> Concern {
        let (moment, test) = (self.recording.after(tested.step), self.expression_of(tested));
        if matches!(test.form, Form::Call(_))
            && moment.value(test).is_none()
            && let Some(call) = self.recording.calls_just_made(tested.step).next()
        {
            return Concern::Call(call);
        }
        let operands =
            if test.operator().is_some() { &test.parts[..] } else { slice::from_ref(test) };
        // What was read at an earlier cell is a value that is carried along, and not a look.
        let visits = &self.search.walk.visits;
        let earlier = &visits[..visits.partition_point(|it| it.step < tested.step)];
        let since = earlier.iter().nth_back(1).map_or(0, |it| it.step);
        let copies = operands.iter().flat_map(|it| moment.term(it).copies());
        let mut fresh = copies.filter(|term| term.moment.step >= since);
        let store = fresh.find_map(|term| self.store_read_by(term.moment, term.expression));
        let is_lookup = test.operator().is_some_and(Operator::is_membership);
        match store.or(tested.operands[1].object().filter(|_| is_lookup)) {
            _ if store.is_none() && self.limits_a_number(tested) => Concern::Edge,
            Some(grid) if grid == self.search.grid => Concern::Symbol,
            Some(store) => Concern::Note(store),
            None => Concern::Other,
        }
    }

    /// How many cells of the maze a test reads in its own text.
    pub fn cells_read_by(self, tested: Tested) -> usize {
        let moment = self.recording.after(tested.step);
        let is_cell = |it: &&Expression| self.store_read_by(moment, it) == Some(self.search.grid);
        let test = self.expression_of(tested);
        let is_whole = |it: &&Expression| {
            it.form == Form::Index
                && (it.parts[0].form == Form::Index || self.search.flat_width.is_some())
        };
        let own = test.all().filter(is_whole).filter(is_cell).count();
        own.max(usize::from(self.concern(tested) == Concern::Symbol))
    }

    /// Whether a test looks at values itself, and does not only ask a function.
    pub fn is_direct(self, tested: Tested) -> bool {
        !matches!(self.concern(tested), Concern::Call(_))
    }

    /// Such as `row < 9` or `row in range(9)`.
    pub(super) fn limits_a_number(self, tested: Tested) -> bool {
        let test = self.expression_of(tested);
        let is_range = test.parts.last().is_some_and(|it| matches!(it.form, Form::Call(_)));
        let limits = |it: Operator| it.is_order() || (it.is_membership() && is_range);
        tested.operands[0].number().is_some() && test.operator().is_some_and(limits)
    }

    /// The grid, the map or the cell's object that an expression reads one cell of.
    fn store_read_by(self, moment: Moment<'_>, read: &Expression) -> Option<ObjectId> {
        let object = |it: &Expression| moment.value(it)?.object();
        match (read.form, &read.parts[..]) {
            // A constant key picks a part of an entry, as in `moves[d][0]` or `top["row"]`.
            (Form::Index, [Expression { form: Form::Index, parts }, col]) => object(parts.first()?)
                .filter(|&it| it == self.search.grid || col.constant().is_none()),
            (Form::Index, [map, key]) if moment.number(key).is_none() => {
                object(map).filter(|_| key.constant().is_none())
            }
            (Form::Index, _) => self.flat_read(moment, read).map(|(list, _)| list),
            (Form::Field(_) | Form::Call(_), [cell]) if moment.number(read).is_none() => {
                let is_flag = moment.value(read).is_some_and(|it| it.object().is_none());
                let is_cell = |&id: &ObjectId| moment.position_in(Value::of_object(id)).is_some();
                object(cell)
                    .filter(|id| is_flag && is_cell(id))
                    .or_else(|| self.store_read_by(moment, cell))
            }
            _ => None,
        }
    }
}
