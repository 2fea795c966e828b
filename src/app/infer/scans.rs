//! Finds the loops that go over a whole grid, to fill it, print it or look for the start.

use std::collections::HashMap;

use super::cell_access::CellAccess;
use crate::{
    app::recording::{Index, Recording, SourceLine},
    engine::Position,
};

/// Going on to the next row takes at most this many more steps than going to the next cell.
const STEPS_TO_TURN: u32 = 12;

/// A loop over a grid, as far as it has got.
struct Scan {
    members: Vec<usize>,
    last: Position,
    turns: usize,
    /// The step of its last member, and the most steps between two in one row.
    step: u32,
    pace: u32,
}

impl Scan {
    fn new(last: Position, step: u32) -> Self {
        Self { members: Vec::new(), last, turns: 0, step, pace: 0 }
    }
}

/// The runs of `accesses` in which one line goes along a row to its end, and on in the next row.
pub fn scans(
    recording: &Recording,
    accesses: &[CellAccess],
    (rows, cols): (usize, usize),
    by_columns: bool,
) -> Vec<Vec<usize>> {
    let width = if by_columns { rows } else { cols } as i32;
    // A loop may leave out a border, or use only the corner of a large array. But a loop over the
    // neighbours of a cell is three wide too.
    let turns_between = |end: i32, start: i32| {
        (start == 0 && end == width - 1 && width > 2) || (start <= 1 && end - start > 2)
    };
    let mut open: HashMap<SourceLine, Scan> = HashMap::new();
    let mut done = Vec::new();
    let mut close = |scan: Scan| {
        done.extend((scan.turns > 0 && scan.members.len() > 3).then_some(scan.members));
    };
    for (index, access) in
        accesses.iter().enumerate().filter(|(_, access)| access.cell.col != Index::UNKNOWN)
    {
        let Position { row, col } = access.cell;
        let cell = if by_columns { Position::new(col, row) } else { access.cell };
        let scan =
            open.entry(recording.line_at(access.step)).or_insert(Scan::new(cell, access.step));
        // A search that backs out of a row, and goes on in the next, takes far longer than a loop's turn.
        let depth = |step: u32| recording.depth_at(step);
        let (gap, is_level) = (access.step - scan.step, depth(access.step) == depth(scan.step));
        let goes_along =
            is_level && cell.row == scan.last.row && (0..=1).contains(&(cell.col - scan.last.col));
        let turns = is_level
            && gap <= scan.pace + STEPS_TO_TURN
            && cell.row == scan.last.row + 1
            && turns_between(scan.last.col, cell.col)
            && scan.members.len() as i32 > scan.last.col - cell.col;
        if !goes_along && !turns {
            close(std::mem::replace(scan, Scan::new(cell, access.step)));
        }
        scan.members.push(index);
        (scan.step, scan.pace) =
            (access.step, if goes_along { scan.pace.max(gap) } else { scan.pace });
        (scan.last, scan.turns) = (cell, scan.turns + usize::from(turns));
    }
    open.into_values().for_each(close);
    done
}
