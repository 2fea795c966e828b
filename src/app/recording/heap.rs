//! Tracks a program's lists while its recording is read, so that `maze[r]` followed by `[c]` is
//! seen as one access to a cell.

use std::{
    collections::{HashMap, VecDeque},
    mem,
};

use foldhash::fast::RandomState;

use super::{
    Access, Act, Index, ObjectId, Value,
    fields::Parsed,
    flat_texts::FlatTexts,
    memory::{Kind, Memory, Object, Owner, Write},
};

/// A shorter list is taken for a position, and not for a row of a grid.
const NARROWEST_ROW: usize = 3;
/// A shorter list is taken for a record or a table of moves, and not for a grid in one piece.
const SHORTEST_FLAT_GRID: usize = 12;
/// Each letter of such a text costs as much memory as a write.
const LONGEST_FLAT_TEXT: usize = 1 << 18;
/// A list that is made with more items than this is data, and not the start of a stack or a path.
const MOST_FIRST_ITEMS: usize = 2;

#[derive(Debug, Default)]
struct List {
    /// The first item's slot in [`Memory`]. It moves, so that a change at the front writes one slot.
    head: i32,
    items: VecDeque<Value>,
    has_shrunk: bool,
}

#[derive(Debug, Default)]
pub struct Heap {
    pub memory: Memory,
    pub is_python: bool,
    pub step: u32,
    /// What the latest events did, until the builder takes it.
    pub acts: Vec<Access>,
    /// One for each object, in the order of their numbers.
    lists: Vec<Option<List>>,
    /// For each row, the list and the index that it was last put at or taken from.
    rows: HashMap<Value, (ObjectId, i32), RandomState>,
    flat_texts: FlatTexts,
}

impl Heap {
    /// Frees the lists first, since sorting takes memory too.
    pub fn into_memory(self, accesses: &mut [Access]) -> Memory {
        let Self { mut memory, lists, rows, flat_texts, .. } = self;
        drop((lists, rows));
        flat_texts.settle(&mut memory, accesses);
        memory.seal();
        memory
    }

    pub fn write(&mut self, owner: Owner, key: Value, value: Value) {
        self.memory.writes.push(Write { owner, key, step: self.step, value });
    }

    pub fn create(&mut self, object: Object, content: Vec<(Value, Value)>) -> Parsed<()> {
        self.memory.objects.push(object);
        let id = self.memory.objects.len() as ObjectId;
        self.lists.push((object.kind == Kind::List).then(List::default));
        if object.kind == Kind::List {
            let items: Vec<Value> = content.into_iter().map(|(item, _)| item).collect();
            self.splice(id, 0, 0, &items)?;
            let is_position = items.len() > 1 && items.iter().all(|item| item.number().is_some());
            self.acts.retain(|_| items.len() <= MOST_FIRST_ITEMS && !is_position);
        } else {
            for (key, value) in content {
                self.put(id, key, value);
            }
            self.acts.retain(|_| object.kind != Kind::Object);
        }
        Ok(())
    }

    pub fn get(&mut self, target: Value, key: Value) {
        let list = target.object().filter(|&id| self.list(id).is_some());
        let Some(index) = key.number().filter(|_| list.is_some() || target.object().is_none())
        else {
            if let Some(id) = target.object() {
                self.note(id, Act::Test(key));
            }
            return;
        };
        let item =
            |id: ObjectId, index: i32| self.list(id)?.items.get(self.slot(id, index)?).copied();
        match (list, list.and_then(|id| item(id, index)), self.grid_of(target)) {
            (Some(id), Some(row), _)
                if self.is_row(row)
                    && (row.object().is_some() || self.grid_of(target).is_none()) =>
            {
                self.rows.insert(row, (id, index));
            }
            (.., Some((grid, row))) => self.note(grid, Act::Read(Index::new(row, index))),
            (Some(id), None, _) if item(id, 0).is_some_and(|row| self.is_row(row)) => {
                self.note(id, Act::Read(Index::new(index, Index::UNKNOWN)));
            }
            (Some(id), ..) if self.may_be_flat_grid(id) => self.note(id, Act::Test(key)),
            (None, ..) if self.may_be_flat_text(target) => {
                if let Some(id) = self.flat_texts.stand_in(target, index) {
                    self.note(id, Act::Test(key));
                }
            }
            _ => {}
        }
    }

    pub fn put(&mut self, id: ObjectId, key: Value, value: Value) {
        if !self.memory.is_list(id) {
            self.write(Owner::object(id), key, value);

            let act = if value == Value::ABSENT { Act::Remove(key) } else { Act::Put(key, value) };
            return self.note(id, act);
        }
        let Some(index) = key.number() else { return };
        let grid = self.grid_of(Value::of_object(id));
        if let Some((grid, row)) = grid {
            self.note(grid, Act::Write(Index::new(row, index), value));
        } else if self.may_be_flat_grid(id) && !self.is_row(value) {
            self.note(id, Act::Put(key, value));
        }
        let Some((slot, list)) = self.slot(id, index).zip(self.lists[id as usize - 1].as_mut())
        else {
            return;
        };
        let (old, head) = (mem::replace(&mut list.items[slot], value), list.head);
        self.write(Owner::object(id), Value::small(head + slot as i32), value);

        if grid.is_none() {
            self.place_row(id, slot, value);
            self.compare_rows(id, index, old, value);
        }
    }

