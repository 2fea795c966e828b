//! A spreadsheet saved with its heading row, and perhaps its heading column.

use super::{
    Fault,
    line::{TextLine, lines, offset_in},
    rows::sheet_cells,
    symbol,
    table::{Form, Table},
};

/// How many lines may come before the heading row, and how many columns before its first heading.
const LEAD: usize = 4;
/// Fewer headings than this could be cells.
const FEWEST: usize = 3;

/// The cells under the headings, if the text has a heading row.
pub fn split(text: &str) -> Option<Result<Table, Fault>> {
    let filled = lines(text, 0..text.len()).filter(|line| !line.is_blank());
    filled.take(LEAD + 1).find_map(|line| split_under(text, line))
}

fn split_under(text: &str, heading_row: TextLine<'_>) -> Option<Result<Table, Fault>> {
    let delimiter = ['\t', ';', ',', ' '].into_iter().find(|&it| heading_row.text.contains(it))?;
    let headings = || sheet_cells(heading_row, delimiter);
    let counts_from = |col: &usize| counts_up(headings().skip(*col), FEWEST);
    let mut first = (0..=LEAD).find(counts_from)?;
    let mut end = first + headings().skip(first).take_while(|it| !it.is_empty()).count();

    let below = lines(text, heading_row.end()..text.len()).filter(|it| !it.text.trim().is_empty());
    let rows = below.take_while(|row| row.text.contains(delimiter));
    let filled = rows.clone().filter(|row| !row.is_blank());
    let column = |col: usize| {
        filled.clone().map(move |row| sheet_cells(row, delimiter).nth(col).unwrap_or_default())
    };
    // The column of row numbers may have no heading at all, or a heading of 0.
    if counts_up(column(first), 3) {
        let width = sheet_cells(filled.clone().next()?, delimiter).count();
        end += usize::from(width > headings().count());
        first += 1;
    }
    let is_numbered = first > 0 && counts_up(column(first - 1), 2);
    let unused_columns = first - usize::from(is_numbered);
    let is_row_of_numbers = delimiter == ' ' && column(end - 1).any(str::is_empty);
    // Three numbers that count up may be a wall, floor and an end.
    let may_be_cells = !is_numbered && end - first == FEWEST && heading_row.text.contains('2');
    if is_row_of_numbers
        || may_be_cells
        || (0..unused_columns).flat_map(column).any(|cell| !cell.is_empty())
    {
        return None;
    }

    // Where rows are numbered, one with no number is no row.
    let rows = rows.filter(|row| !(is_numbered && row.is_blank()));
    let mut table = Table::new(Form::Sheet, heading_row.offset..rows.clone().last()?.end());
    let filling = rows.into_iter().try_for_each(|row| {
        for (col, cell) in sheet_cells(row, delimiter).enumerate().skip(first) {
            if col < end || !cell.is_empty() {
                table.push(symbol::of_word(cell), offset_in(text, cell));
            }
        }
        table.end_row(row.end())
    });
    Some(filling.map(|()| table))
}

/// Whether at least `fewest` labels count up from 0, 1 or A, with only empty cells after them. A
/// number may have a name before it, as in `col1`.
fn counts_up<'a>(mut labels: impl Iterator<Item = &'a str>, fewest: usize) -> bool {
    let value = |label: &str| {
        let column = |sum: usize, letter: u8| {
            let place = letter.is_ascii_alphabetic().then_some(usize::from(letter & 31))?;
            sum.checked_mul(26)?.checked_add(place)
        };
        let number = label.trim_start_matches(|it: char| it.is_alphabetic() || " _".contains(it));
        number.trim_end_matches(".0").parse().ok().or_else(|| label.bytes().try_fold(0, column))
    };
    let mut values = labels.by_ref().take_while(|label| !label.is_empty()).map(value);
    let Some(Some(first @ 0..=1)) = values.next() else { return false };
    let last = values.try_fold(first, |last, value| value.filter(|&value| value == last + 1));
    last.is_some_and(|last| last - first + 1 >= fewest) && labels.all(str::is_empty)
}
