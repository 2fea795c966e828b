//! Why a file was refused, and what would open it.

use std::fmt;

use super::{
    fault::{Excerpt, MissingEnds},
    options::ReadOptions,
};
use crate::engine::maze::Maze;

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
    pub(super) cause: String,
    pub(super) excerpt: Option<Box<Excerpt>>,
    pub(crate) remedies: Vec<Remedy>,
}

/// Options with which a refused file has been read again. Each host puts them in its own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// They gave this maze.
    Opens(ReadOptions, Maze),
    /// They gave the walls, and will give a maze once its ends are added to them.
    NeedsEnds(ReadOptions, MissingEnds),
}

impl ReadError {
    /// Where the fault is, both counted from 1, if it has a place.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.excerpt.as_ref().map(|excerpt| (excerpt.line, excerpt.column))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Excerpt { line, column, before, after }) = self.excerpt.as_deref() else {
            return f.write_str(&self.cause);
        };
        let indent = " ".repeat(before.chars().count());
        write!(f, "line {line}, column {column}: {}\n  {before}{after}\n  {indent}^", self.cause)
    }
}
