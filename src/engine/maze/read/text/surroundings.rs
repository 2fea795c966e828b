//! The lines around a grid. A title is harmless, a size must agree, and a damaged row must never
//! pass for either.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Fault, Guess, WrittenEnds,
    grid::SymbolGrid,
    line::{PADDING, TextLine, lines},
    sizes::{bare_numbers, bare_size, check_size_line, worded_size},
    symbol::{self, SymbolSet},
    table::Form,
};

/// Checks the text outside the grid's `span`, and returns the ends that its bare numbers give.
pub fn check(
    text: &str,
    span: &Range<usize>,
    grid: &SymbolGrid,
    form: Form,
    guesses: &mut Vec<Guess>,
) -> Result<Option<WrittenEnds>, Fault> {
    let around = lines(text, 0..span.start).chain(lines(text, span.end..text.len()));
    refuse_larger_grid(around.clone(), grid, form)?;
    let has_size =
        around.clone().any(|line| bare_size(line.text).is_some_and(|size| is_size(&size, grid)));
    let (used, mut singles, mut pairs) = (&grid.used, Vec::new(), Vec::new());
    let shortest_row = grid.cols.max(if used.has_any(symbol::DIGITS) { 3 } else { 5 });
    for line in around.filter(|line| !line.is_blank()) {
        if form.is_code() {
            check_code(line, line.offset < span.start, grid, used)?;
            continue;
        }
        match bare_numbers(line.text).as_deref() {
            Some(numbers) if are_pairs(numbers, grid, has_size) => {
                pairs.extend(numbers.as_chunks().0.iter().map(|&pair| (line, pair)));
            }
            Some(&[number]) if line.text.trim().len() < shortest_row => {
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
    // The size comes first, and may be repeated. The start and then the goal follow it.
    let agrees = |&(line, pair): &(TextLine<'_>, [usize; 2])| {
        check_size_line(line, pair.map(Some), grid, form).is_ok()
    };
    let end_count = match &*pairs {
        _ if pairs.iter().all(agrees) => 0,
        // The size is on two lines, and this is the start.
        [_start] => usize::from(singles.len() == 2),
        [size, _start] if agrees(size) => 1,
        [_start, _goal] | [_, _start, _goal] => 2,
        _ => 0,
    };
    let ends = pairs.split_off(pairs.len() - end_count);
    let mut sizes: Vec<_> = pairs.into_iter().map(|(line, pair)| (line, pair.map(Some))).collect();
    sizes.extend(
        singles.chunks(2).map(|two| (two[0].0, [Some(two[0].1), two.get(1).map(|it| it.1)])),
    );
    let mut is_width_first = false;
    for (line, size) in sizes {
        is_width_first |= check_size_line(line, size, grid, form)?;
    }
    guesses.extend(is_width_first.then(|| Guess::new("the size gives the width first", &[])));
    let pair =
        |end: usize| ends.get(end).map(|&(_, [a, b])| if is_width_first { [b, a] } else { [a, b] });
    let offsets = [0, 1].map(|end| ends.get(end).map_or(0, |(line, _)| line.offset));
    Ok((end_count > 0).then(|| WrittenEnds {
        pairs: [0, 1].map(pair),
        offsets,
        may_be_swapped: false,
        may_be_unrelated: false,
    }))
}

/// Whether a line's numbers are a size, the ends or both, and not a damaged row of digits.
fn are_pairs(numbers: &[usize], grid: &SymbolGrid, has_size: bool) -> bool {
    match numbers.len() {
        2 => true,
        4 => has_size || !grid.used.has_any(symbol::DIGITS) || grid.cols > 5,
        6 => is_size(&numbers[..2], grid),
        _ => false,
    }
}

fn is_size(numbers: &[usize], grid: &SymbolGrid) -> bool {
    numbers == [grid.rows(), grid.cols] || numbers == [grid.cols, grid.rows()]
}

/// A size such as `11`, or a rule, passes for a small grid beside a maze in unknown symbols.
fn refuse_larger_grid<'a>(
    around: impl Iterator<Item = TextLine<'a>>,
    grid: &SymbolGrid,
    form: Form,
) -> Result<(), Fault> {
    if grid.rows() > 3 || !matches!(form, Form::Lines | Form::Sheet) {
        return Ok(());
    }
    let could_be_a_row = |line: &TextLine<'_>| {
        let row = line.text.trim();
        !(row.is_empty() || (row.contains(' ') && has_word(row)))
    };
    let (mut width, mut rows) = (0, 0);
    for line in around {
        rows = if line.text.len() == width { rows } else { 0 };
        (width, rows) = (line.text.len(), if could_be_a_row(&line) { rows + 1 } else { 0 });
        if rows > grid.rows() && rows * width > 2 * grid.cells.len() {
            let cause = "these look like rows of a maze, but their symbols are not known";
            return Err(Fault::at(line.offset, cause));
        }
    }
    Ok(())
}

/// Source code may say almost anything, so only a plain size, one in JSON, or a row that has fallen out of the
/// array counts.
fn check_code(
    line: TextLine<'_>,
    is_before: bool,
    grid: &SymbolGrid,
    used: &SymbolSet,
) -> Result<(), Fault> {
    let cells =
        || line.text.bytes().filter(|byte| !PADDING.contains(byte) && !b"[]{}()".contains(byte));
    // An array of nothing but zeros is there to hold the solution.
    let is_of_blank_array = line.text.contains(['[', '{']) && cells().all(|cell| cell == b'0');
    if cells().count() == grid.cols && cells().all(|cell| used.has(cell)) && !is_of_blank_array {
        let cause = "this looks like a row of the maze, but it is outside the array";
        return Err(Fault::at(line.offset, cause));
    }
    let size = match bare_size(line.text).as_deref() {
        Some(&[rows, cols]) => [Some(rows), Some(cols)],
        _ if is_before && line.text.contains("\":") => worded_size(line.text),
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

/// Three different letters together, of which one cannot be a cell.
fn has_word(line: &str) -> bool {
    let symbols = [symbol::STARTS, symbol::GOALS, symbol::TRAILS];
    let is_prose = |letter: char| {
        !symbols.iter().any(|set| u8::try_from(letter).is_ok_and(|byte| set.contains(&byte)))
    };
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| {
        let letters: BTreeSet<char> = word.chars().collect();
        letters.len() >= 3 && letters.into_iter().any(is_prose)
    })
}

fn is_damaged_row(line: &str, grid: &SymbolGrid, used: &SymbolSet, form: Form) -> bool {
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

fn damage(text: &str, line: TextLine<'_>, used: &SymbolSet) -> Fault {
    let allowed = SymbolSet::symbols().with(PADDING).with(b"|");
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
