//! Finds the reads that are no looks of a search: loops that go over a whole grid, to fill it, print
//! it or look for the start, and lines that watch the goal.

use std::collections::HashMap;

use itertools::Itertools;

use super::{
    cell_access::{CellAccess, LOOKS_APART, distance},
    grids::Grid,
    search::turn,
};
use crate::{
    app::recording::{Act, Index, Recording, SourceLine},
    engine::Position,
};

/// Going on to the next row takes at most this many more steps than going to the next cell.
const STEPS_TO_TURN: u32 = 12;
/// A loop writes to a cell that it has tested within this many steps.
const STEPS_TO_WRITE: u32 = 2;
/// A loop over the neighbours of a cell is this wide.
const NEIGHBOURHOOD: i32 = 3;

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
fn scans(
    recording: &Recording,
    accesses: &[CellAccess],
    (rows, cols): (usize, usize),
    by_columns: bool,
) -> Vec<Vec<usize>> {
    let width = if by_columns { rows } else { cols } as i32;
    // A loop may leave out a border, or use only the corner of a large array.
    let turns_between = |end: i32, start: i32| {
        (start == 0 && end == width - 1 && width >= NEIGHBOURHOOD)
            || (start <= 1 && end - start >= NEIGHBOURHOOD)
    };
    let mut open: HashMap<SourceLine, Scan> = HashMap::new();
    let mut done = Vec::new();
    // A loop that looks for a symbol may find it in the first row, and does nothing else meanwhile.
    let only_seeks = |scan: &Scan| {
        let [first, last] =
            [scan.members.first(), scan.members.last()].map(|it| it.map(|&it| accesses[it]));
        let Some((first, last)) = first.zip(last) else { return false };
        let mut meanwhile = recording.accesses[first.turn as usize - 1..last.turn as usize].iter();
        !by_columns
            && first.cell == Position::new(0, 0)
            && last.cell.col >= NEIGHBOURHOOD - 1
            && meanwhile.all(|it| matches!(it.act, Act::Read(index) if index.position().row == 0))
    };
    // A search's marks are all alike, so several symbols from the corner on are a maze being read in.
    let copies_in = |scan: &Scan| {
        let mut members = scan.members.iter().map(|&it| accesses[it]).peekable();
        let is_from_corner = members.peek().is_some_and(|it| it.cell == Position::new(0, 0));
        is_from_corner
            && (scan.turns > 0 || !members.clone().map(|it| it.kind).all_equal())
            && members.all(|it| it.adds())
    };
    let mut close = |scan: Scan| {
        let goes_round = scan.turns > 0 && scan.members.len() > NEIGHBOURHOOD as usize;
        done.extend((goes_round || only_seeks(&scan)).then_some(scan.members));
    };
    for (index, access) in
        accesses.iter().enumerate().filter(|(_, access)| access.cell.col != Index::UNKNOWN)
    {
        let cell = turn(access.cell, by_columns);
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
            && (turns_between(scan.last.col, cell.col) || cell.col == 0 && copies_in(scan))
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

/// Takes the scans out of a grid's probes and writes, and notes what they show of the grid.
pub fn drop_scans(grid: &mut Grid, recording: &Recording) {
    // The loops vote on which index is the row. One that prints outweighs any that fill.
    let mut votes = [(0, 0); 2];
    let (size, mut fills) = ((grid.rows, grid.cols), Vec::new());
    let mut find = |accesses: &[CellAccess]| {
        let mut is_scanned = vec![false; accesses.len()];
        for (by_columns, (printing, filling)) in [false, true].into_iter().zip(&mut votes) {
            for scan in scans(recording, accesses, size, by_columns) {
                let (first, last) = (accesses[scan[0]], accesses[scan[scan.len() - 1]]);
                let printed = |access: CellAccess| recording.output_until(access.step).len();
                *printing += usize::from(printed(last) > printed(first));
                if first.adds() {
                    *filling += 1;
                    fills.push((recording.line_at(last.step), last));
                }
                for index in scan {
                    is_scanned[index] = true;
                }
            }
        }
        is_scanned
    };
    let is_scanned = find(&grid.probes);
    // A loop may write only to those cells that it finds to need it.
    let follows_scan = |write: &CellAccess| {
        let latest =
            grid.probes.partition_point(|probe| probe.time() < write.time()).checked_sub(1);
        latest.filter(|&it| is_scanned[it]).map(|it| grid.probes[it]).is_some_and(|probe| {
            probe.cell == write.cell
                && recording.call_at(probe.step) == recording.call_at(write.step)
                && write.step - probe.step <= STEPS_TO_WRITE
        })
    };
    for writes in grid.writes.values_mut() {
        let mut is_scanned = find(writes).into_iter();
        writes.retain(|write| is_scanned.next() == Some(false) && !follows_scan(write));
    }
    let mut is_scanned = is_scanned.into_iter();
    grid.probes.retain(|_| is_scanned.next() == Some(false));
    grid.fills = fills;
    if votes[0] != votes[1] {
        grid.is_transposed = votes[1] > votes[0];
    }
}

/// A line that always asks about one cell, however far off the search is, only watches the goal.
pub fn drop_fixed_probes(probes: &mut Vec<CellAccess>, recording: &Recording) {
    let mut lines: HashMap<SourceLine, (Option<Position>, usize)> = HashMap::new();
    for (before, probe, after) in probes.iter().tuple_windows() {
        let line = lines.entry(recording.line_at(probe.step));
        let (cell, times_far) = line.or_insert((Some(probe.cell), 0));
        *cell = cell.filter(|&cell| cell == probe.cell);
        let is_far = |other: &CellAccess| distance(other.cell, probe.cell) > LOOKS_APART;
        *times_far += usize::from(is_far(before) && is_far(after));
    }
    if lines.values().any(|(cell, _)| cell.is_none()) {
        let is_fixed = |step| matches!(lines.get(&recording.line_at(step)), Some((Some(_), 2..)));
        probes.retain(|probe| !is_fixed(probe.step));
    }
}
