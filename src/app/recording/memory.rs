//! Every value that every variable, field and element has held.
//!
//! The writes are sorted by their place and then their time, so the state at any step is a binary
//! search away, and a seek costs nothing.

use std::{collections::HashMap, iter};

use itertools::Itertools;
use serde::Deserialize;

use super::value::{Literal, Literals, ObjectId, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    List,
    Set,
    Map,
    Object,
}

#[derive(Clone, Copy, Debug)]
pub struct Object {
    pub kind: Kind,
    pub type_name: Value,
}

/// A call, an object or the global scope: whatever a variable, a field or an element belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Owner(u32);

impl Owner {
    pub const GLOBALS: Self = Self(0);
    const FIRST_CALL: u32 = 1 << 31;

    pub fn object(id: ObjectId) -> Self {
        Self(id)
    }

    pub fn call(index: u32) -> Self {
        Self(Self::FIRST_CALL | index)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub owner: Owner,
    pub key: Value,
    pub step: u32,
    pub value: Value,
}

#[derive(Debug, Default)]
pub struct Memory {
    pub literals: Literals,
    pub(super) objects: Vec<Object>,
    pub(super) writes: Vec<Write>,
    /// The list of the letters of each text that may be a grid.
    pub(super) letters: HashMap<Value, ObjectId>,
}

/// How much of a collection its description shows.
const ITEMS_SHOWN: usize = 12;

impl Memory {
    /// Sorts the writes. Every query needs this to have been done.
    pub(super) fn seal(&mut self) {
        self.writes.sort_by_key(|write| (write.owner, write.key));
    }

    pub fn object(&self, id: ObjectId) -> Option<Object> {
        self.objects.get(id.checked_sub(1)? as usize).copied()
    }

    pub fn object_ids(&self) -> impl Iterator<Item = ObjectId> + use<> {
        1..=self.objects.len() as ObjectId
    }

    pub fn kind(&self, value: Value) -> Option<Kind> {
        Some(self.object(value.object()?)?.kind)
    }

    pub fn is_list(&self, id: ObjectId) -> bool {
        self.kind(Value::of_object(id)) == Some(Kind::List)
    }

    /// The list that a value is, or that stands for it if it is a text.
    pub fn as_list(&self, value: Value) -> Option<ObjectId> {
        let list = value.object().filter(|&id| self.is_list(id));
        list.or_else(|| self.letters.get(&value).copied())
    }

    /// What a place holds once `step` has run.
    pub fn get(&self, owner: Owner, key: Value, step: u32) -> Value {
        self.last_write(owner, key, step).map_or(Value::ABSENT, |write| write.value)
    }

    /// The last write to a place up to and including `step`.
    pub fn last_write(&self, owner: Owner, key: Value, step: u32) -> Option<Write> {
        let end = self
            .writes
            .partition_point(|write| (write.owner, write.key, write.step) <= (owner, key, step));
        self.writes[..end].last().copied().filter(|write| (write.owner, write.key) == (owner, key))
    }

    /// Each place's writes, with those of one owner together.
    pub fn histories(&self) -> impl Iterator<Item = &[Write]> {
        self.writes.chunk_by(|one, other| (one.owner, one.key) == (other.owner, other.key))
    }

    /// All of an owner's writes, place by place.
    pub fn writes_of(&self, owner: Owner) -> &[Write] {
        let rest = &self.writes[self.writes.partition_point(|write| write.owner < owner)..];
        &rest[..rest.partition_point(|write| write.owner == owner)]
    }

    /// The keys of anything but a list, each with its value.
    pub fn entries(&self, owner: Owner, step: u32) -> impl Iterator<Item = (Value, Value)> {
        let mut rest = self.writes_of(owner);
        let histories = iter::from_fn(move || {
            let key = rest.first()?.key;
            rest.split_off(..rest.partition_point(|write| write.key == key))
        });
        histories
            .filter_map(move |history| {
                history[..history.partition_point(|write| write.step <= step)].last()
            })
            .filter(|write| write.value != Value::ABSENT)
            .map(|write| (write.key, write.value))
    }

    pub fn len(&self, list: ObjectId, step: u32) -> usize {
        self.get(Owner::object(list), Value::LENGTH, step).number().unwrap_or(0) as usize
    }

