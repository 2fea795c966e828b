//! A text may hold a whole grid, row after row. If the program leaps about in one, it gets a list
//! of its letters, so that it is read like any flat list.

use indexmap::IndexSet;

use super::{
    Access, ObjectId, Value,
    memory::{Kind, Memory, Object, Owner, Write},
};

/// A program that marks such a grid makes a new text at every move.
const MOST_TEXTS: usize = 8;

#[derive(Debug, Default)]
pub struct FlatTexts {
    texts: IndexSet<Value>,
    /// How far a text has been read letter by letter from its beginning, as a line of input is.
    scan: Option<(Value, i32)>,
}

impl FlatTexts {
    /// The number under which to note a read. The recorder numbers its objects from 1 up, so these
    /// count down from the top until they are [settled](Self::settle).
    pub fn stand_in(&mut self, text: Value, index: i32) -> Option<ObjectId> {
        let goes_on = |(scanned, last)| scanned == text && (last..=last + 1).contains(&index);
        self.scan = (index == 0 || self.scan.is_some_and(goes_on)).then_some((text, index));
        if self.scan.is_none() && self.texts.len() < MOST_TEXTS {
            self.texts.insert(text);
        }
        Some(ObjectId::MAX - self.texts.get_index_of(&text)? as ObjectId)
    }

    /// Makes the lists, after all of the program's own objects.
    pub fn settle(self, memory: &mut Memory, accesses: &mut [Access]) {
        let own = memory.objects.len() as ObjectId;
        for access in accesses.iter_mut().filter(|it| it.object > own) {
            access.object = own + 1 + (ObjectId::MAX - access.object);
        }
        for (id, text) in (own + 1..).zip(self.texts) {
            let mut letters = memory.plain(text);
            // Its last row may lack the line break that the others have.
            if letters.contains('\n') && !letters.ends_with('\n') {
                letters.push('\n');
            }
            let length = (Value::LENGTH, Value::small(letters.chars().count() as i32));
            let items = (0..).map(Value::small).zip(letters.chars()).map(|(slot, letter)| {
                (slot, memory.literals.intern_text(letter.encode_utf8(&mut [0; 4])))
            });
            let write = |(key, value)| Write { owner: Owner::object(id), key, step: 0, value };
            memory.writes.extend(items.chain([length]).map(write));
            let type_name = memory.literals.intern_text("text");
            memory.objects.push(Object { kind: Kind::List, type_name });
            memory.letters.insert(text, id);
        }
    }
}
