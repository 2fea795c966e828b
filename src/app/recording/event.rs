//! One line of a recording.

use serde_json::{Map, Value as Json};

use super::{
    SourceLine,
    memory::{Kind, Memory},
    run::{CrashKind, Ending, Exit, Stop},
    value::{Literal, ObjectId, Value},
};

#[derive(Debug)]
pub enum RecordedEvent<'a> {
    Source {
        name: &'a str,
        text: &'a str,
    },
    Line(SourceLine),
    Call {
        name: &'a str,
        line: SourceLine,
        parameters: Vec<&'a str>,
        arguments: Vec<Value>,
    },
    Exit(Exit),
    Local(Value, Value),
    Global(Value, Value),
    /// `content` has keys and values. For a list, the keys are unused.
    New {
        kind: Kind,
        type_name: Value,
        content: Vec<(Value, Value)>,
    },
    Get(Value, Value),
    Put(ObjectId, Value, Value),
    Splice {
        list: ObjectId,
        index: usize,
        count: usize,
        items: Vec<Value>,
    },
    Out(&'a str),
    End(Ending),
}

/// What is wrong with a line.
pub type FormatError = &'static str;

pub struct Parser<'m> {
    pub memory: &'m mut Memory,
    /// How many sources there are so far.
    pub files: usize,
}

