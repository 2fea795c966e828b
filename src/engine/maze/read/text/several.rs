//! Finds the mazes of a file that holds several, so that none is ever chosen silently.

use std::{borrow::Cow, num::NonZeroUsize, ops::Range};

use super::{
    Fault, ReadOptions,
    alphabet::Alphabet,
    array, find,
    grid::SymbolGrid,
    headings,
    line::{alone, lines},
    picked, rows, sizes, surroundings,
    symbol::{JUNK, STARTS},
};

/// How many of the mazes a refusal offers.
const OFFERED: usize = 3;

/// The text with only the maze that the options pick, or all of it if it holds one maze.
pub fn choose<'a>(
    text: &'a str,
    alphabet: &Alphabet,
    options: ReadOptions,
    reads_alone: impl Fn(&str) -> bool,
) -> Result<Cow<'a, str>, Fault> {
    let named = alphabet.roles(&options);
    let grids_among = |parts: Vec<Range<usize>>| -> Vec<(Range<usize>, SymbolGrid)> {
        let grid = |part: Range<usize>| {
            let found = find::grid(&text[part.clone()], &named, &options).ok()?;
            looks_like_a_maze(&found.grid).then_some((part, found.grid))
        };
        // The usual file has one part, and is not read twice.
        if parts.len() > 1 { parts.into_iter().filter_map(grid).collect() } else { Vec::new() }
    };
    let arrays = array::spans(text, &find::usual_symbols(&named));
    // A program's comments may draw its maze again, so only its data counts.
    let has_array = !arrays.is_empty();
    let escaped =
        lines(text, 0..text.len()).filter(|line| has_array && line.text.matches("\\n").count() > 1);
    let strings = rows::literals(text).chain(escaped.map(|line| line.offset..line.end()));
    let mut mazes = grids_among(arrays.into_iter().chain(strings).collect());
    let are_in_code = mazes.len() > 1;
    if !are_in_code && !has_array {
        mazes = grids_among(paragraphs(text));
    }
    mazes.sort_by_key(|(part, _)| part.start);

    // A blank line may also have strayed into one maze, and then its halves are no mazes.
    let is_whole = |(part, grid): &&(Range<usize>, SymbolGrid)| {
        (grid.rows() > 2 || grid.used.has_any(STARTS)) && reads_alone(&text[part.clone()])
    };
    // A sheet's heading column is left out of its first half only.
    let differ = || {
        mazes.iter().any(|(_, grid)| grid.cols != mazes[0].1.cols)
            && headings::split(text).is_none()
    };
    let are_several = mazes.len() > 1
        && (are_in_code
            || options.pick.is_some()
            || differ()
            || mazes.iter().filter(is_whole).nth(1).is_some());
    if !are_several {
        return picked(options.pick, 1).map(|_| text.into());
    }
    if options.pick.is_some() {
        return Ok(alone(text, mazes[picked(options.pick, mazes.len())?].0.clone()).into());
    }
    let mut picks = [options; OFFERED];
    for (number, picking) in (1..).zip(&mut picks) {
        picking.pick = NonZeroUsize::new(number);
    }
    let cause = format!("the file holds {} mazes, and the second begins here", mazes.len());
    let advice = if are_in_code { "" } else { "; if they are one maze, remove what parts them" };
    Err(Fault::at(mazes[1].0.start, cause + advice).suggest(picks))
}

/// Whether two symbols fill most of a grid, as wall and floor do. In prose and code, none do.
fn looks_like_a_maze(grid: &SymbolGrid) -> bool {
    let mut counts: Vec<usize> = grid.used.iter().map(|symbol| grid.count(symbol)).collect();
    counts.sort_unstable();
    let is_plain =
        matches!(*counts, [.., second, first] if 5 * (first + second) >= 3 * grid.cells.len());
    is_plain && grid.rows() > 1 && grid.cols > 2 && !grid.used.has(JUNK)
}

/// The runs of lines that a blank line, a title, a rule or a size parts from each other.
fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    // Whether this paragraph has had a row, and where the lines after its last row begin.
    let (mut has_rows, mut heading) = (false, None);
    for line in lines(text, 0..text.len()).filter(|line| !line.is_blank()) {
        let stroke = line.text.trim().chars().next().filter(|it| "-=*~".contains(*it));
        let is_rule = stroke.is_some_and(|stroke| {
            let above = text[..line.offset].trim_end().rsplit('\n').next().unwrap_or_default();
            line.text.trim().chars().all(|it| it == stroke) && !above.contains(stroke)
        });
        let is_heading =
            is_rule || surroundings::parts_two_mazes(line.text) || sizes::is_pair(line.text);
        match parts.last_mut().filter(|part| part.end + 1 == line.offset) {
            None => {
                (has_rows, heading) = (false, None);
                parts.push(line.offset..line.end());
            }
            Some(part) => match heading.take_if(|_| !is_heading) {
                Some(start) => {
                    part.end = start;
                    parts.push(start..line.end());
                }
                None => part.end = line.end(),
            },
        }
        if !is_heading {
            has_rows = true;
        } else if has_rows {
            heading.get_or_insert(line.offset);
        }
    }
    parts
}
