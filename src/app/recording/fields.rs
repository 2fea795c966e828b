//! Reads the values and the objects that stand in an event's fields.

use serde_json::Value as Json;

use super::{
    memory::{Kind, Memory},
    value::{Literal, ObjectId, Value},
};

/// The error says what is wrong with the line.
pub type Parsed<T> = Result<T, &'static str>;

pub fn whole(json: &Json) -> Parsed<usize> {
    let number = json.as_u64().and_then(|number| u32::try_from(number).ok());
    number.map(|number| number as usize).ok_or("a count or a place is not a whole number")
}

impl Memory {
    pub(super) fn read_id(&self, id: &Json) -> Parsed<ObjectId> {
        let id = whole(id)? as ObjectId;
        self.object(id).map(|_| id).ok_or("there is no object with that number")
    }

    pub(super) fn read(&mut self, json: &Json) -> Parsed<Value> {
        let literal = match json {
            Json::Null => return Ok(Value::NULL),
            Json::Bool(truth) => return Ok(if *truth { Value::TRUE } else { Value::FALSE }),
            Json::Number(number) => match number.as_i64().and_then(Value::if_small) {
                Some(small) => return Ok(small),
                None => Literal::Verbatim(number.to_string().into()),
            },
            Json::String(text) => return Ok(self.literals.intern_text(text)),
            Json::Array(items) => Literal::Tuple(self.read_all(items)?.into()),
            Json::Object(fields) => match fields.iter().next().map(|(key, it)| (&**key, it)) {
                Some(("ref", id)) => return self.read_id(id).map(Value::of_object),
                Some(("opaque", Json::String(text))) => Literal::Verbatim(text.as_str().into()),
                _ => return Err("a value in braces is neither a reference nor opaque"),
            },
        };
        Ok(self.literals.intern(literal))
    }

    pub(super) fn read_all(&mut self, items: &[Json]) -> Parsed<Vec<Value>> {
        items.iter().map(|item| self.read(item)).collect()
    }

    /// A new object's keys and values. A list or a set has only keys, each with the value `TRUE`.
    pub(super) fn read_content(&mut self, kind: Kind, json: &Json) -> Parsed<Vec<(Value, Value)>> {
        let read_pair = |pair: &Json| match pair.as_array().map(Vec::as_slice) {
            Some([key, value]) => Ok((self.read(key)?, self.read(value)?)),
            _ => Err("a map's entry is not a key and a value"),
        };
        match (kind, json) {
            (Kind::List | Kind::Set, Json::Array(items)) => {
                items.iter().map(|item| Ok((self.read(item)?, Value::TRUE))).collect()
            }
            (Kind::Map, Json::Array(pairs)) => pairs.iter().map(read_pair).collect(),
            (Kind::Object, Json::Object(fields)) => fields
                .iter()
                .map(|(name, value)| Ok((self.literals.intern_text(name), self.read(value)?)))
                .collect(),
            _ => Err("the object's kind does not go with its content"),
        }
    }
}
