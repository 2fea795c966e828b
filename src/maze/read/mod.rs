//! Reads the exercises' own forms: `#`, `.`, and `>` and `<` or edge gaps.

use std::str::FromStr;

use super::{Maze, Position, Style};

/// The most bytes that a maze's file may have: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// What the reader is told instead of finding it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The character that is a wall.
    pub wall: Option<char>,
    /// Where the search begins.
    pub start: Option<Position>,
    /// What the search looks for.
    pub goal: Option<Position>,
}

/// A maze, and what had to be guessed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// One line on what was guessed.
    pub guesses: Option<String>,
}

/// Why a maze was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

/// Reads a maze from a file's bytes.
///
/// # Errors
///
/// If the bytes are not a maze.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    let (mut walls, mut cols) = (Vec::new(), 0);
    let (mut start, mut goal) = (None, None);
    let text = String::from_utf8_lossy(bytes);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let before = walls.len();
        for (column, symbol) in (1..).zip(line.chars()).filter(|&(_, symbol)| symbol != ' ') {
            let is_wall = symbol == options.wall.unwrap_or('#');
            match symbol {
                '>' if start.is_none() => start = Some(walls.len()),
                '<' if goal.is_none() => goal = Some(walls.len()),
                _ if is_wall || symbol == '.' => {}
                _ => {
                    return Err(ReadError(format!(
                        "line {number}, column {column}: unexpected {symbol:?}"
                    )));
                }
            }
            walls.push(is_wall);
        }
        if before == 0 {
            cols = walls.len();
        } else if walls.len() - before != cols {
            return Err(ReadError(format!(
                "line {number}, column 1: this row is not {cols} cells wide"
            )));
        }
    }
    if cols == 0 {
        return Err(ReadError("there is no maze here".into()));
    }
    let style = if start.is_some() { Style::Corner } else { Style::Gaps };
    let end = |given: Option<Position>, mark: Option<usize>, col: usize| {
        let gap = || (col..walls.len()).step_by(cols).find(|&index| !walls[index]);
        given
            .or_else(|| Some(Position::of_index(mark.or_else(gap)?, cols)))
            .ok_or_else(|| ReadError("the maze needs > and <, or a gap in each side".into()))
    };
    let ends = [end(options.start, start, 0)?, end(options.goal, goal, cols - 1)?];
    let maze = Maze::new(cols, walls, ends, style);
    match ends.into_iter().find(|&end| !maze.is_open(end)) {
        Some(end) => Err(ReadError(format!("{end} is on a wall or off the grid"))),
        None => Ok(Reading { maze, guesses: None }),
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), ReadOptions::default())?.maze)
    }
}
