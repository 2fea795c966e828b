//! Which cell a test is about, and what it asks of that cell.

use itertools::Itertools;

use super::Moment;
use crate::{
    app::{
        infer::FoundSearch,
        model::WalkEvent,
        recording::{
            Access, Act, CallId, Expression, Form, ObjectId, Operator, Recording, Tested, Value,
        },
    },
    engine::Position,
};

/// The first few moves are enough to show whether the program writes the row first.
const MOVES_SAMPLED: usize = 16;

/// One search, and the run that it is part of.
#[derive(Clone, Copy, Debug)]
pub struct Evidence<'a> {
    pub recording: &'a Recording,
    pub search: &'a FoundSearch,
    /// Whether its arguments and tuples have the column first.
    is_column_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    /// Whether the cell is on the grid.
    Edge,
    /// What the maze holds there.
    Symbol,
    /// What another grid, a collection or the cell's own object has noted of it.
    Note(ObjectId),
    /// Whatever this call of the program's own function returns.
    Call(CallId),
    Other,
}

/// Two expressions that stand side by side, and the grid if they index one.
type Pair<'a> = ([&'a Expression; 2], Option<&'a Expression>);

impl<'a> Evidence<'a> {
    pub fn new(recording: &'a Recording, search: &'a FoundSearch) -> Self {
        let mut evidence = Self { recording, search, is_column_first: false };
        let mut votes = 0;
        for visit in search.walk.visits.iter().take(MOVES_SAMPLED) {
            let moment = Moment::after(recording, visit.chosen);
            for cell in moment
                .statement()
                .and_then(|it| it.value.as_ref())
                .into_iter()
                .flat_map(|it| evidence.cells_in(moment, it))
                .collect_vec()
            {
                votes += i32::from(cell == swapped(visit.cell)) - i32::from(cell == visit.cell);
            }
        }
        evidence.is_column_first = votes > 0 || (votes == 0 && search.is_transposed);
        evidence
    }

    /// The cell that two numbers stand for in the program's arguments and tuples.
    pub fn oriented(self, pair: Position) -> Position {
        if self.is_column_first { swapped(pair) } else { pair }
    }

