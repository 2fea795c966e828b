//! A program's values, at four bytes each.

use std::hash::{Hash, Hasher};

use foldhash::fast::RandomState;
use indexmap::{Equivalent, IndexSet};

pub type ObjectId = u32;

/// A small number, an object, or a place in `Literals`. Equal values have equal bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

const PAYLOAD_BITS: u32 = 30;
const PAYLOAD: u32 = (1 << PAYLOAD_BITS) - 1;
const NUMBER: u32 = 0;
const OBJECT: u32 = 1;
const LITERAL: u32 = 2;
const SPECIAL: u32 = 3;

impl Value {
    /// What a variable holds before it is set, and a key after it is dropped.
    pub const ABSENT: Self = Self::tagged(SPECIAL, 0);
    pub const NULL: Self = Self::tagged(SPECIAL, 1);
    pub const FALSE: Self = Self::tagged(SPECIAL, 2);
    pub const TRUE: Self = Self::tagged(SPECIAL, 3);
    /// The keys under which a list keeps its first slot and its length.
    pub(super) const HEAD: Self = Self::tagged(SPECIAL, 4);
    pub(super) const LENGTH: Self = Self::tagged(SPECIAL, 5);

    const fn tagged(tag: u32, payload: u32) -> Self {
        Self(tag << PAYLOAD_BITS | payload & PAYLOAD)
    }

    fn payload(self, tag: u32) -> Option<u32> {
        (self.0 >> PAYLOAD_BITS == tag).then_some(self.0 & PAYLOAD)
    }

    /// Keeps the low 30 bits.
    pub const fn small(number: i32) -> Self {
        Self::tagged(NUMBER, number.cast_unsigned())
    }

    pub fn if_small(number: i64) -> Option<Self> {
        Some(Self::small(number as i32)).filter(|it| it.number().map(i64::from) == Some(number))
    }

    pub const fn of_object(id: ObjectId) -> Self {
        Self::tagged(OBJECT, id)
    }

    pub fn number(self) -> Option<i32> {
        let spare = u32::BITS - PAYLOAD_BITS;
        self.payload(NUMBER).map(|bits| (bits << spare).cast_signed() >> spare)
    }

    pub fn object(self) -> Option<ObjectId> {
        self.payload(OBJECT)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Text(Box<str>),
    Tuple(Box<[Value]>),
    /// A fraction, a large number, or something that was not looked into, as it is to be shown.
    Verbatim(Box<str>),
}

/// A text hashes as its `str` does, so that it can be looked up without a copy.
impl Hash for Literal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Text(text) | Self::Verbatim(text) => text.hash(state),
            Self::Tuple(items) => items.hash(state),
        }
    }
}

impl Equivalent<Literal> for str {
    fn equivalent(&self, literal: &Literal) -> bool {
        matches!(literal, Literal::Text(text) if **text == *self)
    }
}

#[derive(Debug, Default)]
pub struct Literals {
    all: IndexSet<Literal, RandomState>,
    /// The size of their contents.
    pub(super) bytes: usize,
}

impl Literals {
    pub fn intern(&mut self, literal: Literal) -> Value {
        let bytes = match &literal {
            Literal::Text(text) | Literal::Verbatim(text) => text.len(),
            Literal::Tuple(items) => size_of_val(&**items),
        };
        let (index, is_new) = self.all.insert_full(literal);
        self.bytes += if is_new { bytes } else { 0 };
        Value::tagged(LITERAL, index as u32)
    }

    pub fn intern_text(&mut self, text: &str) -> Value {
        self.find_text(text).unwrap_or_else(|| self.intern(Literal::Text(text.into())))
    }

    /// This text, if the run ever had it.
    pub fn find_text(&self, text: &str) -> Option<Value> {
        Some(Value::tagged(LITERAL, self.all.get_index_of(text)? as u32))
    }

    /// The tuple of these items, if the run ever had it.
    pub fn tuple(&self, items: Box<[Value]>) -> Option<Value> {
        Some(Value::tagged(LITERAL, self.all.get_index_of(&Literal::Tuple(items))? as u32))
    }

    pub fn get(&self, value: Value) -> Option<&Literal> {
        self.all.get_index(value.payload(LITERAL)? as usize)
    }

    pub fn text(&self, value: Value) -> Option<&str> {
        if let Literal::Text(text) = self.get(value)? { Some(text) } else { None }
    }
}