impl Parser<'_> {
    pub fn event<'a>(&mut self, fields: &'a [Json]) -> Result<RecordedEvent<'a>, FormatError> {
        use Json::{Array, Object, String as Text};
        let (name, fields) = fields.split_first().ok_or("the event is empty")?;
        Ok(match (name.as_str().unwrap_or_default(), fields) {
            ("line", [file, line]) => RecordedEvent::Line(self.line(file, line)?),
            ("get", [target @ Text(_), key]) => {
                RecordedEvent::Get(self.value(target)?, self.value(key)?)
            }
            ("get", [id, key]) => {
                RecordedEvent::Get(Value::of_object(self.id(id)?), self.value(key)?)
            }
            ("var", [name @ Text(_), value]) => {
                RecordedEvent::Local(self.value(name)?, self.value(value)?)
            }
            ("global", [name @ Text(_), value]) => {
                RecordedEvent::Global(self.value(name)?, self.value(value)?)
            }
            ("call", [Text(name), file, line, Object(parameters)]) => RecordedEvent::Call {
                name,
                line: self.line(file, line)?,
                parameters: parameters.keys().map(String::as_str).collect(),
                arguments: self.values(parameters.values())?,
            },
            ("return", []) => RecordedEvent::Exit(Exit::Returned(Value::ABSENT)),
            ("return", [value]) => RecordedEvent::Exit(Exit::Returned(self.value(value)?)),
            ("unwind", []) => RecordedEvent::Exit(Exit::Thrown),
            ("put", [id, key, value]) => {
                RecordedEvent::Put(self.id(id)?, self.value(key)?, self.value(value)?)
            }
            ("drop", [id, key]) => {
                RecordedEvent::Put(self.id(id)?, self.value(key)?, Value::ABSENT)
            }
            ("splice", [id, index, count, Array(items)]) => RecordedEvent::Splice {
                list: self.id(id)?,
                index: whole(index)?,
                count: whole(count)?,
                items: self.values(items)?,
            },
            ("new", [id, Text(kind), name @ Text(_), content]) => {
                if whole(id)? != self.memory.objects.len() + 1 {
                    return Err("objects are not numbered in order");
                }
                let (kind, content) = self.content(kind, content)?;
                RecordedEvent::New { kind, type_name: self.value(name)?, content }
            }
            ("out", [Text(text)]) => RecordedEvent::Out(text),
            ("source", [Text(name), Text(text)]) => RecordedEvent::Source { name, text },
            ("end", [_]) => RecordedEvent::End(Ending::Finished),
            ("crash", [Text(kind), Text(text), file, line]) => {
                let kind = match kind.as_str() {
                    "index" => CrashKind::Index,
                    "overflow" => CrashKind::Overflow,
                    _ => CrashKind::Other,
                };
                RecordedEvent::End(Ending::Crashed {
                    kind,
                    text: text.clone(),
                    line: self.line(file, line)?,
                })
            }
            ("stop", [Text(reason)]) => {
                RecordedEvent::End(Ending::Stopped(match reason.as_str() {
                    "limit" => Stop::Limit,
                    "circle" => Stop::Circle,
                    _ => Stop::Interrupted,
                }))
            }
            _ => return Err("the event has an unknown name, or the wrong fields"),
        })
    }

    fn line(&self, file: &Json, number: &Json) -> Result<SourceLine, FormatError> {
        match whole(file)? {
            file if file < self.files => {
                Ok(SourceLine { file: file as u32, number: whole(number)? as u32 })
            }
            _ => Err("there is no source with that number"),
        }
    }

    fn id(&self, id: &Json) -> Result<ObjectId, FormatError> {
        let id = whole(id)? as ObjectId;
        self.memory.object(id).map(|_| id).ok_or("there is no object with that number")
    }

    fn content(
        &mut self,
        kind: &str,
        content: &Json,
    ) -> Result<(Kind, Vec<(Value, Value)>), FormatError> {
        let members =
            |items: Vec<Value>| items.into_iter().map(|item| (item, Value::TRUE)).collect();
        let elements =
            |items: Vec<Value>| items.into_iter().map(|item| (Value::ABSENT, item)).collect();
        Ok(match (kind, content) {
            ("list", Json::Array(items)) => (Kind::List, elements(self.values(items)?)),
            ("set", Json::Array(items)) => (Kind::Set, members(self.values(items)?)),
            ("map", Json::Array(pairs)) => {
                (Kind::Map, pairs.iter().map(|pair| self.pair(pair)).collect::<Result<_, _>>()?)
            }
            ("object", Json::Object(fields)) => {
                let field = |(name, value): (&String, &Json)| {
                    Ok((
                        self.memory.literals.intern(Literal::Text(name.as_str().into())),
                        self.value(value)?,
                    ))
                };
                (Kind::Object, fields.iter().map(field).collect::<Result<_, FormatError>>()?)
            }
            _ => return Err("the object's kind does not go with its content"),
        })
    }

    fn pair(&mut self, pair: &Json) -> Result<(Value, Value), FormatError> {
        match pair.as_array().map(Vec::as_slice) {
            Some([key, value]) => Ok((self.value(key)?, self.value(value)?)),
            _ => Err("a map's entry is not a key and a value"),
        }
    }

    fn values<'a>(
        &mut self,
        items: impl IntoIterator<Item = &'a Json>,
    ) -> Result<Vec<Value>, FormatError> {
        items.into_iter().map(|item| self.value(item)).collect()
    }

    fn value(&mut self, json: &Json) -> Result<Value, FormatError> {
        let literal = match json {
            Json::Null => return Ok(Value::NULL),
            Json::Bool(truth) => return Ok(if *truth { Value::TRUE } else { Value::FALSE }),
            Json::Number(number) => {
                match number.as_i64().map(|whole| (whole, Value::small(whole as i32))) {
                    Some((whole, small)) if small.number().map(i64::from) == Some(whole) => {
                        return Ok(small);
                    }
                    _ => Literal::Verbatim(number.to_string().into()),
                }
            }
            Json::String(text) => Literal::Text(text.as_str().into()),
            Json::Array(items) => Literal::Tuple(self.values(items)?.into()),
            Json::Object(fields) => return self.reference(fields),
        };
        Ok(self.memory.literals.intern(literal))
    }

    fn reference(&mut self, fields: &Map<String, Json>) -> Result<Value, FormatError> {
        match fields.iter().next().map(|(key, value)| (key.as_str(), value)) {
            Some(("ref", id)) => Ok(Value::of_object(self.id(id)?)),
            Some(("opaque", Json::String(text))) => {
                Ok(self.memory.literals.intern(Literal::Verbatim(text.as_str().into())))
            }
            _ => Err("a value in braces is neither a reference nor opaque"),
        }
    }
}

fn whole(json: &Json) -> Result<usize, FormatError> {
    let number = json.as_u64().and_then(|number| u32::try_from(number).ok());
    number.map(|number| number as usize).ok_or("a count or a place is not a whole number")
}
