//! The lines around a grid. A title is harmless, a size must agree, and a damaged row must never
//! pass for either.

use std::ops::Range;

use super::{
    error::Fault,
    guess::Guess,
    line::{Line, PADDING, lines},
    sizes::{bare_numbers, bare_size, check_size_line, worded_size},
    symbol::{self, Set},
    table::{Form, Grid},
};
use crate::engine::maze::{Maze, Position};

/// The start and the goal as the file numbers them, rows first.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub ends: [[usize; 2]; 2],
    /// Where each is written.
    pub offsets: [usize; 2],
}

impl Numbers {
    /// The ends as counted from 0 and from 1, each with that number.
    pub fn countings(&self) -> [([Position; 2], i32); 2] {
        [0, 1].map(|from| {
            let index = |number: usize| i32::try_from(number).unwrap_or(i32::MAX) - from;
            (self.ends.map(|[row, col]| Position::new(index(row), index(col))), from)
        })
    }

    /// Whether both ends are open cells of `maze`, counted from 0.
    pub fn are_floor_of(&self, maze: &Maze) -> bool {
        let [(ends, _), _] = self.countings();
        ends.into_iter().all(|end| maze.is_open(end))
    }
}

/// Checks the text `before` and `after` the grid, and returns the ends that it gives.
pub fn check(
    text: &str,
    [before, after]: [Range<usize>; 2],
    grid: &Grid,
    form: Form,
    guesses: &mut Vec<Guess>,
) -> Result<Option<Numbers>, Fault> {
    let grid_start = before.end;
    let around = lines(text, before).chain(lines(text, after));
    refuse_larger_grid(around.clone(), grid, form)?;
    let has_size =
        around.clone().any(|line| bare_size(line.text).is_some_and(|size| is_size(&size, grid)));
    let (used, mut singles, mut pairs) = (&grid.used, Vec::new(), Vec::new());
    for line in around.filter(|line| !line.is_blank()) {
        if matches!(form, Form::Array | Form::Strings) {
            check_code(line, line.offset < grid_start, grid, used)?;
            continue;
        }
        match bare_numbers(line.text).as_deref() {
            Some(numbers) if are_pairs(numbers, grid, has_size) => {
                pairs.extend(numbers.as_chunks().0.iter().map(|&pair| (line, pair)));
            }
            Some(&[number]) if !is_damaged_digits(line.text, grid, used) => {
                singles.push((line, number));
            }
            // A legend may follow the size.
            _ if line.text.starts_with(&format!("{}x{}", grid.rows(), grid.cols)) => {}
            _ if is_damaged_row(line.text, grid, used, form) => {
                return Err(damage(text, line, used));
            }
            _ => _ = check_size_line(line, worded_size(line.text), grid, form)?,
        }
    }
    // Two pairs are the ends, unless both are the size. Any other pair must be the size.
    let agrees = |&(line, pair): &(Line<'_>, [usize; 2])| {
        check_size_line(line, pair.map(Some), grid, form).is_ok()
    };
    let has_ends = matches!(pairs.len(), 2 | 3)
        && !pairs.iter().all(agrees)
        && (pairs.len() == 3 || !agrees(&pairs[0]));
    let ends = pairs.split_off(pairs.len() - if has_ends { 2 } else { 0 });
    let mut sizes: Vec<_> = pairs.into_iter().map(|(line, pair)| (line, pair.map(Some))).collect();
    sizes.extend(
        singles.chunks(2).map(|two| (two[0].0, [Some(two[0].1), two.get(1).map(|it| it.1)])),
    );
    let mut is_width_first = false;
    for (line, size) in sizes {
        is_width_first |= check_size_line(line, size, grid, form)?;
    }
    guesses.extend(is_width_first.then_some(Guess::WidthFirst));
    let [(start_line, start), (goal_line, goal)] = *ends else { return Ok(None) };
    let ends = [start, goal].map(|[a, b]| if is_width_first { [b, a] } else { [a, b] });
    Ok(Some(Numbers { ends, offsets: [start_line.offset, goal_line.offset] }))
}

/// Whether a line's numbers are a size, the ends or both, and not a damaged row of digits.
fn are_pairs(numbers: &[usize], grid: &Grid, has_size: bool) -> bool {
    match numbers.len() {
        2 => true,
        4 => has_size || !grid.used.has_any(symbol::DIGITS) || grid.cols > 5,
        6 => is_size(&numbers[..2], grid),
        _ => false,
    }
}

fn is_size(numbers: &[usize], grid: &Grid) -> bool {
    numbers == [grid.rows(), grid.cols] || numbers == [grid.cols, grid.rows()]
}

