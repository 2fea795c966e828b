//! Decides what the spaces in a table are: indentation, gaps between cells, or floor.

use std::num::NonZeroUsize;

use super::{
    Fault, Guess, ReadSetting, Role,
    grid::SymbolGrid,
    line::holds,
    symbol::{DIGITS, SymbolSet},
    table::{Form, Table},
};
use crate::engine::maze::grid::check_size;

/// Returns a table in which every cell is a cell of the maze.
pub fn settle(
    table: Table,
    named: &[(u8, Role)],
    guesses: &mut Vec<Guess>,
) -> Result<Table, Fault> {
    let is_tidy =
        !holds(&table.cells, b" ") && table.rows().all(|row| row.len() == table.row(0).len());
    if is_tidy || table.form == Form::Array {
        return Ok(table);
    }
    let spacing = Spacing::of(&table, named);
    if spacing.rows == 0 {
        return Ok(table);
    }
    let is_written_out = table.form.is_written_out();
    let is_spaced =
        is_written_out && spacing.inner_spaces > 0 && 2 * spacing.tight_rows < spacing.rows;
    let splits_at_spaces = is_spaced && spacing.floor_symbols > 0;
    if spacing.dots_are_floor
        && (splits_at_spaces || spacing.floor_symbols >= spacing.inner_spaces.max(1))
    {
        if spacing.has_a_break(&table) {
            guesses.push(blank_row_skipped());
        }
        return if splits_at_spaces { drop_spaces(&table) } else { trim(&table) };
    }
    check_frame(&table, &spacing)?;
    let pitch = if is_written_out { spacing.pitch(&table) } else { 1 };
    if pitch > 1 {
        guesses.push(Guess::new(format!("the cells are read as {pitch} characters apart"), &[]));
    }
    pad(&table, &spacing, pitch, guesses)
}

fn blank_row_skipped() -> Guess {
    Guess::new("a blank line inside the grid is skipped", &[])
}

/// Returns a table with one cell for each `width` characters.
pub fn cut(table: &Table, width: NonZeroUsize) -> Result<Table, Fault> {
    if !table.form.is_written_out() {
        return Err(Fault::new(
            "a cell's width cannot be given, as this file parts its cells itself",
        ));
    }
    let width = width.get();
    let (left, right) = table.rows().filter_map(filled).reduce(widest).unwrap_or_default();
    let indent = if table.form == Form::Lines { left - left % width } else { 0 };
    check_size(table.rows().len(), (right - indent).div_ceil(width))?;
    for (row, letters) in table.rows().enumerate() {
        let mut cells = letters.chunks(width).zip((0..).step_by(width));
        if let Some((_, col)) = cells.find(|(cell, _)| symbol_in(cell, table).is_none()) {
            let cause = format!("the {width} characters of this cell disagree");
            return Err(Fault::at(table.offset(row, col), cause));
        }
    }
    let is_padded = holds(&table.cells, b" ");
    table.select(|row| {
        let letters = table.row(row);
        let end = if is_padded && table.form == Form::Lines { right } else { letters.len() };
        Some((indent..end).step_by(width).map(move |col| {
            let cell = letters.get(col..).and_then(|rest| rest.chunks(width).next());
            col + cell.and_then(|cell| symbol_in(cell, table)).unwrap_or(0)
        }))
    })
}

/// The grid with one cell for each two characters, if it is doubled throughout so as to look square.
pub fn halved(table: &Table, guesses: &mut Vec<Guess>) -> Option<SymbolGrid> {
    // Nobody doubles digits, and `#` with `.` is how mazestep writes.
    let has_both = |pair: &[u8; 2]| pair.iter().all(|&symbol| holds(&table.cells, &[symbol]));
    if [b"#.", b"01"].into_iter().any(has_both) || table.rows().len() < 3 {
        return None;
    }
    let grid = cut(table, NonZeroUsize::new(2)?).ok()?.into_grid().ok()?;
    // Only a mark may share its cell with floor.
    let count = |symbol: u8| memchr::memchr_iter(symbol, &table.cells).count();
    let is_doubled = |symbol: u8| count(symbol) >= 2 * grid.count(symbol) - 2;
    let ground: Vec<u8> = grid.used.iter().filter(|&symbol| grid.count(symbol) > 1).collect();
    // So many changes of symbol along the rows, all at even columns, are no chance.
    let pairs = grid.cells.chunks(grid.cols).flat_map(|row| row.windows(2));
    let changes = pairs.filter(|two| two[0] != two[1] && two.iter().all(|it| ground.contains(it)));
    (ground.iter().all(|&it| it == b' ' || is_doubled(it)) && changes.count() >= 6).then(|| {
        guesses.push(Guess::new("each cell is read as two characters wide", &[ReadSetting::Cell]));
        grid
    })
}

