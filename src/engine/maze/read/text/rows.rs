//! Finds a grid that is written one row to a line, and splits its cells.

use std::ops::Range;

use super::{
    Fault,
    line::{PADDING, SAMPLE, TextLine, clean_lines, holds, lines, offset_in},
    sizes, surroundings,
    symbol::{self, DELIMITERS, SymbolSet},
    table::{Form, Table},
};

/// The insides of the strings that may run over several lines, as Python's `"""` does.
pub fn literals(text: &str) -> impl Iterator<Item = Range<usize>> {
    // Looking for one character is many times quicker than looking for three.
    let is_used = move |quote: &&str| {
        holds(text, &quote.as_bytes()[..1]) && (*quote != "`" || !text.contains("```"))
    };
    let quotes = ["\"\"\"", "'''", "`"].into_iter().filter(is_used);
    let insides = quotes.flat_map(|quote| text.split(quote).skip(1).step_by(2));
    insides.map(|inside| offset_in(text, inside)..offset_in(text, inside) + inside.len())
}

pub fn split(text: &str, symbols: &SymbolSet) -> Result<Table, Fault> {
    let span = find(text, symbols)?;
    let rows = lines(text, span.clone()).filter(|line| !line.is_blank());
    let sample: Vec<TextLine<'_>> = rows.take(SAMPLE).collect();
    refuse_comment_marks(&sample)?;
    let delimiter = delimiter(&sample);
    let mut table =
        Table::new(if delimiter.is_some() { Form::Sheet } else { Form::Lines }, span.clone());
    for line in lines(text, span) {
        if surroundings::parts_two_mazes(line.text) && sample[0].text.trim().len() > 1 {
            let cause = "this line lies between two grids: keep one maze in the file";
            return Err(Fault::at(line.offset, cause));
        }
        match delimiter {
            Some(delimiter) => {
                for cell in sheet_cells(line, delimiter) {
                    table.push(symbol::of_word(cell), offset_in(text, cell));
                }
            }
            None => split_plain_row(&mut table, text, line),
        }
        table.end_row(line.end())?;
    }
    Ok(table)
}

/// A comment's `*` or `#`, or a list's `-`, before every row would read as two more columns.
fn refuse_comment_marks(rows: &[TextLine<'_>]) -> Result<(), Fault> {
    let is_marked = |mark: &str| {
        rows.iter().all(|row| {
            row.text.trim().strip_prefix(mark).is_some_and(|rest| {
                (rest.len() > 2 && !rest.contains(' '))
                    || (mark == "* " && rows[0].text.contains('#'))
            })
        })
    };
    let mark = ["* ", "# ", "- "].into_iter().find(|mark| rows.len() > 1 && is_marked(mark));
    let cause = |mark| format!("every row begins with {mark:?}, as in a comment: take it off");
    mark.map_or(Ok(()), |mark| Err(Fault::at(rows[0].offset, cause(mark))))
}

fn split_plain_row(table: &mut Table, text: &str, line: TextLine<'_>) {
    let row = line.text.trim_matches('\t');
    if row.bytes().any(|byte| byte != b' ') || !line.text.contains('\t') {
        table.extend(row, offset_in(text, row));
    }
}

/// The cells of a spreadsheet's row, without their quotes. A line of spaces has none.
pub fn sheet_cells(line: TextLine<'_>, delimiter: char) -> impl Iterator<Item = &str> {
    let has_cells = !line.text.trim_matches(' ').is_empty();
    let cells = line.text.split(delimiter);
    let cells = cells.filter(move |cell| has_cells && (delimiter != ' ' || !cell.is_empty()));
    cells.map(|cell| cell.trim().trim_matches(['"', '\'']).trim())
}

/// From the first line that could be a row to the last, less any that only look like rows.
fn find(text: &str, symbols: &SymbolSet) -> Result<Range<usize>, Fault> {
    let region = 0..text.len();
    let mut rows = clean_lines(text, region.clone(), symbols);
    let Some(mut first) = rows.next() else { return Err(no_grid(text, symbols)) };
    let width = rows.clone().take(8).map(|row| row.text.len()).fold(first.text.len(), usize::max);
    let is_pair = |line: TextLine<'_>| line.text.len() < width && sizes::is_pair(line.text);
    // There is room for a menu's `E`, a rule, a size on two lines and the ends.
    for _ in 0..6 {
        match rows.clone().next() {
            Some(next) if is_pair(first) || is_preamble(first, next, rows.clone()) => first = next,
            _ => break,
        }
        rows.next();
    }
    let mut last = rows.next_back().unwrap_or(first);
    // A row of floor between two walls of 1 looks like a pair, so one is never taken alone.
    let has_pairs =
        lines(text, region.clone()).rev().filter(|line| !line.is_blank()).take(2).all(is_pair);
    for _ in 0..3 {
        if has_pairs && is_pair(last) {
            last = rows.next_back().unwrap_or(first);
        }
    }
    let above = rows.clone().next_back().unwrap_or(first);
    if is_rule(last.text, above.text, rows.clone().chain([first])) {
        last = above;
    }
    // Where floor is a space or an empty cell, the first or last row may be nothing else.
    let delimiters =
        |line: &TextLine<'_>| line.text.bytes().filter(|byte| DELIMITERS.contains(byte)).count();
    let is_floor_row = |line: &TextLine<'_>| {
        line.is_blank()
            && delimiters(line) == delimiters(&first)
            && (delimiters(line) > 0 || line.text.len() == first.text.len().max(last.text.len()))
    };
    let start =
        lines(text, region.start..first.offset).rev().skip(1).take_while(is_floor_row).last();
    let end = lines(text, last.end()..region.end).skip(1).take_while(is_floor_row).last();
    Ok(start.unwrap_or(first).offset..end.unwrap_or(last).end())
}

