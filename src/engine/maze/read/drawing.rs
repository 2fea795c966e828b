//! Drawings in `+`, `-` and `|`. Each post, wall and room becomes a cell, so n rooms give 2n + 1.

use std::ops::Range;

use super::{
    error::Fault,
    line::{Line, holds, lines},
    symbol::{GOALS, STARTS, Set},
    table::{Form, Table},
};
use crate::engine::maze::grid::check_size;

/// From the first line of posts to the last, if there are two and the text has a `|`; and what a post is.
pub fn find(text: &str) -> Option<(Range<usize>, u8)> {
    if !holds(text, b"|") {
        return None;
    }
    [b'+', b'o'].into_iter().find_map(|post| {
        let mut posts = lines(text, 0..text.len()).filter(|line| is_posts(line.text, post));
        let span = posts.next()?.offset..posts.next_back()?.end();
        let inside = &text[span.clone()];
        (inside.contains('|') && (post == b'+' || inside.contains("o-"))).then_some((span, post))
    })
}

fn is_posts(line: &str, post: u8) -> bool {
    matches!(*line.trim().as_bytes(), [first, .., last] if first == post && last == post)
}

pub fn split(text: &str, span: Range<usize>, post: u8) -> Result<Table, Fault> {
    let posts = post_columns(text, span.clone(), post);
    let marks = Set::of(&[STARTS, GOALS]);
    let mut table = Table::new(Form::Drawing, span.clone());
    let mut rows = 0;
    let mut blank: Option<Line<'_>> = None;
    for line in lines(text, span) {
        let expects_posts = rows % 2 == 0;
        let has_posts = line.text.contains([post.into(), '-']);
        if line.text.trim().is_empty() {
            blank = Some(line);
            continue;
        }
        // Rooms with no walls at all leave a blank line, which counts only where rooms must be.
        let missing = blank.take().filter(|_| has_posts && !expects_posts);
        if has_posts != expects_posts && missing.is_none() {
            return Err(Fault::at(
                line.offset,
                "in a drawing, lines of + and - must alternate with lines of rooms",
            ));
        }
        for line in missing.into_iter().chain([line]) {
            rows += 1;
            check_size(rows, 2 * posts.len() - 1)?;
            split_line(&mut table, text, line, &posts, &marks)?;
        }
    }
    Ok(table)
}

/// The columns that hold a post in any line.
fn post_columns(text: &str, span: Range<usize>, symbol: u8) -> Vec<usize> {
    let mut has_post = Vec::new();
    for line in lines(text, span) {
        has_post.resize(has_post.len().max(line.text.len()), false);
        for (post, byte) in has_post.iter_mut().zip(line.text.bytes()) {
            *post |= byte == symbol;
        }
    }
    (0..has_post.len()).filter(|&column| has_post[column]).collect()
}

fn split_line(
    table: &mut Table,
    text: &str,
    line: Line<'_>,
    posts: &[usize],
    marks: &Set,
) -> Result<(), Fault> {
    let bytes = line.text.trim_end().as_bytes();
    let part = |columns: Range<usize>| {
        &bytes[columns.start.min(bytes.len())..columns.end.min(bytes.len())]
    };
    let misplaced = |column: usize| match bytes[column] {
        b'+' | b'-' | b'|' => Fault::at(
            line.offset + column,
            "this wall does not line up with the rest of the drawing",
        ),
        _ => Fault::stray(text, line.offset + column),
    };
    let (first, last) = (posts[0], posts[posts.len() - 1]);
    if let Some(column) =
        (0..bytes.len()).find(|&at| (at < first || at > last) && !bytes[at].is_ascii_whitespace())
    {
        return Err(misplaced(column));
    }
    for (index, &post) in posts.iter().enumerate() {
        let between = posts.get(index + 1).map(|&next| post + 1..next);
        if let Some(columns) = between
            .clone()
            .filter(|columns| columns.len() != posts[1] - first - 1 || columns.is_empty())
        {
            let culprit = lines(text, table.span.clone()).find(|line| {
                line.text.as_bytes().get(columns.end).is_some_and(|byte| b"+o".contains(byte))
            });
            let offset = culprit.map_or(line.offset, |line| line.offset + columns.end);
            return Err(Fault::at(
                offset,
                "this post does not line up with the rest of the drawing",
            ));
        }
        for (columns, strokes) in [(post..post + 1, &b"+o-|"[..])]
            .into_iter()
            .chain(between.map(|columns| (columns, &b"-"[..])))
        {
            let content = part(columns.clone());
            let is_wall =
                content.len() == columns.len() && content.iter().all(|byte| strokes.contains(byte));
            let mut symbol = (if is_wall { b'#' } else { b'.' }, columns.start.min(bytes.len()));
            for (column, &byte) in columns.zip(content).filter(|_| !is_wall) {
                match byte {
                    b'*' | b'x' | b'X' | b'O' if symbol.0 == b'.' => symbol = (byte, column),
                    b' ' | b'.' | b'*' | b'x' | b'X' | b'O' => {}
                    _ if marks.has(byte) && !marks.has(symbol.0) => symbol = (byte, column),
                    _ => return Err(misplaced(column)),
                }
            }
            table.push(symbol.0, line.offset + symbol.1);
        }
    }
    table.end_row(line.end())
}
