//! A spreadsheet saved with its heading row, and perhaps its heading column.

use std::ops::Range;

use super::{
    line::{Line, lines},
    symbol::DELIMITERS,
};

/// How many lines may come before the heading row.
const TITLE_LINES: usize = 4;
/// Fewer headings than this could be cells.
const FEWEST: usize = 4;

pub struct Headings {
    /// From the heading row to the last row.
    pub span: Range<usize>,
    pub delimiter: char,
    /// Whether each row begins with its number.
    pub has_column: bool,
}

pub fn find(text: &str, region: Range<usize>) -> Option<Headings> {
    lines(text, region.clone()).take(TITLE_LINES + 1).find_map(|line| {
        let delimiter =
            DELIMITERS.iter().map(|&it| char::from(it)).find(|&it| line.text.contains(it))?;
        let cells = || line.text.split(delimiter);
        if !(counts_up(cells(), FEWEST) || counts_up(cells().skip(1), FEWEST)) {
            return None;
        }
        let is_row = |row: &Line<'_>| row.text.contains(delimiter);
        let rows = lines(text, line.end()..region.end).skip(1).take_while(is_row);
        let has_column =
            counts_up(rows.clone().filter_map(|row| row.text.split(delimiter).next()), 2)
                && counts_up(cells().skip(1), FEWEST - 1)
                && (rows.clone().nth(2).is_some() || !counts_up(cells(), FEWEST));
        let span = line.offset..rows.last()?.end();
        (has_column || counts_up(cells(), FEWEST)).then_some(Headings {
            span,
            delimiter,
            has_column,
        })
    })
}

/// Whether there are at least `fewest` labels, which run 0, 1, 2 or 1, 2, 3 or A, B, C.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>, fewest: usize) -> bool {
    let value = |label: &str| {
        let label = label.trim().trim_matches('"');
        let column = |sum: usize, letter: u8| {
            letter
                .is_ascii_uppercase()
                .then(|| sum.saturating_mul(26).saturating_add(usize::from(letter - b'@')))
        };
        label.parse().ok().or_else(|| label.bytes().try_fold(0, column).filter(|&it| it > 0))
    };
    let mut values = labels.map(value);
    let Some(Some(first @ 0..=1)) = values.next() else { return false };
    let last = values.try_fold(first, |last, value| value.filter(|&value| value == last + 1));
    last.is_some_and(|last| last - first + 1 >= fewest)
}
