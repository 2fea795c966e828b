//! Chooses the decoding that makes cells of a series of values, by what bears it out.

use std::{cmp::Reverse, collections::HashSet};

use itertools::Itertools;

use super::{
    cell_access::{CellAccess, are_neighbours, distance, neighbours, share_a_side},
    places::{Decoding, Holder, Places},
};
use crate::engine::Position;

/// How many values are enough to choose a decoding by.
pub const SAMPLE: usize = 48;
/// A program reads a cell within this many probes before or after it handles the cell's position:
/// it may test a maze, a table of visits and a table of costs.
const PROBES_BEFORE: usize = 4;
const PROBES_AFTER: usize = 3;
/// Fewer cells can lie side by side by chance.
const SMALLEST_SHAPE: usize = 4;
/// The points for a cell that is surely right, and for one that may be.
const SURE: usize = 3;
const LIKELY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Nothing but that the values hold numbers.
    Guess,
    /// The cells join up, as those of a search through a graph do.
    Shape,
    /// The program probes those cells at the time.
    Probes,
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub time: (u32, u32),
    pub holder: Holder,
}

/// `series` are the values as they come, and as they go if they do. Either may be borne out.
pub fn best_decoding(
    places: &Places<'_>,
    probes: &[CellAccess],
    series: &[Vec<Sample>],
) -> Option<(Decoding, Evidence)> {
    let ends = series.first().into_iter().flat_map(|it| it.first().into_iter().chain(it.last()));
    let decodings = ends.flat_map(|sample| places.decodings(sample.holder, sample.time.0)).unique();
    let judged = decodings.map(|decoding| {
        let merit = |samples: &Vec<Sample>| {
            let cell =
                |it: &Sample| Some((it.time, places.decode(&decoding, it.holder, it.time.0)?));
            merit(probes, &samples.iter().filter_map(cell).collect_vec(), samples.len())
        };
        let (evidence, points) = series.iter().map(merit).max().unwrap_or((Evidence::Guess, 0));
        // One number of a pair may pass for a cell too.
        ((evidence, decoding.is_pair(), points), decoding)
    });
    judged.min_by_key(|&(merit, _)| Reverse(merit)).map(|((evidence, ..), it)| (it, evidence))
}

/// What bears out that `cells` are positions, and how well. They were read from `count` values.
fn merit(
    probes: &[CellAccess],
    cells: &[((u32, u32), Position)],
    count: usize,
) -> (Evidence, usize) {
    let points: usize = cells.iter().map(|&(time, cell)| agreement(probes, time, cell)).sum();
    let distinct = cells.iter().map(|&(_, cell)| cell).unique().collect_vec();
    if count > 0 && 2 * points >= SURE * count {
        // Numbers that seldom change, such as the goal's or the last cell's of a path, are less likely.
        let changing = cells.iter().dedup_by(|one, next| one.1 == next.1);
        let changing: usize = changing.map(|&(time, cell)| agreement(probes, time, cell)).sum();
        // Near the diagonal, a cell's mirror image is probed at about the same time, but not next.
        let next = |time| probes.get(probes.partition_point(|probe| probe.time() < time));
        let exact =
            cells.iter().filter(|&&(time, cell)| next(time).is_some_and(|it| it.cell == cell));
        // A search that looks at a cell's neighbours first has such a match only by chance.
        let exact = Some(exact.count()).filter(|&it| 2 * it > count).unwrap_or(0);
        return (Evidence::Probes, points + changing + SURE * exact);
    }
    let mut seen = HashSet::new();
    let joining = |&cell: &Position| {
        let touched = neighbours(cell).filter(|it| seen.contains(it));
        let points = touched.map(|it| if share_a_side(it, cell) { SURE } else { LIKELY }).max();
        seen.insert(cell);
        points.unwrap_or(0)
    };
    let points: usize = distinct.iter().map(joining).sum();
    let lines: [fn(&Position) -> i32; 3] =
        [|it| it.row, |it| it.col, |it| it.row.wrapping_sub(it.col)];
    let is_shape = distinct.len() >= SMALLEST_SHAPE
        && points > LIKELY * (distinct.len() - 1)
        && !lines.iter().any(|line| distinct.iter().map(line).all_equal());
    if is_shape {
        (Evidence::Shape, points)
    } else {
        (Evidence::Guess, usize::from(distinct.len() > 1))
    }
}

/// Scores a cell by whether it, or the cells round it, are probed at `time`.
fn agreement(probes: &[CellAccess], time: (u32, u32), cell: Position) -> usize {
    let (earlier, later) = probes.split_at(probes.partition_point(|probe| probe.time() < time));
    let before = || earlier.iter().rev().take(PROBES_BEFORE).map(|probe| probe.cell);
    let after = || later.iter().take(PROBES_AFTER).map(|probe| probe.cell);
    // Two cells that are probed over and over are next to the mirror image of either, too.
    let is_centre = after().filter(|&it| are_neighbours(it, cell)).count() == PROBES_AFTER
        && (after().all_unique() || after().next().is_some_and(|it| share_a_side(it, cell)));
    let nearest = [before().next(), after().next()];
    if is_centre || before().chain(after()).contains(&cell) {
        SURE
    } else {
        LIKELY * usize::from(nearest.into_iter().flatten().any(|it| distance(it, cell) == 1))
    }
}