    /// Puts `items` in the place of `count` items from index `at` on.
    pub fn splice(&mut self, id: ObjectId, at: usize, count: usize, items: &[Value]) -> Parsed<()> {
        let list = self.lists[id as usize - 1].as_mut().ok_or("only a list can be spliced")?;
        let end = at.saturating_add(count);
        let after = list.items.len().checked_sub(end).ok_or("the splice is out of range")?;
        let removed: Vec<Value> = list.items.drain(at..end).collect();
        list.items.rotate_left(at);
        list.items.extend(items);
        list.items.rotate_right(at + items.len());
        list.has_shrunk |= count > items.len();
        // Only the slots on the shorter side of the change move.
        let moved = if at < after {
            list.head += count as i32 - items.len() as i32;
            0..at + items.len()
        } else {
            at..list.items.len()
        };
        let (owner, step) = (Owner::object(id), self.step);
        let slots = moved.map(|slot| (Value::small(list.head + slot as i32), list.items[slot]));
        let head = (at < after).then_some((Value::HEAD, Value::small(list.head)));
        let changes =
            slots.chain(head).chain([(Value::LENGTH, Value::small(list.items.len() as i32))]);
        self.memory.writes.extend(changes.map(|(key, value)| Write { owner, key, step, value }));
        self.note_changes(id, &removed, items);
        for (slot, &item) in (at..).zip(items) {
            self.place_row(id, slot, item);
        }
        Ok(())
    }

    /// An item that only moves, as in a heap, is neither removed nor added.
    fn note_changes(&mut self, id: ObjectId, removed: &[Value], added: &[Value]) {
        let mut balance: HashMap<Value, i32> = HashMap::new();
        if !removed.is_empty() && !added.is_empty() {
            let changes =
                removed.iter().map(|&item| (item, -1)).chain(added.iter().map(|&item| (item, 1)));
            changes.for_each(|(item, change)| *balance.entry(item).or_default() += change);
        }
        for &item in removed.iter().filter(|item| balance.get(item).is_none_or(|&net| net < 0)) {
            self.note(id, Act::Remove(item));
        }
        for &item in added.iter().filter(|item| balance.get(item).is_none_or(|&net| net > 0)) {
            self.note(id, Act::Add(item));
        }
    }

    /// A row that is a string is marked by replacing it with one that differs in a letter.
    fn compare_rows(&mut self, grid: ObjectId, row: i32, old: Value, new: Value) {
        let Some((old, new)) = self.memory.literals.text(old).zip(self.memory.literals.text(new))
        else {
            return;
        };
        let mut changes =
            (0..).zip(old.chars().zip(new.chars())).filter(|(_, (old, new))| old != new);
        if let (Some((col, (_, letter))), None) = (changes.next(), changes.next()) {
            let value = self.memory.literals.intern_text(&letter.to_string());
            self.note(grid, Act::Write(Index::new(row, col), value));
        }
    }

    fn list(&self, id: ObjectId) -> Option<&List> {
        self.lists[id as usize - 1].as_ref()
    }

    fn note(&mut self, object: ObjectId, act: Act) {
        self.acts.push(Access { step: self.step, object, act });
    }

    fn place_row(&mut self, grid: ObjectId, slot: usize, row: Value) {
        if self.is_row(row) {
            self.rows.insert(row, (grid, slot as i32));
        }
    }

    fn is_row(&self, value: Value) -> bool {
        let length = value.object().and_then(|id| self.list(id)).map(|list| list.items.len());
        length
            .or_else(|| self.memory.literals.text(value).map(str::len))
            .is_some_and(|length| length >= NARROWEST_ROW)
    }

    /// Such a list is noted as a map from its indices would be.
    fn may_be_flat_grid(&self, id: ObjectId) -> bool {
        self.list(id).is_some_and(|list| {
            list.items.len() >= SHORTEST_FLAT_GRID
                && !list.has_shrunk
                && self.memory.kind(list.items[0]) != Some(Kind::List)
        })
    }

    fn may_be_flat_text(&self, value: Value) -> bool {
        self.memory
            .literals
            .text(value)
            .is_some_and(|it| (SHORTEST_FLAT_GRID..=LONGEST_FLAT_TEXT).contains(&it.len()))
    }

    /// The grid that `row` is a row of, and its index. A list that has shrunk is a stack or a queue.
    fn grid_of(&self, row: Value) -> Option<(ObjectId, i32)> {
        let holds_lists = row
            .object()
            .and_then(|id| self.list(id)?.items.front())
            .is_some_and(|&first| first.object().is_some() && self.is_row(first));
        let is_grid =
            |(grid, _): &(ObjectId, i32)| self.list(*grid).is_some_and(|list| !list.has_shrunk);
        self.rows.get(&row).copied().filter(is_grid).filter(|_| !holds_lists)
    }

    fn slot(&self, id: ObjectId, index: i32) -> Option<usize> {
        let length = self.list(id)?.items.len() as i32;
        let slot = if index < 0 && self.is_python { index + length } else { index };
        (0..length).contains(&slot).then_some(slot as usize)
    }
}