    pub fn expression_of(self, tested: Tested) -> &'a Expression {
        &self.recording.code.test(tested.test()).expression
    }

    /// The walk's last event up to and including `step`.
    pub fn event_at(self, step: u32) -> Option<WalkEvent> {
        let events = &self.search.walk.events;
        events[..events.partition_point(|event| event.step <= step)].last().copied()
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
            self.event_at(tested.step).is_none_or(|event| distance(event.cell, cell) <= 2)
                || self.event_at(tested.step + 1).is_some_and(|event| event.cell == cell)
        };
        let is_search = move |tested: &Tested| matches!(self.concern(*tested), Concern::Call(id) if self.recording.function_of(id).is_recursive);
        let tests = self.recording.tested_during(first, last).iter().copied().filter(is_close);
        tests.filter(move |&tested| self.subject(tested) == Some(cell) && !is_search(&tested))
    }

    /// The cell that a test names, or that the code after it would go on to use.
    pub fn subject(self, tested: Tested) -> Option<Position> {
        let (moment, expression) =
            (Moment::after(self.recording, tested.step), self.expression_of(tested));
        let defined = || {
            let sources = expression.all().filter(|it| matches!(it.form, Form::Local(_)));
            let sources = sources.filter_map(|it| moment.term(it).copies().nth(1));
            sources
                .flat_map(|it| {
                    self.cells_in(it.moment, it.expression)
                        .chain(self.joined_cell(it.moment, it.expression))
                })
                .collect_vec()
        };
        let mut cells = self.cells_in(moment, expression).collect_vec();
        if cells.is_empty() && self.is_edge_test(tested) {
            cells = self.cells_guarded_by(tested);
        } else if cells.is_empty() && tested.operands.iter().any(|it| it.number().is_none())
            || cells.is_empty() && self.concern(tested) != Concern::Other
        {
            cells = self.joined_cell(moment, expression).into_iter().chain(defined()).collect();
        }
        let here = self
            .event_at(tested.step)
            .map_or([self.search.start; 2], |it| [it.cell, it.walker.unwrap_or(it.cell)]);
        let is_near = |cell: &&Position| here.iter().any(|&here| distance(here, **cell) <= 1);
        cells.iter().find(is_near).or(cells.first()).copied()
    }

    pub fn concern(self, tested: Tested) -> Concern {
        let (moment, expression) =
            (Moment::after(self.recording, tested.step), self.expression_of(tested));
        let compares = matches!(expression.form, Form::Operation(_));
        let call = self.recording.calls_just_made(tested.step).next();
        if let (Form::Call(_), Some(call)) = (expression.form, call)
            && moment.value(expression).is_none()
        {
            return Concern::Call(call);
        }
        let operands =
            if compares { &expression.parts[..] } else { std::slice::from_ref(expression) };
        let copies = operands.iter().flat_map(|operand| moment.term(operand).copies());
        // What was read at an earlier cell is a value that is carried along, and not a look.
        let visits = &self.search.walk.visits;
        let since = visits[..visits.partition_point(|it| it.step < tested.step)]
            .iter()
            .nth_back(1)
            .map(|it| it.step);
        let store = copies
            .filter(|term| Some(term.moment.step) >= since)
            .find_map(|term| self.store_read_by(term.moment, term.expression));
        let collection = tested.operands[1]
            .object()
            .filter(|_| expression.operator().is_some_and(Operator::is_membership));
        match store.or(collection) {
            _ if store.is_none() && self.is_edge_test(tested) => Concern::Edge,
            Some(grid) if grid == self.search.grid => Concern::Symbol,
            Some(store) => Concern::Note(store),
            None => Concern::Other,
        }
    }

    /// The cell at which an access changes a grid or a collection.
    pub fn cell_changed_by(self, access: Access) -> Option<Position> {
        let position = |value: Value| {
            let pairs = Moment::after(self.recording, access.step).positions_in(value);
            pairs.first().map(|&pair| self.oriented(pair))
        };
        match access.act {
            Act::Write(index, _) => Some(self.search.turned(index.position())),
            Act::Put(key, _) => position(key).or_else(|| {
                position(Value::of_object(access.object))
                    .filter(|_| self.recording.memory.literals.text(key).is_some())
            }),
            Act::Add(value) | Act::Remove(value) => position(value),
            Act::Read(_) | Act::Test(_) => None,
        }
    }

    /// If `step` lies in a function that only helps, this is the step of the search that called it.
    pub fn site(self, mut step: u32) -> u32 {
        let (recording, root) = (self.recording, self.search.root_call);
        for call in recording.callers(recording.call_at(step)) {
            let is_own = call == root || recording.function_of(call).is_recursive;
            if (is_own && step > recording.call(call).first)
                || call <= root
                || recording.call(root).last < step
            {
                break;
            }
            step = recording.calling_step(call);
        }
        step
    }

    /// The cells that an expression names, by two indices, by two arguments or as one value.
    pub fn cells_in(
        self,
        moment: Moment<'a>,
        expression: &'a Expression,
    ) -> impl Iterator<Item = Position> {
        let mut pairs = pairs_in(expression).collect_vec();
        pairs.sort_by_key(|(_, grid)| grid.is_none());
        let is_place = |it: &&Expression| it.name().is_some() || it.form == Form::Index;
        // In `here.row`, only the row is meant, and it may be on its way to another cell's.
        let is_coordinate = move |it: &Expression| moment.number(it).is_some();
        let wholes = wholes(expression, is_coordinate)
            .into_iter()
            .filter(is_place)
            .filter_map(move |it| moment.value(it));
        let is_small = move |&value: &Value| {
            self.recording.memory.width(value, moment.as_of).is_none_or(|length| length <= 3)
        };
        let held = wholes
            .filter(is_small)
            .flat_map(move |value| moment.positions_in(value))
            .map(move |pair| self.oriented(pair));
        pairs.into_iter().filter_map(move |pair| self.cell_of(moment, pair)).chain(held)
    }

    fn cell_of(self, moment: Moment<'_>, ([first, second], grid): Pair<'_>) -> Option<Position> {
        let pair = Position::new(moment.number(first)?, moment.number(second)?);
        Some(if grid.is_some() { self.search.turned(pair) } else { self.oriented(pair) })
    }

    /// A key such as `row + "," + col` or `row * 100 + col` is about the cell whose numbers it joins.
    fn joined_cell(self, moment: Moment<'a>, expression: &'a Expression) -> Option<Position> {
        let keys = expression
            .all()
            .filter(|it| matches!(it.form, Form::Operation(Operator::Add) | Form::Other));
        let places = keys
            .take(1)
            .flat_map(|key| wholes(key, |it| !matches!(it.form, Form::Operation(_) | Form::Other)))
            .collect_vec();
        let leaves = places
            .into_iter()
            .flat_map(|it| &it.parts)
            .filter(|it| it.constant().is_none() && it.operator().is_none());
        let (first, second) = leaves.filter_map(|it| moment.number(it)).collect_tuple()?;
        Some(self.oriented(Position::new(first, second)))
    }

    fn is_edge_test(self, tested: Tested) -> bool {
        let expression = self.expression_of(tested);
        let is_range = |it: Operator| {
            it.is_membership()
                && matches!(expression.parts.last().map(|it| it.form), Some(Form::Call(_)))
        };
        tested.operands[0].number().is_some()
            && expression.operator().is_some_and(|it| it.is_order() || is_range(it))
    }

    /// A test of one coordinate is about the next position in the code that uses its variable. In
    /// a helper that has none, it is about the helper's arguments.
    fn cells_guarded_by(self, tested: Tested) -> Vec<Position> {
        let (recording, code) = (self.recording, &self.recording.code);
        let (moment, own) =
            (Moment::after(recording, tested.step), code.test(tested.test()).statement);
        let is_number = |it: &&Expression| moment.number(it).is_some();
        let variables = self
            .expression_of(tested)
            .all()
            .filter(|it| {
                it.name().is_some() || it.form == Form::Index || matches!(it.form, Form::Call(_))
            })
            .filter(is_number)
            .collect_vec();
        let uses_one = |(pair, _): &Pair<'_>| {
            pair.iter().flat_map(|it| it.all()).any(|it| variables.contains(&it))
        };
        let later = code
            .numbered()
            .skip(own as usize)
            .take_while(|&(id, _)| code.function_of(id) == code.function_of(own));
        let pairs = later.flat_map(|(_, statement)| {
            statement.value.iter().chain(&statement.targets).flat_map(pairs_in)
        });
        let guarded = pairs.filter(uses_one).find_map(|pair| self.cell_of(moment, pair));
        let held = || {
            variables
                .iter()
                .filter_map(|it| moment.value(it.parts.first()?))
                .flat_map(|it| moment.positions_in(it))
                .collect_vec()
        };
        let given = || {
            let numbers = recording
                .arguments(recording.call_at(tested.step))
                .iter()
                .filter_map(|it| it.number());
            let is_compared = |pair: &Position| {
                tested
                    .operands
                    .iter()
                    .any(|it| [Some(pair.row), Some(pair.col)].contains(&it.number()))
            };
            numbers
                .tuple_windows()
                .map(|(first, second)| Position::new(first, second))
                .filter(is_compared)
        };
        guarded.map_or_else(
            || held().into_iter().chain(given()).map(|pair| self.oriented(pair)).collect(),
            |cell| vec![cell],
        )
    }

    /// The grid, the map or the cell's object that an expression reads one cell of.
    fn store_read_by(self, moment: Moment<'_>, read: &Expression) -> Option<ObjectId> {
        let object = |it: &Expression| moment.value(it)?.object();
        match (read.form, &read.parts[..]) {
            (Form::Index, [row, _])
                if row.form == Form::Index
                    && moment.value(row).is_none_or(|row| {
                        moment.recording.memory.literals.text(row).is_some()
                            || row.object().is_some()
                    }) =>
            {
                object(row.parts.first()?).filter(|&grid| {
                    grid == self.search.grid
                        || self
                            .cell_of(
                                moment,
                                ([row.parts.get(1).unwrap_or(row), &read.parts[1]], Some(row)),
                            )
                            .is_some_and(|_| read.parts[1].constant().is_none())
                })
            }
            (Form::Index, [map, key]) if moment.number(key).is_none() && key.constant().is_none() => object(map),
            (Form::Field(_) | Form::Call(_), [cell]) if moment.number(read).is_none() => {
                object(cell)
                    .filter(|&id| {
                        !moment.positions_in(Value::of_object(id)).is_empty()
                            && moment.value(read).is_some_and(|it| it.object().is_none())
                    })
                    .or_else(|| self.store_read_by(moment, cell))
            }
            _ => None,
        }
    }
}

/// Every two indices, arguments or items that stand side by side in an expression.
pub fn pairs_in(expression: &Expression) -> impl Iterator<Item = Pair<'_>> {
    expression.all().flat_map(|it| match (it.form, &it.parts[..]) {
        (Form::Index, [row, col]) if row.form == Form::Index => {
            row.parts.get(1).map(|key| ([key, col], row.parts.first())).into_iter().collect_vec()
        }
        (Form::List(_) | Form::Call(_), parts) => {
            parts.iter().tuple_windows().map(|(first, second)| ([first, second], None)).collect()
        }
        _ => Vec::new(),
    })
}

/// An expression and those inside it, leaving out each that `is_left_out` with all that it holds.
fn wholes(
    expression: &Expression,
    is_left_out: impl Fn(&Expression) -> bool + Copy,
) -> Vec<&Expression> {
    if is_left_out(expression) {
        return Vec::new();
    }
    let inner = expression.parts.iter().flat_map(|part| wholes(part, is_left_out));
    [expression].into_iter().chain(inner).collect()
}

fn swapped(cell: Position) -> Position {
    Position::new(cell.col, cell.row)
}

fn distance(one: Position, other: Position) -> u32 {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}
