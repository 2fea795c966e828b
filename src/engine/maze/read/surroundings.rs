//! The lines around a grid. A title is harmless, a size must agree, and a damaged row must never
//! pass for either.

use std::ops::Range;

use super::{
    error::Fault,
    line::{Line, PADDING, lines},
    symbol::{self, Set},
    table::{Form, Grid},
};

/// Checks the text `before` and `after` the grid.
pub fn check(
    text: &str,
    [before, after]: [Range<usize>; 2],
    grid: &Grid,
    form: Form,
) -> Result<(), Fault> {
    let grid_start = before.end;
    let around = lines(text, before).chain(lines(text, after));
    let mut around = around.filter(|line| !line.is_blank()).peekable();
    if around.peek().is_none() {
        return Ok(());
    }
    let used = Set::of(&[&grid.cells]);
    let mut single_numbers = 0;
    for line in around {
        if matches!(form, Form::Array | Form::Strings) {
            check_code(line, line.offset < grid_start, grid, &used)?;
            continue;
        }
        let size = match bare_size(line.text).as_deref() {
            Some(&[rows, cols]) => [Some(rows), Some(cols)],
            // One number is the rows, and another after it the columns.
            Some(&[number]) if !is_damaged_digits(line.text, grid, &used) => {
                single_numbers += 1;
                if single_numbers == 1 { [Some(number), None] } else { [None, Some(number)] }
            }
            _ if is_damaged_row(line.text, grid, &used, form) => {
                return Err(damage(text, line, &used));
            }
            _ => worded_size(line.text),
        };
        check_size_line(line, size, grid, form)?;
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
    check_size_line(line, size, grid, Form::Array)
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

/// The numbers of a line such as `8 12`, `8x12` or `8`.
pub fn bare_size(line: &str) -> Option<Vec<usize>> {
    let parts =
        line.split([' ', '\t', ',', ';', 'x', 'X', '×', '"']).filter(|part| !part.is_empty());
    let number = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().unwrap_or(usize::MAX))
    };
    let numbers: Vec<usize> = parts.take(3).map(number).collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2).then_some(numbers)
}

/// The rows and columns in a line such as `This maze is size: 8 x 12` or `rows = 8`.
fn worded_size(line: &str) -> [Option<usize>; 2] {
    let mut words: Vec<String> = Vec::new();
    let mut kind = None;
    for letter in line.chars().take(200).flat_map(char::to_lowercase) {
        let next = (letter.is_alphanumeric() || letter == '×').then_some(letter.is_ascii_digit());
        match (next, words.last_mut()) {
            (Some(_), Some(word)) if next == kind => word.push(letter),
            (Some(_), _) => words.push(letter.into()),
            (None, _) => {}
        }
        kind = next;
    }
    let number = |word: &String| word.parse::<usize>().ok();
    let mut product = words.windows(3).filter(|three| ["x", "×", "by"].contains(&&*three[1]));
    if let Some((rows, cols)) = product.find_map(|three| number(&three[0]).zip(number(&three[2]))) {
        return [Some(rows), Some(cols)];
    }
    // In `8 rows, 12 columns` each number comes before its name; in `rows 8, cols 12`, after.
    let names: [&[&str]; 2] = [&["rows", "height"], &["cols", "columns", "width"]];
    let last_name =
        words.iter().rposition(|word| names.iter().any(|names| names.contains(&&**word)));
    let follows = last_name.and_then(|at| number(words.get(at + 1)?)).is_some();
    let said = names.map(|names| {
        let at = words.iter().position(|word| names.contains(&&**word))?;
        Some(
            if follows { Some(at + 1) } else { at.checked_sub(1) }
                .and_then(|at| number(words.get(at)?)),
        )
    });
    // A name without its number, as in `rows, cols = 8, 12`, leaves the other in doubt too.
    if said.contains(&Some(None)) { [None, None] } else { said.map(Option::flatten) }
}

fn check_size_line(
    line: Line<'_>,
    said: [Option<usize>; 2],
    grid: &Grid,
    form: Form,
) -> Result<(), Fault> {
    let (rows, cols) = (grid.rows(), grid.cols);
    let agrees = |real: [usize; 2]| {
        said.iter().zip(real).all(|(said, real)| said.is_none_or(|said| said == real))
    };
    // A drawing's size counts its rooms, and drawing tools put the width first as often as not.
    let rooms =
        form == Form::Drawing && (agrees([rows / 2, cols / 2]) || agrees([cols / 2, rows / 2]));
    if agrees([rows, cols]) || rooms {
        return Ok(());
    }
    let fault = Fault::at(
        line.offset,
        format!("this size disagrees with the grid, which has {rows} rows and {cols} columns"),
    );
    Err(if agrees([cols, rows]) { fault.advise("a size gives the rows first") } else { fault })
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
    holds_a_row
        || opens_with_a_row
        || 3 * known >= 2 * letters.len()
        || ((fits || !line.contains(' ')) && 2 * known >= letters.len())
}

fn damage(text: &str, line: Line<'_>, used: &Set) -> Fault {
    let allowed = Set::symbols(None).with(PADDING).with(b"|");
    let stray = line.text.bytes().position(|byte| !used.has(byte) && !allowed.has(byte));
    match stray {
        Some(column) => Fault::stray(text, line.offset + column),
        None => Fault::at(line.offset, "this looks like a damaged row of the maze"),
    }
}
