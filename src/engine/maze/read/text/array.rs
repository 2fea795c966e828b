//! Finds a grid that is written as an array in source code, and splits its cells.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

use super::{
    Fault,
    lexer::{CodeToken, Lexer},
    line::{clean_lines, holds, offset_in, pattern},
    symbol::{self, SymbolSet},
    table::{Form, Table},
};
use crate::engine::maze::MAX_CELLS;

const DEEPEST_NESTING: usize = 32;
/// A list's size is declared within this many bytes of it.
const NEAR: usize = 200;
/// Constants are defined within this many bytes of the beginning.
const TOP: usize = 4096;
/// A list of this many cells is several rows, and not a maze of one.
const SMALLEST_FLAT: usize = 6;
/// How many of a file's arrays are kept to choose from.
const MOST_ARRAYS: usize = 1000;

/// A pair of brackets, or the text outside all brackets.
#[derive(Clone, Debug, Default)]
struct BracketGroup {
    opened_at: Option<usize>,
    is_closed: bool,
    /// How many statements and keys it holds, as a class or a table of colours does.
    statements: usize,
    /// Where the braces round it open, if it is the value of a key, as in JSON.
    object: Option<usize>,
    /// From its first row to its last. Within brackets, everything between them.
    span: Range<usize>,
    /// The symbols that it holds directly.
    symbols: usize,
    /// The rows that it holds directly, and the symbols in them.
    rows: usize,
    score: usize,
    has_strings: bool,
    /// Whether it is one list, and not a list of rows.
    is_flat: bool,
}

impl BracketGroup {
    fn add_row(&mut self, symbols: usize, span: Range<usize>) {
        if symbols > 0 {
            self.span = if self.rows == 0 { span } else { self.span.start..span.end };
            self.rows += 1;
            self.score += symbols;
        }
    }
}

/// The cells of the array with the most symbols, unless plain lines outside it hold more.
pub fn split(text: &str, symbols: &SymbolSet) -> Option<Result<Table, Fault>> {
    let best = match scan(text, symbols) {
        Ok(groups) => groups.into_iter().next()?,
        Err(fault) => return Some(Err(fault)),
    };
    let start = text[..best.span.start].rfind('\n').unwrap_or(0);
    let end = text[best.span.end..].find('\n').map_or(text.len(), |rest| best.span.end + rest);
    let outside = [0..start, end..text.len()].map(|span| clean_lines(text, span, symbols));
    let plain_symbols = outside.into_iter().flatten().map(|line| line.text.trim().len()).sum();
    (best.score > plain_symbols).then(|| split_group(text, &best, symbols))
}

/// Where each array of several rows lies, with its declared size or the object that it is part of.
pub fn spans(text: &str, symbols: &SymbolSet) -> Vec<Range<usize>> {
    let groups = scan(text, symbols).unwrap_or_default();
    let arrays = groups
        .iter()
        .filter(|it| it.is_closed && it.statements == 0 && (it.rows > 1 || it.is_flat));
    let arrays: Vec<&BracketGroup> = arrays.filter(|it| it.score >= 3 * it.rows).collect();
    let span = |array: &&BracketGroup| {
        let shares_its_object = arrays.iter().filter(|it| it.object == array.object).count() > 1;
        match array.object.filter(|_| !shares_its_object) {
            Some(start) => start..closing(text, start),
            None if array.is_flat => {
                text[..array.span.start].rfind('\n').unwrap_or(0)..array.span.end
            }
            None => array.span.start - 1..array.span.end + 1,
        }
    };
    arrays.iter().map(span).collect()
}

/// Just after the bracket that closes the one at `start`.
fn closing(text: &str, start: usize) -> usize {
    let mut depth = 0;
    let close = Lexer::new(text, start..text.len()).find(|&(_, token)| {
        depth += i32::from(token == CodeToken::Open) - i32::from(token == CodeToken::Close);
        depth == 0
    });
    close.map_or(text.len(), |(offset, _)| offset + 1)
}

/// The groups with the highest scores, the best first.
fn scan(text: &str, symbols: &SymbolSet) -> Result<Vec<BracketGroup>, Fault> {
    if !holds(text, b"[{(\"'") {
        return Ok(Vec::new());
    }
    let (mut outer, mut group, mut best) = (Vec::new(), BracketGroup::default(), Vec::new());
    let mut consider = |group: BracketGroup| {
        if group.score > 0 {
            let rank = best.partition_point(|other: &BracketGroup| other.score >= group.score);
            best.insert(rank, group);
            best.truncate(MOST_ARRAYS);
        }
    };
    for (offset, token) in Lexer::new(text, 0..text.len()) {
        match token {
            CodeToken::Open if outer.len() == DEEPEST_NESTING => {
                let cause = format!("brackets nest deeper than the limit of {DEEPEST_NESTING}");
                return Err(Fault::at(offset, cause));
            }
            CodeToken::Open => {
                let object = group.opened_at.filter(|_| text[..offset].trim_end().ends_with(':'));
                group.statements += usize::from(object.is_some());
                outer.push(group);
                group = BracketGroup { opened_at: Some(offset), object, ..BracketGroup::default() };
            }
            CodeToken::Close => {
                let (Some(opened_at), Some(mut parent)) = (group.opened_at, outer.pop()) else {
                    continue;
                };
                // A call on one row, as in `list("#.#")` or `maze.append([0, 1])`, is that row.
                // So is a string in braces.
                let wraps_a_row = group.rows == 1
                    && (text[opened_at..].starts_with('(')
                        || (group.has_strings
                            && text[opened_at..].starts_with('{')
                            && parent.opened_at.is_some()));
                let span = opened_at..offset + 1;
                group.is_closed = true;
                if group.rows == 0 && is_whole_list(text, &span) {
                    let score = group.symbols;
                    consider(BracketGroup { span, score, is_flat: true, ..group });
                } else if group.rows == 0 || wraps_a_row {
                    parent.add_row(group.symbols + group.score, span);
                    parent.has_strings |= wraps_a_row && group.has_strings;
                } else {
                    consider(BracketGroup { span: opened_at + 1..offset, ..group });
                }
                group = parent;
            }
            CodeToken::Quoted(row) if is_row(row) => {
                let count = row.bytes().filter(|&byte| symbols.has(byte)).count();
                // Any sentence has a few letters that could be marks.
                let filled =
                    row.bytes().filter(|&byte| byte != b' ').count().clamp(1, count.max(1));
                let score = if 3 * count >= 2 * row.len() { filled } else { 0 };
                group.add_row(score, offset - 1..offset + row.len() + 1);
                group.has_strings = true;
            }
            CodeToken::Quoted(word) | CodeToken::Word(word) => {
                group.symbols += usize::from(symbols.has(symbol::of_word(word)));
            }
            CodeToken::Break => group.statements += usize::from(text[offset..].starts_with(';')),
            CodeToken::LoneQuote => {}
        }
    }
    outer.into_iter().chain([group]).for_each(consider);
    Ok(best)
}

