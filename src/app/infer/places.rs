//! Reads a position out of a value: a pair, an object, some arguments, a string or one number.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{
    app::recording::{Access, Act, CallId, Kind, Memory, ObjectId, Owner, Recording, Value},
    engine::Position,
};

/// A longer list is a row or a path, and not a record such as `[row, col, steps]`.
const LONGEST_RECORD: usize = 6;
/// These keep the number of decodings small, however large the program's objects are.
const MOST_PARTS: usize = 40;
const MOST_HOLDERS: usize = 48;
/// A position lies at most this deep, as it does in an argument's path's last node's pair.
const DEEPEST: usize = 4;

/// Something that has parts.
#[derive(Clone, Copy, Debug)]
pub enum Holder {
    Value(Value),
    /// A call's arguments, as they were given.
    Arguments(CallId),
    /// A call's parameters and local variables, as they are now.
    Locals(CallId),
    Globals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Item(usize),
    Last,
    Named(Value),
}

/// Where a position lies in a holder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Decoding {
    way: Vec<Part>,
    numbers: Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Numbers {
    Pair(Part, Part),
    /// The holder is one number, which counts the cells of a grid this wide.
    Counted(i32),
}

impl Decoding {
    pub fn is_pair(&self) -> bool {
        self.width().is_none()
    }

    /// The width of the grid whose cells it counts, if it reads one number.
    pub fn width(&self) -> Option<i32> {
        if let Numbers::Counted(width) = self.numbers { Some(width) } else { None }
    }
}

pub struct Places<'a> {
    pub recording: &'a Recording,
    pub cell_objects: &'a HashMap<ObjectId, (ObjectId, Position)>,
    /// What a program may multiply a row by, to make one number of a position.
    pub widths: Vec<i32>,
}