/// A size such as `11`, or a rule, passes for a small grid beside a maze in unknown symbols.
fn refuse_larger_grid<'a>(
    around: impl Iterator<Item = Line<'a>>,
    grid: &Grid,
    form: Form,
) -> Result<(), Fault> {
    if grid.rows() > 3 || !matches!(form, Form::Lines | Form::Sheet) {
        return Ok(());
    }
    let could_be_a_row = |line: &Line<'_>| {
        let row = line.text.trim();
        !(row.is_empty() || (row.contains(' ') && has_word(row)))
    };
    let (mut width, mut rows) = (0, 0);
    for line in around {
        rows = if line.text.len() == width { rows } else { 0 };
        (width, rows) = (line.text.len(), if could_be_a_row(&line) { rows + 1 } else { 0 });
        if rows > grid.rows() && rows * width > 2 * grid.cells.len() {
            return Err(Fault::at(
                line.offset,
                "these look like rows of a maze: name their symbols with --wall and --floor",
            ));
        }
    }
    Ok(())
}

/// Source code may say almost anything, so only a plain size or a row that has fallen out of the
/// array counts.
fn check_code(line: Line<'_>, is_before: bool, grid: &Grid, used: &Set) -> Result<(), Fault> {
    let cells =
        || line.text.bytes().filter(|byte| !PADDING.contains(byte) && !b"[]{}()".contains(byte));
    if cells().count() == grid.cols && cells().all(|cell| used.has(cell)) {
        return Err(Fault::at(
            line.offset,
            "this looks like a row of the maze, but it is outside the array",
        ));
    }
    let size = match bare_size(line.text).as_deref() {
        Some(&[rows, cols]) => [Some(rows), Some(cols)],
        _ if is_before && !line.text.contains([';', '(']) => worded_size(line.text),
        _ => [None, None],
    };
    check_size_line(line, size, grid, Form::Array).map(drop)
}

/// Whether a line among the rows shows that they belong to two mazes.
pub fn parts_two_mazes(line: &str) -> bool {
    let line = line.trim();
    line.eq_ignore_ascii_case("e")
        || (line.len() < 80
            && line.contains([' ', ':'])
            && has_word(line)
            && !line.contains(['#', '.']))
}

/// Three letters together, of which one cannot be a cell and which are not all the same.
fn has_word(line: &str) -> bool {
    let symbols = [symbol::STARTS, symbol::GOALS, symbol::TRAILS];
    let is_prose = |letter: char| {
        !symbols.iter().any(|set| u8::try_from(letter).is_ok_and(|byte| set.contains(&byte)))
    };
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| {
        word.len() >= 3
            && word.chars().any(is_prose)
            && word.chars().any(|letter| !word.starts_with(letter))
    })
}

fn is_damaged_digits(line: &str, grid: &Grid, used: &Set) -> bool {
    line.trim().len() >= grid.cols.max(if used.has_any(symbol::DIGITS) { 3 } else { 5 })
}

fn is_damaged_row(line: &str, grid: &Grid, used: &Set, form: Form) -> bool {
    let line = line.trim();
    if form == Form::Drawing {
        return line.starts_with('|') || line.contains("+-") || line.contains("-+");
    }
    let is_decoration = ["`", "~", "=", "-", "*"].iter().any(|stroke| {
        line.len() >= 3 && line.trim_matches(|letter| stroke.contains(letter)).is_empty()
    });
    if is_decoration || ["e", "E", "q", "Q"].contains(&line) {
        return false;
    }
    let letters: Vec<char> = line
        .chars()
        .filter(|&letter| !u8::try_from(letter).is_ok_and(|byte| PADDING.contains(&byte)))
        .collect();
    let is_used = |letter: &char| u8::try_from(*letter).is_ok_and(|byte| used.has(byte));
    let known = letters.iter().filter(|letter| is_used(letter)).count();
    let fits = letters.len() == grid.cols || line.chars().count() == grid.cols;
    if !has_word(line) {
        let is_numbers = letters.iter().all(char::is_ascii_digit);
        // A word processor makes long dashes of a row of `-`.
        return fits
            || is_numbers
            || line.contains(['—', '–'])
            || 3 * known >= letters.len().max(2) && known > 1;
    }
    let holds_a_row =
        letters.split(|letter| !is_used(letter)).any(|run| run.len() >= grid.cols.max(3));
    let opens_with_a_row =
        grid.cols > 3 && line.chars().take(grid.cols).filter(is_used).count() == grid.cols;
    let words = || line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let cells = words().filter(|word| word.len() == 1 && word.chars().all(|it| is_used(&it)));
    let has_a_word_for_a_cell =
        words().count() == grid.cols && 2 * cells.count() > grid.cols.max(4);
    holds_a_row
        || has_a_word_for_a_cell
        || opens_with_a_row
        || 3 * known >= 2 * letters.len()
        || ((fits || !line.contains(' ')) && 2 * known >= letters.len())
}

fn damage(text: &str, line: Line<'_>, used: &Set) -> Fault {
    let allowed = Set::symbols().with(PADDING).with(b"|");
    let stray = line.text.bytes().position(|byte| !used.has(byte) && !allowed.has(byte));
    match stray {
        Some(column) if has_word(line.text) => Fault::at(
            line.offset + column,
            "this looks like a row of the maze, but it has a word in it",
        ),
        Some(column) => Fault::stray(text, line.offset + column),
        None => Fault::at(line.offset, "this looks like a damaged row of the maze"),
    }
}
