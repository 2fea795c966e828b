//! Finds the rectangle of symbols in a text, whatever its form.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    array, boxes, drawing,
    error::{Fault, pick_only_maze},
    guess::Guess,
    line::PADDING,
    lines,
    options::{ReadOptions, Role},
    spaces,
    surroundings::{self, Numbers},
    symbol::Set,
    table::{Form, Grid, Table},
};

/// How many lines are enough to tell what rows are made of.
const SAMPLE: usize = 1000;

pub struct Found {
    pub grid: Grid,
    pub form: Form,
    /// Where the grid begins in the text.
    pub offset: usize,
    /// The ends that are written around it.
    pub numbers: Option<Numbers>,
    pub guesses: Vec<Guess>,
}

/// Rows are made of the usual symbols and the `named` ones. Only if that gives no grid are they
/// told by their looks, so that the usual file is read once.
pub fn grid(text: &str, named: &[(u8, Role)], options: &ReadOptions) -> Result<Found, Fault> {
    let usual = Set::symbols().with(&named.iter().map(|named| named.0).collect::<Vec<_>>());
    let attempt = |symbols: &Set| grid_of(text, symbols, named, options);
    attempt(&usual).or_else(|fault| {
        let sample: Vec<&str> =
            text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
        let widened = |rows: &[&str]| {
            usual.clone().with(&rows.iter().copied().flat_map(cells).collect::<Vec<_>>())
        };
        let retry = |rows: &[&str]| {
            Some(widened(rows)).filter(|it| !it.is_within(&usual)).map(|it| attempt(&it))
        };
        // Any word would pass for one row.
        if sample.len() < 2 && !text.contains(['[', '{']) {
            return Err(fault);
        }
        let rows = rows_by_symbols(&sample);
        let unusual = rows.iter().filter(|row| cells(row).any(|cell| !usual.has(cell))).count();
        let fault = match retry(&rows) {
            Some(Ok(found)) => return Ok(found),
            // The first fault was only that these symbols are unknown.
            Some(Err(truer)) if unusual > 2 && 2 * unusual > rows.len() => truer,
            _ => fault,
        };
        retry(&rows_by_length(&sample)).and_then(Result::ok).ok_or(fault)
    })
}

fn cells(line: &str) -> impl Iterator<Item = u8> {
    line.bytes()
        .filter(|byte| byte.is_ascii() && !PADDING.contains(byte) && !b"[]{}()".contains(byte))
}

/// The lines that are mostly made of the two commonest symbols.
fn rows_by_symbols<'a>(sample: &[&'a str]) -> Vec<&'a str> {
    let mut counts = [0_usize; 128];
    sample.iter().copied().flat_map(cells).for_each(|cell| counts[usize::from(cell)] += 1);
    let mut symbols: Vec<u8> = (0..128).collect();
    symbols.sort_by_key(|&symbol| Reverse(counts[usize::from(symbol)]));
    let is_row = |line: &&str| {
        5 * cells(line).filter(|cell| symbols[..2].contains(cell)).count()
            >= 3 * cells(line).count()
    };
    sample.iter().copied().filter(is_row).collect()
}

/// The lines of the commonest length, if several have it.
fn rows_by_length<'a>(sample: &[&'a str]) -> Vec<&'a str> {
    let mut by_length: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for line in sample {
        by_length.entry(line.len()).or_default().push(line);
    }
    by_length.into_values().filter(|rows| rows.len() > 1).max_by_key(Vec::len).unwrap_or_default()
}

fn grid_of(
    text: &str,
    symbols: &Set,
    named: &[(u8, Role)],
    options: &ReadOptions,
) -> Result<Found, Fault> {
    let (mut region, mut pick) = (0..text.len(), options.pick);
    let table = if let Some(table) = drawn(text, named) {
        table?
    } else {
        let literal = lines::literal(text, symbols).filter(|_| pick.is_none());
        let group = if literal.is_none() { array::find(text, symbols, pick)? } else { None };
        let is_picked = pick.is_some();
        if let Some(group) = group {
            let table = array::split(text, &group, symbols)?;
            // The rest of the file is about its other mazes.
            region = if is_picked { table.span.clone() } else { region };
            pick = None;
            table
        } else {
            region = match pick.take() {
                Some(pick) => lines::pick(text, symbols, pick)?,
                None => literal.unwrap_or(region),
            };
            lines::split(text, region.clone(), symbols)?
        }
    };
    pick_only_maze(pick)?;
    let (form, span, mut guesses) = (table.form, table.span.clone(), Vec::new());
    let grid = if let Some(width) = options.cell {
        spaces::cut(&table, width)?.into_grid()?
    } else {
        let grid = spaces::settle(table, named, &mut guesses)?.into_grid()?;
        let halved = form.is_written_out().then(|| grid.halved()).flatten();
        guesses.extend(halved.is_some().then_some(Guess::DoubleWidth));
        halved.unwrap_or(grid)
    };
    let around = [region.start..span.start, span.end..region.end];
    let numbers = surroundings::check(text, around, &grid, form, &mut guesses)?;
    Ok(Found { grid, form, offset: span.start, numbers, guesses })
}

/// The cells of a drawing, unless the options make cells of its strokes.
fn drawn(text: &str, named: &[(u8, Role)]) -> Option<Result<Table, Fault>> {
    if named.iter().any(|named| named.0 == b'_') {
        return None;
    }
    (drawing::find(text).map(|(span, post)| drawing::split(text, span, post)))
        .or_else(|| boxes::split_boxes(text))
        .or_else(|| boxes::split_underscores(text))
}
