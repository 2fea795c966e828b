//! Sizes and other numbers that are written around a grid.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::{
    Fault,
    grid::SymbolGrid,
    line::{TextLine, pattern},
    table::Form,
};

static WORDED_SIZES: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    let named = |names: &str| pattern(&format!(r"(?:(\d+) *|\b|_)(?:{names})\b\W*(\d+)?"));
    [pattern(r"(\d+) *(?:x|×|by) *(\d+)"), named("rows|height"), named("cols|columns|width")]
});

/// Whether a line is two numbers, as people write them.
pub fn is_pair(line: &str) -> bool {
    let is_number = |word: &str| word.len() <= 4 && (word == "0" || !word.starts_with('0'));
    line.len() < 12
        && !line.trim().contains("  ")
        && bare_size(line).is_some_and(|numbers| numbers.len() == 2)
        && line.trim().split([' ', ',', '\t']).all(is_number)
}

/// The text without a last line of `-1` or `0 0`, with which some programs' input ends.
pub fn without_end_of_data(text: &str) -> &str {
    let Some((rest, last)) = text.trim_end().rsplit_once('\n') else { return text };
    let above = rest.trim_end().rsplit('\n').next().unwrap_or_default();
    match last.trim() {
        "-1" | "-1 -1" if above.trim().len() > 2 => rest,
        // After another pair, it is the goal.
        "0 0" if !is_pair(above) => rest,
        _ => text,
    }
}

/// The numbers of a line such as `8 12`, `8x12` or `8`.
pub fn bare_size(line: &str) -> Option<Vec<usize>> {
    bare_numbers(line).filter(|numbers| numbers.len() <= 2)
}

/// The numbers of a line that has nothing else, and no more than a size and two ends.
pub fn bare_numbers(line: &str) -> Option<Vec<usize>> {
    let parts =
        line.split([' ', '\t', ',', ';', 'x', 'X', '×', '"']).filter(|part| !part.is_empty());
    let number = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().unwrap_or(usize::MAX))
    };
    let numbers: Vec<usize> = parts.take(7).map(number).collect::<Option<_>>()?;
    matches!(numbers.len(), 1..=6).then_some(numbers)
}

/// The rows and columns in a line such as `This maze is size: 8 x 12` or `rows = 8`.
pub fn worded_size(line: &str) -> [Option<usize>; 2] {
    // A file's name says nothing of its size.
    if line.contains(['_', '.']) && !line.trim().contains([' ', '=', ':']) {
        return [None, None];
    }
    let line = line.chars().take(200).collect::<String>().to_lowercase();
    let number = |found: &Captures<'_>, group: usize| found.get(group)?.as_str().parse().ok();
    let [product, rows, cols] = WORDED_SIZES.each_ref().map(|it| it.captures(&line));
    if let Some(product) = product {
        return [1, 2].map(|group| number(&product, group));
    }
    // In `8 rows, 12 columns` each number comes before its name; in `rows 8, cols 12`, after.
    let follows = [&rows, &cols].into_iter().flatten().all(|found| found.get(2).is_some());
    let said = [rows, cols].map(|found| Some(number(&found?, if follows { 2 } else { 1 })));
    // A name without its number, as in `rows, cols = 8, 12`, leaves the other in doubt too.
    if said.contains(&Some(None)) { [None, None] } else { said.map(Option::flatten) }
}

/// Checks a size, and says whether it gives the width first.
pub fn check_size_line(
    line: TextLine<'_>,
    said: [Option<usize>; 2],
    grid: &SymbolGrid,
    form: Form,
) -> Result<bool, Fault> {
    let (rows, cols) = (grid.rows(), grid.cols);
    let agrees = |real: [usize; 2]| {
        said.iter().zip(real).all(|(said, real)| said.is_none_or(|said| said == real))
    };
    // A drawing's size counts its rooms, and drawing tools put the width first as often as not.
    let rooms =
        form == Form::Drawing && (agrees([rows / 2, cols / 2]) || agrees([cols / 2, rows / 2]));
    if agrees([rows, cols]) || rooms {
        return Ok(false);
    }
    // A size in words has said which is which, and one number alone could be anything.
    if agrees([cols, rows]) && !said.contains(&None) && !line.text.to_lowercase().contains("row") {
        return Ok(true);
    }
    let cause =
        format!("this size disagrees with the grid, which has {rows} rows and {cols} columns");
    Err(Fault::at(line.offset, cause))
}
