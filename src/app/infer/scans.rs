//! Finds the loops that go over a whole grid, to fill it, print it or look for the start.

use std::collections::HashMap;

use super::signal::Signal;
use crate::{
    app::recording::{Index, Recording, SourceLine},
    engine::Position,
};

/// The most that the lines of an outer loop add.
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

/// The runs of `signals` in which one line goes along a row to its end, and on in the next row.
pub fn scans(
    recording: &Recording,
    signals: &[Signal],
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
    for (index, signal) in
        signals.iter().enumerate().filter(|(_, signal)| signal.cell.col != Index::UNKNOWN)
    {
        let Position { row, col } = signal.cell;
        let cell = if by_columns { Position::new(col, row) } else { signal.cell };
        let scan =
            open.entry(recording.line_at(signal.step)).or_insert(Scan::new(cell, signal.step));
        // A search that backs out of a row, and goes on in the next, takes far longer than a loop's turn.
        let depth = |step: u32| recording.call(recording.call_at(step)).depth;
        let (gap, is_level) = (signal.step - scan.step, depth(signal.step) == depth(scan.step));
        let goes_along =
            is_level && cell.row == scan.last.row && (0..=1).contains(&(cell.col - scan.last.col));
        let turns = is_level
            && gap <= scan.pace + STEPS_TO_TURN
            && cell.row == scan.last.row + 1
            && turns_between(scan.last.col, cell.col)
            && scan.members.len() as i32 > scan.last.col - cell.col;
        if !goes_along && !turns {
            close(std::mem::replace(scan, Scan::new(cell, signal.step)));
        }
        scan.members.push(index);
        (scan.step, scan.pace) =
            (signal.step, if goes_along { scan.pace.max(gap) } else { scan.pace });
        (scan.last, scan.turns) = (cell, scan.turns + usize::from(turns));
    }
    open.into_values().for_each(close);
    done
}