/// Whether `line`, which comes before the rows `rest`, is a menu's `E`, a size or a rule.
fn is_preamble<'a>(
    line: TextLine<'_>,
    next: TextLine<'_>,
    rest: impl Iterator<Item = TextLine<'a>>,
) -> bool {
    let cells =
        |line: TextLine<'_>| line.text.bytes().filter(|byte| !PADDING.contains(byte)).count();
    let is_size = sizes::bare_size(line.text).is_some_and(|numbers| {
        // A row of digits is as wide as the next row, and spaces out single digits only.
        let is_single = numbers.len() == 1;
        let is_row = next.text.contains(['0', '1'])
            && cells(line) == cells(next)
            && (is_single || numbers.iter().all(|&number| number < 2));
        !(is_row || numbers.contains(&0) || (is_single && cells(line) > 4))
    });
    is_size
        || (line.text.trim().eq_ignore_ascii_case("e") && cells(next) > 1)
        || is_rule(line.text, next.text, rest)
}

/// Whether `line` is a rule of `-` or `*`, which the other rows do not use, and not a row.
fn is_rule<'a>(line: &str, neighbour: &str, rows: impl Iterator<Item = TextLine<'a>>) -> bool {
    let Some(stroke) = ['-', '*'].into_iter().find(|&stroke| {
        line.trim().len() >= 3 && line.trim().chars().all(|letter| letter == stroke)
    }) else {
        return false;
    };
    let (mut is_used, mut has_other_floor) = (false, false);
    for row in rows.take(SAMPLE).map(|row| row.text.trim()).filter(|&row| row != line.trim()) {
        is_used |= row.contains(stroke);
        has_other_floor |= row.contains(['.', ' ', '0']);
    }
    let fits = line.trim().len() == neighbour.trim().len();
    let is_walled_off = neighbour.trim().bytes().all(|byte| byte == b'#');
    !is_used && (!fits || is_walled_off || (stroke == '-' && has_other_floor))
}

/// What separates the cells of most of `rows`, unless each character stands for itself.
fn delimiter(rows: &[TextLine<'_>]) -> Option<char> {
    let most = |holds: &dyn Fn(&str) -> bool| {
        2 * rows.iter().filter(|row| holds(row.text)).count() > rows.len()
    };
    let has_decimals = |row: &str| row.contains("0.0") || row.contains("1.0");
    // Tabs that only indent are no delimiter.
    let has = |row: &str, delimiter: char| {
        row.trim().contains(delimiter) || (row.contains(delimiter) && row.trim().len() == 1)
    };
    let mut delimiters = DELIMITERS.iter().map(|&byte| char::from(byte));
    delimiters
        .find(|&delimiter| most(&|row| has(row, delimiter)))
        .or(most(&has_decimals).then_some(' '))
}

/// Points at the line that comes closest to being a row.
fn no_grid(text: &str, symbols: &SymbolSet) -> Fault {
    if text.trim().is_empty() {
        return Fault::new("it is empty: there is no maze");
    }
    let allowed = symbols.clone().with(PADDING);
    let is_cell = |&byte: &u8| !byte.is_ascii_alphabetic() && allowed.has(byte) && byte != b' ';
    let score = |line: &TextLine<'_>| line.text.bytes().filter(is_cell).count();
    let sample: Vec<TextLine<'_>> = lines(text, 0..text.len()).take(SAMPLE).collect();
    let closest = sample.into_iter().rev().max_by_key(score);
    let stray = closest.and_then(|line| {
        Some(line.offset + line.text.bytes().position(|byte| !allowed.has(byte))?)
    });
    match stray {
        Some(offset) => Fault::stray(text, offset).explain("no line is a row of a maze"),
        None => Fault::new("no line is a row of a maze"),
    }
}