    pub fn items(
        &self,
        list: ObjectId,
        step: u32,
    ) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator {
        let owner = Owner::object(list);
        let head = self.get(owner, Value::HEAD, step).number().unwrap_or(0);
        (head..head + self.len(list, step) as i32)
            .map(move |slot| self.get(owner, Value::small(slot), step))
    }

    pub fn item(&self, list: ObjectId, index: usize, step: u32) -> Option<Value> {
        Some(self.get(Owner::object(list), self.item_key(list, index, step)?, step))
    }

    /// The steps at which a list does more than change its length.
    pub fn steps_that_place_items(&self, list: ObjectId) -> impl Iterator<Item = u32> {
        let writes = self.writes_of(Owner::object(list)).iter();
        writes.filter(|it| it.key != Value::LENGTH).map(|it| it.step)
    }

    /// The key under which a list keeps the item at `index`.
    pub fn item_key(&self, list: ObjectId, index: usize, step: u32) -> Option<Value> {
        let head = self.get(Owner::object(list), Value::HEAD, step).number().unwrap_or(0);
        (index < self.len(list, step)).then(|| Value::small(head + index as i32))
    }

    /// The first `most` of a tuple's or a list's elements, or of an object's fields.
    pub fn parts(&self, value: Value, step: u32, most: usize) -> Vec<Value> {
        match (self.literals.get(value), value.object().zip(self.kind(value))) {
            (Some(Literal::Tuple(items)), _) => items.iter().copied().take(most).collect(),
            (_, Some((id, Kind::List))) => self.items(id, step).take(most).collect(),
            (_, Some((id, Kind::Object))) => {
                self.entries(Owner::object(id), step).map(|(_, field)| field).take(most).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A name, or a simple value with no quotes.
    pub fn plain(&self, value: Value) -> String {
        self.literals.text(value).map_or_else(|| self.describe(value, 0, 0), String::from)
    }

    /// A value on one line, looked into `depth` levels deep.
    pub fn describe(&self, value: Value, step: u32, depth: usize) -> String {
        let inner = |&part: &Value| self.describe(part, step, depth - 1);
        match (value, value.number(), self.literals.get(value)) {
            (Value::NULL, ..) => "null".into(),
            (Value::TRUE, ..) => "true".into(),
            (Value::FALSE, ..) => "false".into(),
            (_, Some(number), _) => number.to_string(),
            (.., Some(Literal::Text(text))) => {
                format!("'{}'", text.chars().take(60).collect::<String>().escape_debug())
            }
            (.., Some(Literal::Verbatim(text))) => text.to_string(),
            (.., Some(Literal::Tuple(_))) if depth == 0 => "(…)".into(),
            (.., Some(Literal::Tuple(items))) => format!("({})", joined(items.iter().map(inner))),
            _ => self.describe_object(value, step, depth).unwrap_or_default(),
        }
    }

    fn describe_object(&self, value: Value, step: u32, depth: usize) -> Option<String> {
        let id = value.object()?;
        let Object { kind, type_name } = self.object(id)?;
        let (name, entries) = (self.plain(type_name), self.entries(Owner::object(id), step));
        let width = || self.items(id, step).next().and_then(|row| self.width(row, step));
        let inner = |part: Value| self.describe(part, step, depth - 1);
        let pair = |(key, value)| format!("{}: {}", inner(key), inner(value));
        let field = |(key, value)| format!("{}={}", self.plain(key), inner(value));
        Some(match kind {
            _ if depth == 0 => name,
            Kind::List => match width().filter(|&width| width > 3) {
                Some(width) => format!("{} x {width} grid", self.len(id, step)),
                None => format!("[{}]", joined(self.items(id, step).map(inner))),
            },
            Kind::Set => format!("{{{}}}", joined(entries.map(|(key, _)| inner(key)))),
            Kind::Map => format!("{{{}}}", joined(entries.map(pair))),
            Kind::Object => format!("{name}({})", joined(entries.map(field))),
        })
    }

    /// The length of a list or a string.
    pub fn width(&self, row: Value, step: u32) -> Option<usize> {
        let list = row.object().filter(|&id| self.is_list(id));
        list.map(|id| self.len(id, step)).or_else(|| Some(self.literals.text(row)?.chars().count()))
    }
}

fn joined(mut items: impl Iterator<Item = String>) -> String {
    let shown = items.by_ref().take(ITEMS_SHOWN).join(", ");
    if items.next().is_some() { shown + ", …" } else { shown }
}