impl Places<'_> {
    pub fn decode(&self, decoding: &Decoding, holder: Holder, step: u32) -> Option<Position> {
        let inner = |holder, &part| self.part(holder, part, step).map(Holder::Value);
        let holder = decoding.way.iter().try_fold(holder, inner)?;
        let number = |part| self.part(holder, part, step)?.number();
        match (decoding.numbers, holder) {
            (Numbers::Pair(row, col), _) => Some(Position::new(number(row)?, number(col)?)),
            (Numbers::Counted(width), Holder::Value(value)) => {
                value.number().map(|number| Position::new(number / width, number % width))
            }
            (Numbers::Counted(_), _) => None,
        }
    }

    /// Each way to read a position out of `holder`. Pairs come before single numbers, shallow ones
    /// before deep ones, and a row before its column.
    pub fn decodings(&self, holder: Holder, step: u32) -> Vec<Decoding> {
        let (mut holders, mut found) = (vec![(Vec::new(), holder)], Vec::new());
        for index in 0..MOST_HOLDERS {
            let Some((way, holder)) = holders.get(index).cloned() else { break };
            let decoding = |numbers| Decoding { way: way.clone(), numbers };
            if matches!(holder, Holder::Value(value) if value.number().is_some()) {
                found.extend(self.widths.iter().map(|&width| decoding(Numbers::Counted(width))));
            }
            let parts = self.parts(holder, step);
            let (numbers, others): (Vec<_>, Vec<_>) = parts
                .into_iter()
                .partition(|&(part, value)| part != Part::Last && value.number().is_some());
            for (&(one, _), &(other, _)) in numbers.iter().tuple_combinations() {
                found.extend([Numbers::Pair(one, other), Numbers::Pair(other, one)].map(decoding));
            }
            let deeper = others.into_iter().chain(numbers).filter(|_| way.len() < DEEPEST);
            holders.extend(
                deeper.map(|(part, value)| ([&way[..], &[part]].concat(), Holder::Value(value))),
            );
        }
        found.sort_by_key(|decoding| !decoding.is_pair());
        found
    }

    fn parts(&self, holder: Holder, step: u32) -> Vec<(Part, Value)> {
        let memory = &self.recording.memory;
        let items = |count| (0..count).map(Part::Item);
        let names = |owner| memory.entries(owner, step).map(|(name, _)| Part::Named(name));
        let arguments = |id| items(self.recording.arguments(id).len());
        let parts: Vec<Part> = match holder {
            Holder::Arguments(id) => arguments(id).collect(),
            Holder::Locals(id) => arguments(id).chain(names(Owner::call(id))).collect(),
            Holder::Globals => names(Owner::GLOBALS).collect(),
            Holder::Value(value) => match value.object().zip(memory.kind(value)) {
                Some((id, _)) if self.cell_objects.contains_key(&id) => items(2).collect(),
                Some((id, Kind::List)) => {
                    let is_record = memory.len(id, step) <= LONGEST_RECORD
                        && memory.items(id, step).any(|item| memory.kind(item) != Some(Kind::List));
                    items(LONGEST_RECORD).filter(|_| is_record).chain([Part::Last]).collect()
                }
                Some((id, Kind::Object | Kind::Map)) => names(Owner::object(id))
                    .take(MOST_PARTS)
                    .filter(|name| matches!(name, Part::Named(name) if memory.literals.text(*name).is_some()))
                    .collect(),
                _ => items(LONGEST_RECORD).chain([Part::Last]).collect(),
            },
        };
        // A node's link to another node leads to the position of its parent.
        let class = |value: Value| {
            let object = memory.object(value.object()?)?;
            (object.kind == Kind::Object).then_some(object.type_name)
        };
        let own_class = if let Holder::Value(value) = holder { class(value) } else { None };
        let parts = parts.into_iter().filter_map(|it| Some((it, self.part(holder, it, step)?)));
        let parts = parts.filter(|&(_, value)| own_class.is_none() || class(value) != own_class);
        parts.take(MOST_PARTS).collect()
    }

    fn part(&self, holder: Holder, part: Part, step: u32) -> Option<Value> {
        let (recording, memory) = (self.recording, &self.recording.memory);
        let get =
            |owner, name| Some(memory.get(owner, name, step)).filter(|&it| it != Value::ABSENT);
        match (holder, part) {
            (Holder::Arguments(id), Part::Item(index)) => {
                recording.arguments(id).get(index).copied()
            }
            (Holder::Locals(id), Part::Item(index)) => {
                let parameter = recording.function_of(id).parameters.get(index)?;
                let assigned = memory
                    .entries(Owner::call(id), step)
                    .find(|&(name, _)| memory.literals.text(name) == Some(parameter));
                assigned.map(|(_, value)| value).or(recording.arguments(id).get(index).copied())
            }
            (Holder::Locals(id), Part::Named(name)) => get(Owner::call(id), name),
            (Holder::Globals, Part::Named(name)) => get(Owner::GLOBALS, name),
            (Holder::Value(value), Part::Named(name)) => get(Owner::object(value.object()?), name),
            (Holder::Value(value), Part::Last) => match value.object() {
                Some(list) => memory.items(list, step).next_back(),
                None => memory.parts(value, step, usize::MAX).pop(),
            },
            (Holder::Value(value), Part::Item(index)) => self.item(value, index, step),
            _ => None,
        }
    }

    fn item(&self, value: Value, index: usize, step: u32) -> Option<Value> {
        let memory = &self.recording.memory;
        let cell = match (value.object(), memory.literals.text(value)) {
            (Some(id), _) => match self.cell_objects.get(&id) {
                Some(&(_, cell)) => cell,
                None => return memory.item(id, index, step),
            },
            (_, Some(text)) => position_in(text)?,
            _ => return memory.parts(value, step, index + 1).get(index).copied(),
        };
        [cell.row, cell.col].get(index).map(|&number| Value::small(number))
    }
}

/// What an access asks a collection for. In a list it comes in a tuple, to tell it from an index.
pub fn sought(memory: &Memory, access: Access) -> Option<Value> {
    let Act::Test(key) = access.act else { return None };
    if memory.is_list(access.object) { memory.parts(key, access.step, 1).pop() } else { Some(key) }
}

/// A value that is just two numbers.
pub fn pair(memory: &Memory, value: Value, step: u32) -> Option<Position> {
    let [row, col] = memory.parts(value, step, 3).try_into().ok()?;
    Some(Position::new(row.number()?, col.number()?))
}

/// The two numbers in a key such as `3,4`.
fn position_in(text: &str) -> Option<Position> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    let (row, col) = words.filter_map(|word| word.parse::<i16>().ok()).collect_tuple()?;
    Some(Position::new(row.into(), col.into()))
}
