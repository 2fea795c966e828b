//! Reads a maze in whatever form a course writes it, or refuses it with the cause.
//!
//! ```text
//! bytes -> decode -> find the grid, split the cells -> square -> roles -> ends -> Maze
//!                    (find: lines, array or drawing)
//! ```
//!
//! A picture or a Moving AI map says plainly what is a wall, so it joins at the last stage.

mod alphabet;
mod apply;
mod array;
mod boxes;
mod decode;
mod double;
mod drawing;
mod ends;
mod error;
mod find;
mod guess;
mod headings;
#[cfg(feature = "app")]
mod inventory;
mod lexer;
mod line;
mod lines;
mod map;
mod options;
mod picture;
mod roles;
mod shape;
mod sizes;
mod spaces;
mod stated;
mod surroundings;
mod symbol;
mod table;
mod unread;
mod walls;

use std::str::FromStr;

use super::Maze;
use alphabet::Alphabet;
use ends::Marks;
use error::Fault;
use guess::Guess;
use roles::Roles;

pub(super) use ends::{ONE_CELL_PATH, unmarked_ends, unmarked_style};
pub use error::ReadError;
#[cfg(feature = "app")]
pub use inventory::{Inventory, Tally, inventory};
#[cfg(feature = "cli")]
pub use options::Symbols;
pub use options::{ReadOptions, Role};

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
    /// Whether the file is a grid of symbols, which options could give other roles.
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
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
    let unplaced = |fault: Fault| ReadError::new(fault, "", &Alphabet::default());
    if bytes.len() > MAX_BYTES {
        return Err(unplaced(Fault::new("the file is larger than the limit of 64 MiB")));
    }
    let mut guesses = Vec::new();

    let (maze, has_symbols) = if let Some(format) = picture::Format::of(bytes) {
        refuse_choices(options, "a picture, whose dark pixels are the walls").map_err(unplaced)?;
        (picture::read(bytes, format, options, &mut guesses).map_err(unplaced)?, false)
    } else {
        let (text, alphabet) = decode::decode(bytes, &options).map_err(unplaced)?;
        read_text(&text, &alphabet, options, &mut guesses).map_err(|fault| {
            ReadError::new(unread::table_of_walls(&text).unwrap_or(fault), &text, &alphabet)
        })?
    };
    let guesses: Vec<String> = guesses.iter().map(Guess::to_string).collect();
    Ok(Reading { maze, guesses: (!guesses.is_empty()).then(|| guesses.join("; ")), has_symbols })
}

/// The maze, and whether it was a grid of symbols.
fn read_text(
    text: &str,
    alphabet: &Alphabet,
    options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<(Maze, bool), Fault> {
    if map::is_map(text) {
        refuse_choices(options, "a Moving AI map, whose letters are fixed")?;
        if options.cell.is_some_and(|width| width.get() > 1) {
            return Err(Fault::new("--cell does not apply to a Moving AI map"));
        }
        return Ok((ends::place(map::read(text)?, &Marks::default(), options, guesses)?, false));
    }
    let found = find::grid(text, &alphabet.roles(&options), &options)?;
    let is_drawing = found.form == table::Form::Drawing;
    if is_drawing && options.wall.is_some() {
        refuse_choices(options, "a drawing, whose lines are the walls")?;
    }
    let roles = Roles::infer(&found, alphabet, &options);
    let (maze, mut marks) = roles.apply(text)?;
    guesses.extend(found.guesses.iter().cloned().chain(roles.guesses));
    marks.start_is_goal = text[..found.offset].contains(ONE_CELL_PATH);
    // Stated ends may be columns first, or for another maze, so they count only where they fit.
    let is_unmarked = marks.starts.is_empty() && marks.goals.is_empty();
    let stated = || stated::ends(text).filter(|stated| is_unmarked && stated.are_floor_of(&maze));
    marks.numbers = found.numbers.or_else(stated);

    Ok((ends::place(maze, &marks, options, guesses)?, !is_drawing))
}

/// Refuses the options that choose symbols or a maze, for a `kind` of file that has no choice.
fn refuse_choices(options: ReadOptions, kind: &str) -> Result<(), Fault> {
    error::pick_only_maze(options.pick)?;
    let option = match options.roles().next() {
        None => return Ok(()),
        Some((_, Role::Wall)) => "--wall",
        Some((_, Role::Floor)) => "--floor",
        Some(_) => "a symbol for --start or --goal",
    };
    Err(Fault::new(format!("{option} does not apply to {kind}")))
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), ReadOptions::default())?.maze)
    }
}
