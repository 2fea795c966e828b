//! What a board's cell holds at one step.

use std::fmt;

use serde::Serialize;

use super::{Board, Standing};
use crate::{
    app::recording::{Memory, ObjectId, Owner, Value},
    engine::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardShape {
    Rows,
    /// Rows of objects, with the value in this field.
    Fields(Value),
    /// One list holds row after row.
    Flat,
    /// One list holds a column for each row. That cell counts as 1, and the others as 0.
    Columns,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Content {
    Nothing,
    Truth(bool),
    Number(i32),
    Text(String),
}

impl Content {
    pub fn of(memory: &Memory, value: Value) -> Self {
        match value {
            Value::ABSENT | Value::NULL => Self::Nothing,
            Value::TRUE | Value::FALSE => Self::Truth(value == Value::TRUE),
            _ => value.number().map_or_else(|| Self::Text(memory.plain(value)), Self::Number),
        }
    }
}

impl fmt::Display for Content {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => write!(out, "nothing"),
            Self::Truth(truth) => truth.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => write!(out, "'{}'", text.escape_debug()),
        }
    }
}

impl Board {
    pub fn content(&self, memory: &Memory, cell: Position, step: u32) -> Content {
        match self.object.filter(|_| self.shape != BoardShape::Columns) {
            Some(object) => self.content_of(memory, object, cell, step),
            // The list's own first entries only fill it, so the moves tell more.
            None => Content::Number(
                matches!(self.standing(cell, step), Standing::OnBranch(_) | Standing::Kept(_))
                    .into(),
            ),
        }
    }

    /// The same for any `object` of the board's shape, such as its table of visited cells.
    pub(super) fn content_of(
        &self,
        memory: &Memory,
        object: ObjectId,
        cell: Position,
        step: u32,
    ) -> Content {
        let (row, col) = (cell.row as usize, cell.col as usize);
        let held = || {
            if self.shape == BoardShape::Flat {
                return Some(Content::of(
                    memory,
                    memory.item(object, row * self.cols + col, step)?,
                ));
            }
            let items = memory.item(object, row, step)?;
            if let Some(letters) = memory.literals.text(items) {
                return Some(Content::Text(letters.chars().nth(col)?.into()));
            }
            let value = memory.item(items.object()?, col, step)?;
            Some(Content::of(
                memory,
                match (self.shape, value.object()) {
                    (BoardShape::Fields(field), Some(id)) => {
                        memory.get(Owner::object(id), field, step)
                    }
                    _ => value,
                },
            ))
        };
        self.contains(cell).then(held).flatten().unwrap_or(Content::Nothing)
    }
}
