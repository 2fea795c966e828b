//! The cells that an expression or an access names.

use itertools::Itertools;

use super::{Inquiry, Moment};
use crate::{
    app::recording::{Access, Act, Expression, Form, ObjectId, Operator, Value},
    engine::Position,
};

/// A longer list than this is no position, even with a count or a cost beside it.
const LONGEST_POSITION: usize = 3;

/// Two expressions that stand side by side.
#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    pub sides: [&'a Expression; 2],
    /// The grid, if they are its indices.
    pub grid: Option<&'a Expression>,
    /// Whether there is nothing else beside them.
    pub is_whole: bool,
}

/// Every two indices, arguments or items that stand side by side in an expression.
pub fn pairs_in(expression: &Expression) -> impl Iterator<Item = Pair<'_>> {
    expression.all().flat_map(|it| match (it.form, &it.parts[..]) {
        (Form::Index, [Expression { form: Form::Index, parts }, col]) => {
            Vec::from_iter(parts.get(1).map(|row| Pair {
                sides: [row, col],
                grid: parts.first(),
                is_whole: true,
            }))
        }
        (Form::List(_) | Form::Call(_), parts) => parts
            .iter()
            .tuple_windows::<(_, _)>()
            .map(|sides| Pair { sides: sides.into(), grid: None, is_whole: parts.len() == 2 })
            .collect(),
        _ => Vec::new(),
    })
}

impl Inquiry<'_> {
    /// The cells that an expression names: by two indices, by two arguments, or as one value.
    pub fn cells_in(self, moment: Moment<'_>, expression: &Expression) -> Vec<Position> {
        let pairs = pairs_in(expression).sorted_by_key(|pair| pair.grid.is_none());
        let values = whole_values(moment, expression).into_iter();
        let held = values.filter_map(|value| self.cell_held_by(moment, value));
        let flat = expression.all().filter_map(|it| Some(self.flat_read(moment, it)?.1));
        flat.chain(pairs.filter_map(|pair| self.cell_of(moment, pair))).chain(held).collect()
    }

    /// The list and the cell of an expression such as `seen[place]`, where the grid is flat.
    pub(super) fn flat_read(
        self,
        moment: Moment<'_>,
        read: &Expression,
    ) -> Option<(ObjectId, Position)> {
        let memory = &self.recording.memory;
        let (Form::Index, [list, place], Some(_)) =
            (read.form, &read.parts[..], self.search.flat_width)
        else {
            return None;
        };
        let list = memory.as_list(moment.value(list)?)?;
        Some((list, self.search.cell_of_flat(memory, list, moment.number(place)?)?))
    }

    /// The cell that a small tuple, array or object stands for.
    pub fn cell_held_by(self, moment: Moment<'_>, value: Value) -> Option<Position> {
        let length = self.recording.memory.width(value, moment.as_of);
        let pair = moment.position_in(value).filter(|_| length <= Some(LONGEST_POSITION))?;
        Some(self.oriented(pair))
    }

    /// The cell at which an access changes a grid, a collection or a cell's own object.
    pub fn cell_changed_by(self, access: Access) -> Option<Position> {
        let moment = self.recording.after(access.step);
        let cell = |value: Value| Some(self.oriented(moment.position_in(value)?));
        match access.act {
            Act::Write(index, _) => Some(self.search.turned(index.position())),
            Act::Put(key, _) if self.recording.memory.literals.text(key).is_some() => {
                cell(Value::of_object(access.object))
            }
            Act::Put(key, _) if key.number().is_some() => {
                self.search.cell_of_flat(&self.recording.memory, access.object, key.number()?)
            }
            Act::Put(value, _) | Act::Add(value) | Act::Remove(value) => cell(value),
            Act::Read(_) | Act::Test(_) => None,
        }
    }

    pub(super) fn cell_of(self, moment: Moment<'_>, pair: Pair<'_>) -> Option<Position> {
        let numbers = Position::new(moment.number(pair.sides[0])?, moment.number(pair.sides[1])?);
        Some(if pair.grid.is_some() { self.search.turned(numbers) } else { self.oriented(numbers) })
    }

    /// A key such as `row + "," + col` or `row * 100 + col` names the cell whose numbers it joins.
    pub(super) fn cell_joined_in(self, moment: Moment<'_>, key: &Expression) -> Option<Position> {
        let joins =
            |it: &&Expression| matches!(it.form, Form::Operation(Operator::Add) | Form::Other);
        let numbers = joined_parts(key.all().find(joins)?).into_iter();
        let (first, second) = numbers.filter_map(|it| moment.number(it)).collect_tuple()?;
        Some(self.oriented(Position::new(first, second)))
    }
}

/// The values of the variables and elements in an expression. In `here.row`, only a number is meant.
fn whole_values(moment: Moment<'_>, expression: &Expression) -> Vec<Value> {
    let value = moment.value(expression);
    if value.and_then(Value::number).is_some() {
        return Vec::new();
    }
    let own = value.filter(|_| expression.name().is_some() || expression.form == Form::Index);
    own.into_iter().chain(expression.parts.iter().flat_map(|it| whole_values(moment, it))).collect()
}

fn joined_parts(key: &Expression) -> Vec<&Expression> {
    match key.form {
        Form::Operation(_) | Form::Other => key.parts.iter().flat_map(joined_parts).collect(),
        Form::Constant(_) => Vec::new(),
        _ => vec![key],
    }
}
