//! An error as the reader's stages raise it, before its remedies have been tried.

use std::num::NonZeroUsize;

use super::options::{ReadOptions, ReadSetting};
use crate::engine::maze::ValueError;

/// How much of a long line is shown on each side of the fault.
const CONTEXT: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Fault {
    pub cause: String,
    /// Where it is in the decoded text. This is cheap to carry, unlike an excerpt.
    offset: Option<usize>,
    pub excerpt: Option<Box<Excerpt>>,
    /// Options that may open the file.
    pub suggestions: Vec<ReadOptions>,
    pub missing_ends: Option<MissingEnds>,
}

/// The line that has a fault, split at it. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub after: String,
}

/// A maze whose walls have been read, and the ends that only the user can place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingEnds {
    pub rows: usize,
    pub cols: usize,
    pub ends: &'static [ReadSetting],
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..Self::default() }
    }

    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset: Some(offset), ..Self::new(cause) }
    }

    /// The character at `offset` has no place in a maze.
    pub fn stray(text: &str, offset: usize) -> Self {
        let found = text[char_start(text, offset)..].chars().next().unwrap_or(' ');
        Self::at(offset, format!("stray '{found}': it is not a wall, floor, start or goal"))
    }

    /// Adds a remark to the cause.
    pub fn explain(self, remark: &str) -> Self {
        Self { cause: format!("{} ({remark})", self.cause), ..self }
    }

    pub fn suggest(self, suggestions: impl IntoIterator<Item = ReadOptions>) -> Self {
        Self { suggestions: suggestions.into_iter().collect(), ..self }
    }

    /// Quotes the faulty line of `text`. `original` gives each character as the file had it.
    pub fn quote(self, text: &str, original: impl Fn(char) -> char) -> Self {
        let visible = |letter: char| match original(letter) {
            '\t' => ' ',
            letter if letter.is_control() => char::REPLACEMENT_CHARACTER,
            letter => letter,
        };
        let excerpt = self.offset.map(|offset| {
            let (earlier, later) = text.split_at(char_start(text, offset));
            let before = earlier.rsplit('\n').next().unwrap_or_default();
            let after = later.chars().take_while(|&end| end != '\n');
            let length = before.chars().count();
            Box::new(Excerpt {
                line: earlier.bytes().filter(|&byte| byte == b'\n').count() + 1,
                column: length + 1,
                before: before.chars().skip(length.saturating_sub(CONTEXT)).map(visible).collect(),
                after: after.take(CONTEXT).map(visible).collect(),
            })
        });
        Self { cause: self.cause.chars().map(visible).collect(), excerpt, ..self }
    }
}

impl From<ValueError> for Fault {
    fn from(error: ValueError) -> Self {
        Self::new(error.0)
    }
}

/// The index of the maze that `pick` asks for, in a file of `count` mazes.
pub fn picked(pick: Option<NonZeroUsize>, count: usize) -> Result<usize, Fault> {
    match pick.map_or(1, NonZeroUsize::get) {
        number if number <= count => Ok(number - 1),
        number => Err(Fault::new(format!(
            "there is no maze {number}: the number of mazes in the file is {count}"
        ))),
    }
}

/// Refuses options that name a symbol, for a `kind` of file whose symbols cannot be chosen.
pub fn refuse_symbols(options: ReadOptions, kind: &str) -> Result<(), Fault> {
    match options.roles().next() {
        Some((symbol, _)) => Err(Fault::new(format!("{symbol:?} can have no role in {kind}"))),
        None => Ok(()),
    }
}

/// The start of the character that holds byte `offset`.
fn char_start(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