/// Whether a string holds a row, and not one cell.
fn is_row(string: &str) -> bool {
    string.chars().nth(1).is_some()
}

/// Whether a list with no rows in it is a whole maze: it is assigned, and has a size or several lines.
fn is_whole_list(text: &str, list: &Range<usize>) -> bool {
    let Some(name) = text[..list.start].trim_end().strip_suffix('=') else { return false };
    let subscripts = name.trim_end().rsplit([' ', '\n']).next().unwrap_or_default();
    text[list.clone()].contains('\n') || subscripts.contains("][")
}

fn split_group(text: &str, group: &BracketGroup, symbols: &SymbolSet) -> Result<Table, Fault> {
    if let (Some(offset), false) = (group.opened_at, group.is_closed) {
        return Err(Fault::at(offset, "this bracket is never closed"));
    }
    if group.score > MAX_CELLS {
        return Err(Fault::new("the array has more cells than the limit of 16,777,216"));
    }
    let mut table =
        Table::new(if group.has_strings { Form::Strings } else { Form::Array }, group.span.clone());
    // One flat list is laid out in lines, or with semicolons as in MATLAB.
    let is_flat = group.is_flat || (group.opened_at.is_none() && group.rows == 1);
    let (mut depth, mut cells) = (0_usize, 0);
    for (offset, token) in Lexer::new(text, group.span.clone()) {
        match token {
            CodeToken::Open => depth += 1,
            CodeToken::LoneQuote => {
                return Err(Fault::at(offset, "this quote has no partner on its line"));
            }
            CodeToken::Close | CodeToken::Break => {
                depth = depth.saturating_sub(usize::from(token == CodeToken::Close));
                if cells > 0 && (token == CodeToken::Close || is_flat) {
                    table.end_row(offset)?;
                    cells = 0;
                }
            }
            CodeToken::Quoted(rows) if group.has_strings && (depth == 0 || is_row(rows)) => {
                for row in rows.split_terminator("\\n") {
                    table.extend(row, offset_in(text, row));
                    table.end_row(offset_in(text, row) + row.len())?;
                }
            }
            CodeToken::Quoted(word) | CodeToken::Word(word) if depth > 0 => {
                table.push(symbol::of_word(word), offset);
                cells += 1;
            }
            // Between rows a name such as `new` is code, but a symbol has lost its brackets.
            CodeToken::Quoted(word) | CodeToken::Word(word) => {
                if !["+", "-"].contains(&word) && symbols.has_all(word.as_bytes()) {
                    return Err(Fault::at(offset, "this cell is in no row"));
                }
            }
        }
    }
    let length = table.cells.len();
    let is_one_list = table.rows().len() == 1 && length >= SMALLEST_FLAT && !text.contains("[[");
    let named_size =
        || Some([constant(text, "rows|height")?, constant(text, "cols|columns|width")?]);
    let size = is_flat.then(|| declared_size(text, &group.span)).flatten();
    match size.or_else(|| is_one_list.then(named_size)?) {
        Some([rows, cols]) if rows.checked_mul(cols) == Some(length) => table.reshape(cols),
        _ if is_one_list && !group.has_strings => {
            let cause = "this is one flat list: put each row on its own line";
            return Err(Fault::at(group.span.start, cause));
        }
        _ => {}
    }
    Ok(table)
}

/// The size in `maze[8][12] =` before a flat list, or in `.reshape(8, 12)` after it.
fn declared_size(text: &str, list: &Range<usize>) -> Option<[usize; 2]> {
    static SIZE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\[(\w+)\]\[(\w+)\]\s*=\s*$|^\)*\.reshape\(+(\w+), *(\w+)"));
    let before = text.get(list.start.saturating_sub(NEAR)..list.start)?;
    let after = text.get(list.end..text.len().min(list.end + NEAR)).unwrap_or_default();
    let (_, [rows, cols]) = SIZE.captures(before).or_else(|| SIZE.captures(after))?.extract();
    Some([constant(text, rows)?, constant(text, cols)?])
}

/// A number, or the one that a name is given near the top of the text, as in `#define ROWS 8`.
fn constant(text: &str, name: &str) -> Option<usize> {
    let top = String::from_utf8_lossy(&text.as_bytes()[..text.len().min(TOP)]);
    let defined =
        || pattern(&format!(r#"(?i)\b(?:{name})\b[ \t=":]*(\d+)"#)).captures(&top)?[1].parse().ok();
    name.parse().ok().or_else(defined)
}
