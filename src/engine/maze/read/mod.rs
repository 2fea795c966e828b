//! Reads a maze in whatever form a course writes it, or refuses it with the cause.
//!
//! `text` and `picture` each find the walls, and `ends` then places the start and the goal. A
//! stage that is unsure does not guess: it raises a `Fault` with options that might settle the
//! doubt. Those that do open the file become the error's remedies.

mod ends;
mod error;
mod fault;
mod guess;
mod options;
mod picture;
mod pieces;
mod text;

use std::str::FromStr;

use super::Maze;
use fault::Fault;
use pieces::pieces;

pub(super) use ends::{ONE_CELL_PATH, unmarked_ends, unmarked_style};
pub use error::{ReadError, Remedy};
pub use guess::Guess;
pub use options::{ReadOptions, ReadSetting, Role};
pub use text::{Inventory, SymbolTally, inventory};

/// The most bytes that a maze's file may have: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// How many doubts in a row the search for remedies tries to settle.
const DOUBTS: usize = 2;

/// A maze, and what had to be guessed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// One line that names each guess.
    pub guesses: Option<String>,
    /// The same guesses, each with the settings that override it.
    pub(crate) each_guess: Vec<Guess>,
    /// Whether the file is a grid of symbols, which options could give other roles.
    pub(crate) has_symbols: bool,
}

/// Reads a maze from a file's bytes, telling its form from its content.
///
/// # Errors
///
/// If the bytes are not a maze, could be more than one maze, or are past a limit.
///
/// ```
/// use mazestep::{Position, ReadOptions, read};
///
/// let reading = read(b"maze = [[0, 1], [0, 0]]", ReadOptions::default())?;
/// assert!(reading.maze.is_wall(Position::new(0, 1)));
/// assert!(reading.guesses.is_some_and(|guesses| guesses.contains("1 is the wall")));
/// # Ok::<(), mazestep::ReadError>(())
/// ```
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    read_once(bytes, options).map_err(|fault| {
        let remedies = tried_remedies(bytes, options, &fault, DOUBTS);
        ReadError { cause: fault.cause, excerpt: fault.excerpt, remedies }
    })
}

fn read_once(bytes: &[u8], options: ReadOptions) -> Result<Reading, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::new("the file is larger than the limit of 64 MiB"));
    }
    match picture::format(bytes) {
        Some(format) => picture::read(bytes, format, options),
        None => text::read(bytes, options),
    }
}

/// Reads the file again with each of a fault's suggestions, and keeps those that open it.
fn tried_remedies(bytes: &[u8], options: ReadOptions, fault: &Fault, doubts: usize) -> Vec<Remedy> {
    if let Some(missing) = fault.missing_ends {
        return vec![Remedy::NeedsEnds(options, missing)];
    }
    let suggestions = fault.suggestions.iter().filter(|_| doubts > 0);
    let remedies = suggestions.flat_map(|&options| match read_once(bytes, options) {
        Ok(reading) => vec![Remedy::Opens(options, reading.maze)],
        Err(next) => tried_remedies(bytes, options, &next, doubts - 1),
    });
    remedies.collect()
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), ReadOptions::default())?.maze)
    }
}
