//! A program's values, at four bytes each.

use indexmap::IndexSet;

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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Text(Box<str>),
    Tuple(Box<[Value]>),
    /// A fraction, a large number, or something that was not looked into, as it is to be shown.
    Verbatim(Box<str>),
}

#[derive(Debug, Default)]
pub struct Literals(IndexSet<Literal>);

impl Literals {
    pub fn intern(&mut self, literal: Literal) -> Value {
        Value::tagged(LITERAL, self.0.insert_full(literal).0 as u32)
    }

    pub fn intern_text(&mut self, text: &str) -> Value {
        self.intern(Literal::Text(text.into()))
    }

    /// The tuple of these items, if the run ever had it.
    pub fn tuple(&self, items: Box<[Value]>) -> Option<Value> {
        Some(Value::tagged(LITERAL, self.0.get_index_of(&Literal::Tuple(items))? as u32))
    }

    pub fn get(&self, value: Value) -> Option<&Literal> {
        self.0.get_index(value.payload(LITERAL)? as usize)
    }

    pub fn text(&self, value: Value) -> Option<&str> {
        if let Literal::Text(text) = self.get(value)? { Some(text) } else { None }
    }
}