/// Which of a cell's characters stands for it. Spaces may pad any symbol, and dots a lone mark.
fn symbol_in(cell: &[u8], table: &Table) -> Option<usize> {
    let first_but = |padding: &[u8]| cell.iter().position(|letter| !padding.contains(letter));
    let at = first_but(b" .").or_else(|| first_but(b" ")).unwrap_or(0);
    let is_lone = || memchr::memchr_iter(cell[at], &table.cells).nth(1).is_none();
    let agrees = |&letter: &u8| [cell[at], b' '].contains(&letter) || letter == b'.' && is_lone();
    cell.iter().all(agrees).then_some(at)
}

fn widest(one: (usize, usize), other: (usize, usize)) -> (usize, usize) {
    (one.0.min(other.0), one.1.max(other.1))
}

/// Facts about the rows that are not blank.
struct Spacing {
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
    /// The first and the last of these rows, by number.
    outer_rows: (usize, usize),
}

impl Spacing {
    fn of(table: &Table, named: &[(u8, Role)]) -> Self {
        let used = SymbolSet::of(&[&table.cells]);
        let is_wall = |symbol: u8| named.contains(&(symbol, Role::Wall));
        let floors: Vec<u8> = b".-".iter().copied().filter(|&symbol| !is_wall(symbol)).collect();
        let floors = SymbolSet::of(&[&floors, DIGITS]);
        let is_floor = |symbol: u8| floors.has(symbol);
        let mut spacing = Self {
            rows: 0,
            tight_rows: 0,
            inner_spaces: 0,
            floor_symbols: table.cells.iter().filter(|&&symbol| is_floor(symbol)).count(),
            dots_are_floor: !(used.has(b'%') && used.has_any(b"Pp")),
            columns: (usize::MAX, 0),
            outer_rows: (usize::MAX, 0),
        };
        for (number, row) in table.rows().enumerate() {
            let Some((first, end)) = filled(row) else { continue };
            let cells = &row[first..end];
            spacing.outer_rows = (spacing.outer_rows.0.min(number), number);
            spacing.rows += 1;
            spacing.tight_rows += usize::from(cells.windows(2).any(|pair| !pair.contains(&b' ')));
            spacing.inner_spaces +=
                cells.iter().map(|&symbol| usize::from(symbol == b' ')).sum::<usize>();
            spacing.columns = widest(spacing.columns, (first, end));
        }
        // One digit alone, with spaces in its rows, is the wall.
        let has_holes = spacing.inner_spaces > 1
            && (table.form == Form::Sheet || 2 * spacing.tight_rows >= spacing.rows);
        let is_one_digit = !used.has_all(DIGITS) && !used.has_any(b".-");
        if has_holes && (is_one_digit || named.contains(&(b' ', Role::Floor))) {
            spacing.floor_symbols = 0;
        } else if spacing.inner_spaces + spacing.floor_symbols == 0 {
            spacing.floor_symbols = usize::from(has_unusual_floor(table, &used));
        }
        spacing
    }

    /// Whether a blank line follows every row, as in text that was copied from a handout.
    fn is_double_spaced(&self, table: &Table) -> bool {
        let is_blank = |row: usize| filled(table.row(row)).is_none();
        self.rows > 2 && (1..table.rows().len()).all(|row| is_blank(row - 1) || is_blank(row))
    }

    fn has_a_break(&self, table: &Table) -> bool {
        self.outer_rows.1 - self.outer_rows.0 >= self.rows && !self.is_double_spaced(table)
    }

    /// How far apart the cells are. It is more than 1 only if every symbol keeps to that distance,
    /// and some three in a row, as in a wall, show that it is no chance.
    fn pitch(&self, table: &Table) -> usize {
        let left = self.columns.0;
        let fits = |pitch: usize| {
            let keeps_to_it = |row: &[u8]| {
                (0..row.len()).all(|col| row[col] == b' ' || (col - left).is_multiple_of(pitch))
            };
            let has_three = |row: &[u8]| {
                row.windows(2 * pitch + 1)
                    .any(|run| run.iter().step_by(pitch).all(|&symbol| symbol != b' '))
            };
            table.rows().all(keeps_to_it) && table.rows().any(has_three)
        };
        (2..=4).find(|&pitch| fits(pitch)).unwrap_or(1)
    }

    /// The columns of the first and the last row, if both are walls with one gap at most.
    fn frame(&self, table: &Table) -> Option<[(usize, usize); 2]> {
        let wall = |row: &[u8]| {
            filled(row).filter(|&(first, end)| {
                end - first >= 4 && row[first..end].split(|&symbol| symbol == b' ').count() <= 2
            })
        };
        (self.outer_rows.1 >= self.outer_rows.0 + 2).then(|| {
            Some([wall(table.row(self.outer_rows.0))?, wall(table.row(self.outer_rows.1))?])
        })?
    }
}

