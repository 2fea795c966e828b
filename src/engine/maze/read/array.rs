//! Finds a grid that is written as an array in source code, and splits its cells.

use std::{num::NonZeroUsize, ops::Range};

use super::{
    error::{Fault, picked},
    lexer::{Lexer, Token},
    line::{clean_lines, holds, offset_in},
    symbol::{self, Set},
    table::{Form, Table},
};
use crate::engine::maze::MAX_CELLS;

const DEEPEST_NESTING: usize = 32;
/// How many of a file's arrays are kept to choose from.
const MOST_ARRAYS: usize = 100;

/// A pair of brackets, or the text outside all brackets.
#[derive(Clone, Debug, Default)]
pub struct Group {
    opened_at: Option<usize>,
    is_closed: bool,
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

impl Group {
    fn add_row(&mut self, symbols: usize, span: Range<usize>) {
        if symbols > 0 {
            self.span = if self.rows == 0 { span } else { self.span.start..span.end };
            self.rows += 1;
            self.score += symbols;
        }
    }
}

/// The group whose rows hold the most symbols, unless plain lines outside it hold more.
pub fn find(text: &str, symbols: &Set, pick: Option<NonZeroUsize>) -> Result<Option<Group>, Fault> {
    if !holds(text, b"[{(\"'") {
        return Ok(None);
    }
    let mut groups = scan(text, symbols)?;
    let Some(best) = groups.first().cloned() else { return Ok(None) };
    let line_start = text[..best.span.start].rfind('\n').unwrap_or(0);
    let line_end =
        text[best.span.end..].find('\n').map_or(text.len(), |length| best.span.end + length);
    let outside = clean_lines(text, 0..line_start, symbols).chain(clean_lines(
        text,
        line_end..text.len(),
        symbols,
    ));
    if best.score <= outside.map(|line| line.text.trim().len()).sum() {
        return Ok(None);
    }
    if let (Some(offset), false) = (best.opened_at, best.is_closed) {
        return Err(Fault::at(offset, "this bracket is never closed"));
    }
    let is_rival = |other: &Group| {
        // An array of nothing but zeros is there to hold the solution.
        let mut cells = text[other.span.clone()].bytes().filter(|byte| b"#.01".contains(byte));
        let is_blank = cells.next().is_some_and(|first| cells.all(|cell| cell == first));
        let is_large = pick.is_some() || 3 * other.score >= best.score;
        other.rows > 1 && is_large && other.score >= 3 * other.rows && !is_blank
    };
    groups.retain(|other| other.span == best.span || is_rival(other));
    groups.sort_by_key(|group| group.span.start);
    match (pick, groups.get(1)) {
        (Some(pick), _) => picked(groups, pick).map(Some),
        (None, Some(second)) => Err(Fault::at(
            second.span.start,
            "a second array of rows begins here, so choose one with --pick N",
        )),
        (None, None) => Ok(Some(best)),
    }
}

/// The groups with the highest scores, the best first.
fn scan(text: &str, symbols: &Set) -> Result<Vec<Group>, Fault> {
    let (mut outer, mut group, mut best) = (Vec::new(), Group::default(), Vec::new());
    let mut consider = |group: Group| {
        if group.score > 0 {
            let rank = best.partition_point(|other: &Group| other.score >= group.score);
            best.insert(rank, group);
            best.truncate(MOST_ARRAYS);
        }
    };
    for (offset, token) in Lexer::new(text, 0..text.len()) {
        match token {
            Token::Open if outer.len() == DEEPEST_NESTING => {
                return Err(Fault::at(
                    offset,
                    format!("brackets nest deeper than the limit of {DEEPEST_NESTING}"),
                ));
            }
            Token::Open => {
                outer.push(group);
                group = Group { opened_at: Some(offset), ..Group::default() };
            }
            Token::Close => {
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
                if group.rows == 0 || wraps_a_row {
                    parent.add_row(group.symbols + group.score, opened_at..offset + 1);
                    parent.has_strings |= wraps_a_row && group.has_strings;
                } else if group.rows == 1
                    && text[opened_at..group.span.start].trim_end().ends_with('=')
                {
                    // These brackets are a function's, around one list.
                    consider(Group { is_closed: true, is_flat: true, ..group });
                } else {
                    consider(Group { span: opened_at + 1..offset, is_closed: true, ..group });
                }
                group = parent;
            }
            Token::Quoted(row) if is_row(row) => {
                let count = row.bytes().filter(|&byte| symbols.has(byte)).count();
                // Any sentence has a few letters that could be marks.
                let filled =
                    row.bytes().filter(|&byte| byte != b' ').count().clamp(1, count.max(1));
                let score = if 3 * count >= 2 * row.len() { filled } else { 0 };
                group.add_row(score, offset - 1..offset + row.len() + 1);
                group.has_strings = true;
            }
            Token::Quoted(word) | Token::Word(word) => {
                group.symbols += usize::from(symbols.has(symbol::of_word(word)));
            }
            Token::Break | Token::LoneQuote => {}
        }
    }
    outer.into_iter().chain([group]).for_each(consider);
    Ok(best)
}

/// Whether a string holds a row, and not one cell.
fn is_row(string: &str) -> bool {
    string.chars().nth(1).is_some()
}

pub fn split(text: &str, group: &Group, symbols: &Set) -> Result<Table, Fault> {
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
            Token::Open => depth += 1,
            Token::LoneQuote => {
                return Err(Fault::at(offset, "this quote has no partner on its line"));
            }
            Token::Close | Token::Break => {
                depth = depth.saturating_sub(usize::from(token == Token::Close));
                if cells > 0 && (token == Token::Close || is_flat) {
                    table.end_row(offset)?;
                    cells = 0;
                }
            }
            Token::Quoted(rows) if group.has_strings && (depth == 0 || is_row(rows)) => {
                for row in rows.split_terminator("\\n") {
                    table.extend(row, offset_in(text, row));
                    table.end_row(offset_in(text, row) + row.len())?;
                }
            }
            Token::Quoted(word) | Token::Word(word) if depth > 0 => {
                table.push(symbol::of_word(word), offset);
                cells += 1;
            }
            // Between rows a name such as `new` is code, but a symbol has lost its brackets.
            Token::Quoted(word) | Token::Word(word) => {
                if !["+", "-"].contains(&word) && symbols.has_all(word.as_bytes()) {
                    return Err(Fault::at(offset, "this cell is in no row"));
                }
            }
        }
    }
    if is_flat
        && let Some([rows, cols]) = declared_size(text, &group.span)
        && rows.checked_mul(cols) == Some(table.cells().len())
    {
        table.reshape(cols);
    } else if is_flat
        && table.rows().len() == 1
        && (text.contains("][") || text.contains("reshape"))
    {
        return Err(Fault::at(
            group.span.start,
            "this is one flat list: put each row on its own line",
        ));
    }
    Ok(table)
}

/// The size in `maze[8][12] =` before a flat list, or in `.reshape(8, 12)` after it.
fn declared_size(text: &str, list: &Range<usize>) -> Option<[usize; 2]> {
    let subscripts = || {
        let before =
            text[..list.start].trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?;
        let (before, cols) = before.rsplit_once("][")?;
        Some((before.rsplit_once('[')?.1, cols))
    };
    let reshape = || {
        let (_, after) = text[list.end..].lines().next()?.split_once("reshape(")?;
        after.trim_start_matches('(').split_once(')')?.0.split_once(',')
    };
    let (rows, cols) = subscripts().or_else(reshape)?;
    Some([rows.trim().parse().ok()?, cols.trim().parse().ok()?])
}
