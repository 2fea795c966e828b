//! Reads a maze in whatever form a course writes it, or refuses it with the cause.
//!
//! ```text
//! bytes -> decode -> find the grid, split the cells -> square -> walls -> ends -> Maze
//!                    (lines, array or drawing)
//! ```
//!
//! A picture or a Moving AI map says plainly what is a wall, so it joins at the last stage.

mod array;
mod decode;
mod drawing;
mod ends;
mod error;
mod lexer;
mod line;
mod lines;
mod map;
mod options;
mod picture;
mod spaces;
mod surroundings;
mod survey;
mod symbol;
mod table;
mod walls;

use std::str::FromStr;

use super::Maze;
use ends::Marks;
use error::Fault;

pub(super) use ends::{ONE_CELL_PATH, unmarked_ends, unmarked_style};
pub use error::ReadError;
pub use options::{ReadOptions, Role, Symbols};
pub use survey::{Survey, Tally, survey};

/// The most bytes that a maze's file may have: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// A maze, and what had to be guessed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// One line that names each guess and the flag that overrides it.
    pub guesses: Option<String>,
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
    let unplaced = |fault: Fault| ReadError::new(fault, "", None);
    if bytes.len() > MAX_BYTES {
        return Err(unplaced(Fault::new("the file is larger than the limit of 64 MiB")));
    }
    let mut guesses = Vec::new();
    let maze = if let Some(format) = picture::Format::of(bytes) {
        refuse_wall_option(options, "a picture, whose dark pixels are the walls")
            .map_err(unplaced)?;
        picture::read(bytes, format, options, &mut guesses).map_err(unplaced)?
    } else {
        let text = decode::decode(bytes, options.wall).map_err(unplaced)?;
        read_text(&text, options, &mut guesses)
            .map_err(|fault| ReadError::new(fault, &text, options.wall))?
    };
    Ok(Reading { maze, guesses: (!guesses.is_empty()).then(|| guesses.join("; ")) })
}

fn read_text(text: &str, options: ReadOptions, guesses: &mut Vec<String>) -> Result<Maze, Fault> {
    if map::is_map(text) {
        refuse_wall_option(options, "a Moving AI map, whose letters are fixed")?;
        return ends::place(map::read(text)?, &Marks::default(), options, guesses);
    }
    let (grid, start) = grid_of(text, options, guesses)?;
    let (maze, mut marks) = walls::tell(grid, text, options.wall.map(symbol::of_wall), guesses)?;
    marks.start_is_goal = text[..start].contains(ONE_CELL_PATH);
    ends::place(maze, &marks, options, guesses)
}

fn grid_of(
    text: &str,
    options: ReadOptions,
    guesses: &mut Vec<String>,
) -> Result<(table::Grid, usize), Fault> {
    let wall = options.wall.map(symbol::of_wall);
    let literal = lines::literal(text, wall);
    let drawing = drawing::find(text);
    let region = literal.clone().filter(|_| drawing.is_none()).unwrap_or(0..text.len());
    let table = if let Some(span) = drawing {
        refuse_wall_option(options, "a drawing, whose lines are the walls")?;
        drawing::split(text, span)?
    } else if literal.is_none()
        && let Some(group) = array::find(text, wall)?
    {
        array::split(text, &group, wall)?
    } else {
        lines::split(text, region.clone(), wall)?
    };
    let (form, span) = (table.form, table.span.clone());
    let grid = spaces::settle(table, wall, guesses)?.into_grid()?;
    surroundings::check(text, [region.start..span.start, span.end..region.end], &grid, form)?;
    Ok((grid, span.start))
}

fn refuse_wall_option(options: ReadOptions, kind: &str) -> Result<(), Fault> {
    match options.wall {
        Some(_) => Err(Fault::new(format!("--wall does not apply to {kind}"))),
        None => Ok(()),
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), ReadOptions::default())?.maze)
    }
}
