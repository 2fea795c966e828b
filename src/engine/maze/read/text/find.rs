//! Finds the rectangle of symbols in a text, whatever its form.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::{
    Fault, Guess, ReadOptions, Role, WrittenEnds, array, drawing,
    grid::SymbolGrid,
    headings,
    line::{PADDING, SAMPLE, alone, clean_lines},
    rows, sizes, spaces, surroundings,
    symbol::SymbolSet,
    table::{Form, Table},
};

pub struct FoundGrid {
    pub grid: SymbolGrid,
    pub form: Form,
    /// The part of the text that holds the grid.
    pub span: Range<usize>,
    /// The ends that bare numbers around it give.
    pub written: Option<WrittenEnds>,
    pub guesses: Vec<Guess>,
}

/// The usual symbols, and the `named` ones.
pub fn usual_symbols(named: &[(u8, Role)]) -> SymbolSet {
    SymbolSet::symbols().with(&named.iter().map(|named| named.0).collect::<Vec<_>>())
}

/// Rows are made of the usual symbols. Only if that gives no grid are they told by their looks, so
/// that the usual file is read once.
pub fn grid(text: &str, named: &[(u8, Role)], options: &ReadOptions) -> Result<FoundGrid, Fault> {
    let (text, usual) = (sizes::without_end_of_data(text), usual_symbols(named));
    let attempt = |symbols: &SymbolSet| grid_of(text, symbols, named, options);
    attempt(&usual).or_else(|fault| {
        let sample: Vec<&str> =
            text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
        let retry = |rows: &[&str]| {
            let used: Vec<u8> = rows.iter().copied().flat_map(cells).collect();
            (!usual.has_all(&used)).then(|| attempt(&usual.clone().with(&used)))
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
    symbols: &SymbolSet,
    named: &[(u8, Role)],
    options: &ReadOptions,
) -> Result<FoundGrid, Fault> {
    // Of a program whose only rows are in one long string, the rest is of no interest.
    let has_rows = |span: Range<usize>| clean_lines(text, span, symbols).nth(1).is_some();
    let literal = rows::literals(text).find(|span| has_rows(span.clone()));
    let literal = literal.filter(|it| !has_rows(0..it.start) && !has_rows(it.end..text.len()));
    let literal = literal.map(|span| alone(text, span));
    let text = literal.as_deref().unwrap_or(text);

    let table = split(text, symbols, named)?;
    let (form, span, mut guesses) = (table.form, table.span.clone(), Vec::new());
    let grid = if let Some(width) = options.cell {
        spaces::cut(&table, width)?.into_grid()?
    } else {
        let halved = spaces::halved(&table, &mut guesses);
        halved.map_or_else(|| spaces::settle(table, named, &mut guesses)?.into_grid(), Ok)?
    };
    let written = surroundings::check(text, &span, &grid, form, &mut guesses)?;
    Ok(FoundGrid { grid, form, span, written, guesses })
}

/// Splits the text into cells, in the first form that it has.
fn split(text: &str, symbols: &SymbolSet, named: &[(u8, Role)]) -> Result<Table, Fault> {
    // An option can make cells of a drawing's strokes.
    let may_be_drawn = named.iter().all(|named| named.0 != b'_');
    (may_be_drawn.then(|| drawing::split(text)).flatten())
        .or_else(|| headings::split(text))
        .or_else(|| array::split(text, symbols))
        .unwrap_or_else(|| rows::split(text, symbols))
}