/// Whether two symbols are common, and custom does not make one a solver's marks on spaces.
fn has_unusual_floor(table: &Table, used: &SymbolSet) -> bool {
    let is_common =
        |&it: &u8| used.has(it) && memchr::memchr_iter(it, &table.cells).nth(2).is_some();
    let common: Vec<u8> = (0..=u8::MAX).filter(|&it| it != b' ').filter(is_common).collect();
    common.len() > 1 && !SymbolSet::symbols().has_all(&common)
}

/// In a walled maze, a row that is out of line would otherwise add floor down the outside.
fn check_frame(table: &Table, spacing: &Spacing) -> Result<(), Fault> {
    let Some([top, bottom]) =
        spacing.frame(table).filter(|[top, bottom]| top.1 - top.0 == bottom.1 - bottom.0)
    else {
        return Ok(());
    };
    let ends_with = |end: usize| {
        table.rows().filter(|row| filled(row).is_some_and(|columns| columns.1 == end)).count()
    };
    let sticks_out =
        |row: &[u8]| filled(row).is_some_and(|(_, end)| end > bottom.1 && ends_with(end) == 1);
    let is_widest = |row: &[u8]| filled(row).is_some_and(|(_, end)| end == spacing.columns.1);
    let culprit = match table.rows().position(is_widest) {
        _ if top != bottom && top.0 == 0 && ends_with(bottom.1) + 1 == spacing.rows => {
            Some((spacing.outer_rows.0, top.0))
        }
        Some(row) if top == bottom && sticks_out(table.row(row)) => Some((row, bottom.1)),
        _ => None,
    };
    let cause = "this row is out of line with the maze's outer walls";
    culprit.map_or(Ok(()), |(row, col)| Err(Fault::at(table.offset(row, col), cause)))
}

/// The columns of a row from its first symbol to just after its last.
fn filled(row: &[u8]) -> Option<(usize, usize)> {
    let is_symbol = |&symbol: &u8| symbol != b' ';
    Some((row.iter().position(is_symbol)?, row.iter().rposition(is_symbol)? + 1))
}

/// Floor has a symbol of its own, and spaces only part the cells.
fn drop_spaces(table: &Table) -> Result<Table, Fault> {
    table.select(|row| {
        let cells = table.row(row);
        filled(cells).map(|(first, end)| (first..end).filter(|&col| cells[col] != b' '))
    })
}

/// Floor has a symbol of its own, so spaces around a row mean nothing.
fn trim(table: &Table) -> Result<Table, Fault> {
    let trimmed = table.select(|row| filled(table.row(row)).map(|(first, end)| first..end))?;
    let hole = trimmed.rows().enumerate().find_map(|(row, cells)| {
        Some((row, cells.iter().position(|&symbol| symbol == b' ')?))
            .filter(|_| table.form == Form::Sheet)
    });
    let Some((row, col)) = hole else { return Ok(trimmed) };
    Err(Fault::at(trimmed.offset(row, col), "empty cell, where the others are filled in"))
}

/// Floor is a space, which editors strip from the ends of lines.
fn pad(
    table: &Table,
    spacing: &Spacing,
    pitch: usize,
    guesses: &mut Vec<Guess>,
) -> Result<Table, Fault> {
    // Quotes and delimiters show where a row ends, unless a walled maze merely sits in a larger sheet.
    let is_delimited = match table.form {
        Form::Sheet => spacing.frame(table).is_none(),
        form => form == Form::Strings && pitch == 1,
    };
    let (left, right) = if is_delimited {
        (0, table.rows().map(<[u8]>::len).max().unwrap_or(0))
    } else {
        spacing.columns
    };
    let (first, last) = if table.form == Form::Sheet && !is_delimited {
        spacing.outer_rows
    } else {
        (0, usize::MAX)
    };
    let is_sheet = table.form == Form::Sheet;
    let is_double_spaced = spacing.is_double_spaced(table)
        && (table.form == Form::Lines || is_sheet && (spacing.rows > 3 || !is_delimited));
    // In a walled sheet, an empty row would open both sides, which marked ends have no need of.
    let has_marks = SymbolSet::of(&[&table.cells]).iter().count() > 3;
    let is_spacer = |row: usize| {
        filled(table.row(row)).is_none()
            && (is_double_spaced
                || is_sheet && (table.row(row).is_empty() || !is_delimited && has_marks))
    };
    if !is_double_spaced && (spacing.outer_rows.0..spacing.outer_rows.1).any(is_spacer) {
        guesses.push(blank_row_skipped());
    }
    let is_row = |row: &usize| (first..=last).contains(row) && !is_spacer(*row);
    let rows = (0..table.rows().len()).filter(is_row);
    check_size(rows.clone().count(), (right - left).div_ceil(pitch))?;
    if rows.clone().any(|row| table.row(row).is_empty()) {
        guesses.push(Guess::new("an empty line inside the grid is read as a row of floor", &[]));
    }
    table.select(|row| is_row(&row).then(|| (left..right).step_by(pitch)))
}
