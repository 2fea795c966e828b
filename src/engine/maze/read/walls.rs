//! Tells wall from floor, and finds the marks of the ends.

use super::{
    ends::{Mark, Marks, without_ends},
    error::Fault,
    symbol::{self, DIGITS, FLOORS, GOALS, JUNK, STARTS, Set, TRAILS, WALLS},
    table::Grid,
};
use crate::engine::maze::{Maze, Style, grid::border};

pub fn tell(
    grid: Grid,
    text: &str,
    chosen: Option<u8>,
    guesses: &mut Vec<String>,
) -> Result<(Maze, Marks), Fault> {
    let used = Set::of(&[&grid.cells]);
    let drawn = chosen.or_else(|| WALLS.iter().copied().find(|&wall| used.has(wall)));
    let digits = if drawn.is_none_or(|wall| DIGITS.contains(&wall)) { DIGITS } else { &[] };
    // Digits say what every cell is, so a dot among them is a slip.
    let floors = if used.has_any(digits) { digits } else { FLOORS };
    let allowed = Set::of(&[drawn.as_slice(), floors, TRAILS, STARTS, GOALS]);
    if !used.is_within(&allowed) {
        return Err(stray(&grid, text, &allowed, digits));
    }
    let wall = match drawn {
        None if used.has_any(DIGITS) => Some(wall_digit(&grid, guesses)?),
        Some(wall) if chosen.is_none() && wall != b'#' => {
            guesses.push(format!("{} is the wall (--wall)", symbol::shown(wall.into(), None)));
            drawn
        }
        _ => drawn,
    };

    let find = |symbols: &[u8]| -> Vec<Mark> {
        let wanted: Vec<u8> = symbols
            .iter()
            .copied()
            .filter(|&symbol| used.has(symbol) && Some(symbol) != wall)
            .collect();
        let mut cells: Vec<usize> = wanted
            .iter()
            .flat_map(|&symbol| memchr::memchr_iter(symbol, &grid.cells).take(2))
            .collect();
        cells.sort_unstable();
        let mark = |cell: usize| Mark {
            symbol: grid.cells[cell],
            position: grid.position(cell),
            offset: grid.offset(cell),
        };
        cells.into_iter().map(mark).collect()
    };
    let (starts, mut goals) = (find(STARTS), find(GOALS));
    if goals.is_empty()
        && starts.first().is_some_and(|start| start.symbol.eq_ignore_ascii_case(&b'P'))
    {
        goals = find(b".");
    }
    let is_corner = starts.iter().chain(&goals).any(|mark| b"><".contains(&mark.symbol));
    let style = if is_corner {
        Style::Corner
    } else if starts.is_empty() && goals.is_empty() {
        Style::Unmarked
    } else {
        Style::Letters
    };
    let walls = grid.cells.into_iter().map(|symbol| Some(symbol) == wall).collect();
    Ok((without_ends(grid.cols, walls, style), Marks { starts, goals, start_is_goal: false }))
}

fn stray(grid: &Grid, text: &str, allowed: &Set, digits: &[u8]) -> Fault {
    let cell = grid.cells.iter().position(|&symbol| !allowed.has(symbol)).unwrap_or(0);
    let offset = grid.offset(cell);
    match grid.cells[cell] {
        JUNK => Fault::at(offset, "stray text: a cell holds one wall, floor, start or goal"),
        b'0' | b'1' if digits.is_empty() => {
            Fault::stray(text, offset).advise("for a grid of digits, name the wall with --wall")
        }
        _ => Fault::stray(text, offset),
    }
}

fn wall_digit(grid: &Grid, guesses: &mut Vec<String>) -> Result<u8, Fault> {
    let (rows, cols) = (grid.rows(), grid.cols);
    let frames = |digit: u8| {
        let (mut edge, mut gaps) = (0, 0);
        for cell in
            border(rows, cols).map(|at| grid.cells[at.row as usize * cols + at.col as usize])
        {
            *(if cell == digit { &mut edge } else { &mut gaps }) += 1;
        }
        let inside = memchr::memchr_iter(digit, &grid.cells).count() - edge;
        gaps <= 2 && 5 * inside <= 3 * (rows - 2) * (cols - 2)
    };
    let corners = (grid.cells[0], grid.cells[grid.cells.len() - 1]);
    let (wall, why) =
        match (DIGITS.iter().find(|&&digit| rows >= 5 && cols >= 5 && frames(digit)), corners) {
            (Some(&digit), _) => (digit, "it frames the grid"),
            (None, (b'0', b'0')) => (b'1', "both corners are 0"),
            (None, (b'1', b'1')) => (b'0', "both corners are 1"),
            _ => {
                return Err(Fault::new(
                    "cannot tell which digit is the wall: say so with --wall 0 or --wall 1",
                ));
            }
        };
    guesses.push(format!("{} is the wall, as {why} (--wall)", char::from(wall)));
    Ok(wall)
}
