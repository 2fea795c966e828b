//! Decides what the spaces in a table are: indentation, gaps between cells, or floor.

use super::{
    Fault,
    symbol::Set,
    table::{Form, Table},
};
use crate::maze::grid::check_size;

/// Returns a table in which every cell is a cell of the maze.
pub fn settle(table: Table, wall: Option<u8>, guesses: &mut Vec<String>) -> Result<Table, Fault> {
    let is_tidy =
        !table.cells().contains(&b' ') && table.rows().all(|row| row.len() == table.row(0).len());
    if is_tidy || table.form == Form::Array {
        return Ok(table);
    }
    let survey = Survey::of(&table, wall);
    let is_written_out = matches!(table.form, Form::Lines | Form::Strings);
    let is_spaced =
        is_written_out && survey.inner_spaces > 0 && 2 * survey.tight_rows < survey.rows;
    if survey.floor_symbols > 0 && is_spaced && survey.dots_are_floor {
        return keep_filled_rows(&table, |row| {
            (0..row.len()).filter(|&col| row[col] != b' ').collect()
        });
    }
    if survey.floor_symbols >= survey.inner_spaces.max(1) && survey.dots_are_floor {
        return trim(&table);
    }

    let pitch =
        if is_written_out && survey.has_one_parity && survey.has_spaced_wall { 2 } else { 1 };
    if pitch == 2 {
        guesses.push("every second space is read as a gap between cells".into());
    }
    pad(&table, &survey, pitch, guesses)
}

/// Facts about the rows that are not blank.
struct Survey {
    rows: usize,
    /// Rows in which two symbols touch.
    tight_rows: usize,
    /// Spaces that have a symbol on each side, somewhere in their row.
    inner_spaces: usize,
    /// Dots, dashes and digits.
    floor_symbols: usize,
    /// Not so in Pac-Man, whose dots are food in corridors of spaces.
    dots_are_floor: bool,
    /// The columns from the first symbol of any row to the last.
    columns: (usize, usize),
    /// Whether some row has three symbols with one space between each, as a spaced wall would.
    has_spaced_wall: bool,
    /// Whether all rows begin in even columns, or all in odd ones, and keep to them.
    has_one_parity: bool,
}

impl Survey {
    fn of(table: &Table, wall: Option<u8>) -> Self {
        let used = Set::of(&[table.cells()]);
        let floors = Set::of(&[b".-01"]);
        let is_floor =
            |symbol: u8| floors.has(symbol) && (Some(symbol) != wall || symbol.is_ascii_digit());
        let mut survey = Self {
            rows: 0,
            tight_rows: 0,
            inner_spaces: 0,
            floor_symbols: table.cells().iter().filter(|&&symbol| is_floor(symbol)).count(),
            dots_are_floor: !(used.has(b'%') && used.has_any(b"Pp")),
            columns: (usize::MAX, 0),
            has_spaced_wall: false,
            has_one_parity: true,
        };
        for row in table.rows() {
            let Some((first, end)) = filled(row) else { continue };
            let (cells, (left, right)) = (&row[first..end], survey.columns);
            survey.has_spaced_wall |=
                cells.windows(5).any(|five| five.iter().step_by(2).all(|&symbol| symbol != b' '));
            survey.has_one_parity &= (survey.rows == 0 || first % 2 == left % 2)
                && cells.iter().skip(1).step_by(2).all(|&symbol| symbol == b' ');
            survey.rows += 1;
            survey.tight_rows += usize::from(cells.windows(2).any(|pair| !pair.contains(&b' ')));
            survey.inner_spaces +=
                cells.iter().map(|&symbol| usize::from(symbol == b' ')).sum::<usize>();
            survey.columns = (left.min(first), right.max(end));
        }
        survey
    }
}

/// The columns of a row from its first symbol to just after its last.
fn filled(row: &[u8]) -> Option<(usize, usize)> {
    let is_symbol = |&symbol: &u8| symbol != b' ';
    Some((row.iter().position(is_symbol)?, row.iter().rposition(is_symbol)? + 1))
}

fn keep_filled_rows(table: &Table, columns: impl Fn(&[u8]) -> Vec<usize>) -> Result<Table, Fault> {
    table.select(|row| filled(table.row(row)).map(|_| columns(table.row(row)).into_iter()))
}

/// Floor has a symbol of its own, so spaces around a row mean nothing.
fn trim(table: &Table) -> Result<Table, Fault> {
    let trimmed = table.select(|row| filled(table.row(row)).map(|(first, end)| first..end))?;
    let hole = trimmed.rows().enumerate().find_map(|(row, cells)| {
        Some((row, cells.iter().position(|&symbol| symbol == b' ')?))
            .filter(|_| table.form == Form::Sheet)
    });
    match hole {
        Some((row, col)) => {
            Err(Fault::at(trimmed.offset(row, col), "empty cell, where the others are filled in"))
        }
        None => Ok(trimmed),
    }
}

/// Floor is a space, which editors strip from the ends of lines.
fn pad(
    table: &Table,
    survey: &Survey,
    pitch: usize,
    guesses: &mut Vec<String>,
) -> Result<Table, Fault> {
    let (left, right) = match table.form {
        Form::Strings if pitch == 1 => (0, table.rows().map(<[u8]>::len).max().unwrap_or(0)),
        _ => survey.columns,
    };
    let is_blank = |row: usize| filled(table.row(row)).is_none();
    let all = table.rows().len();
    let is_double_spaced =
        survey.rows > 2 && (1..all).all(|row| is_blank(row - 1) || is_blank(row));
    let rows = if is_double_spaced { survey.rows } else { all };
    check_size(rows, (right - left).div_ceil(pitch))?;
    if (0..all).any(|row| !is_double_spaced && table.row(row).is_empty()) {
        guesses.push("an empty line inside the grid is read as a row of floor".into());
    }
    table.select(|row| (!is_double_spaced || !is_blank(row)).then(|| (left..right).step_by(pitch)))
}
