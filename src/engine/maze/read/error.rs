use std::{fmt, num::NonZeroUsize};

use super::alphabet::Alphabet;
use crate::engine::maze::ValueError;

/// How much of a long line is shown on each side of the caret.
const CONTEXT: usize = 32;

/// Why a maze was refused, and where. It displays with the offending line and a caret.
///
/// ```
/// use mazestep::Maze;
///
/// let error = ">..\n.?<".parse::<Maze>().unwrap_err();
/// assert_eq!(error.line_and_column(), Some((2, 2)));
/// assert!(error.to_string().ends_with("\n  .?<\n   ^"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    cause: String,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    /// The line, split at the fault.
    before: String,
    after: String,
}

/// An error as the stages raise it: with an offset into the decoded text, which is cheap to carry.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    cause: String,
    offset: Option<usize>,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), offset: None }
    }

    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), offset: Some(offset) }
    }

    /// The character at `offset` has no place in a maze.
    pub fn stray(text: &str, offset: usize) -> Self {
        let found = text[char_start(text, offset)..].chars().next().unwrap_or(' ');
        Self::at(offset, format!("stray '{found}': it is not a wall, floor, start or goal"))
    }

    /// Adds advice to the cause.
    pub fn advise(mut self, advice: &str) -> Self {
        self.cause = format!("{} ({advice})", self.cause);
        self
    }
}

/// The one of a file's `mazes` that `--pick` asks for.
pub(super) fn picked<T>(mazes: Vec<T>, pick: NonZeroUsize) -> Result<T, Fault> {
    let count = mazes.len();
    let too_few =
        || Fault::new(format!("--pick {pick}: the number of mazes in the file is {count}"));
    mazes.into_iter().nth(pick.get() - 1).ok_or_else(too_few)
}

/// Checks `--pick` against a file that holds one maze.
pub(super) fn pick_only_maze(pick: Option<NonZeroUsize>) -> Result<(), Fault> {
    pick.map_or(Ok(()), |pick| picked(vec![()], pick))
}

impl From<ValueError> for Fault {
    fn from(error: ValueError) -> Self {
        Self::new(error.0)
    }
}

impl ReadError {
    pub(super) fn new(fault: Fault, text: &str, alphabet: &Alphabet) -> Self {
        let visible = |letter: char| match alphabet.shown(letter) {
            '\t' => ' ',
            letter if letter.is_control() => char::REPLACEMENT_CHARACTER,
            letter => letter,
        };
        let Fault { cause, offset } = fault;
        let place = offset.map(|offset| {
            let (earlier, later) = text.split_at(char_start(text, offset));
            let before = earlier.rsplit('\n').next().unwrap_or_default();
            let length = before.chars().count();
            Place {
                line: earlier.bytes().filter(|&byte| byte == b'\n').count() + 1,
                column: length + 1,
                before: before.chars().skip(length.saturating_sub(CONTEXT)).map(visible).collect(),
                after: later
                    .chars()
                    .take_while(|&end| end != '\n')
                    .take(CONTEXT)
                    .map(visible)
                    .collect(),
            }
        });
        Self { cause: cause.chars().map(visible).collect(), place }
    }

    /// Where the fault is, both counted from 1, if it has a place.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place.as_ref().map(|place| (place.line, place.column))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Place { line, column, before, after }) = &self.place else {
            return f.write_str(&self.cause);
        };
        let indent = " ".repeat(before.chars().count());
        write!(f, "line {line}, column {column}: {}\n  {before}{after}\n  {indent}^", self.cause)
    }
}

/// The start of the character that holds byte `offset`.
fn char_start(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
