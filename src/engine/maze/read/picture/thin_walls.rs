//! Pictures whose walls are lines between rooms. As in any drawing, n rooms give 2n + 1 cells.

use std::ops::Range;

use super::{
    cells::CellGrid,
    shades::{Bounds, FAINT, Shades, is_dark},
};

/// The walls and rooms of a maze that fills `ink`.
pub fn find(ink: &Shades) -> Option<CellGrid> {
    let [across, down] = ink.longest_strokes(&ink.whole()).map(|longest| wall_lines(&longest));
    let (across, down) = (slices(&across?)?, slices(&down?)?);
    let mut walls = Vec::with_capacity(across.len() * down.len());
    for (row, y) in down.iter().enumerate() {
        for (col, x) in across.iter().enumerate() {
            // A hairline may be smoothed to a faint grey, but any other wall is dark.
            let has_ink = |x: Range<usize>, y: Range<usize>, band: &Range<usize>| {
                let is_ink = |shade| if band.len() > 2 { is_dark(shade) } else { shade > FAINT };
                ink.within(Bounds { x, y }).any(is_ink)
            };
            // Each slice along a wall has ink, though the wall may be thinner than its band.
            let slices: Vec<bool> = match (row % 2, col % 2) {
                (0, 0) => vec![has_ink(x.clone(), y.clone(), x)],
                (0, _) => core(x).map(|x| has_ink(x..x + 1, y.clone(), y)).collect(),
                (_, 0) => core(y).map(|y| has_ink(x.clone(), y..y + 1, x)).collect(),
                _ => vec![false, has_ink(core(x), core(y), x)],
            };
            walls.push(slices.iter().all(|&slice| slice == slices[0]).then_some(slices[0])?);
        }
    }
    // A grid that is ruled round every cell would have no room open.
    let is_side = |cell: &usize| (cell / across.len() + cell % across.len()) % 2 == 1;
    let doors = (0..walls.len()).filter(is_side).filter(|&cell| !walls[cell]).count();
    let rooms = (across.len() / 2) * (down.len() / 2);
    if rooms < 6 || 2 * doors < rooms {
        return None;
    }
    // A pen may stop half way into a post, so a post stands wherever a wall meets it.
    let cols = across.len();
    for wall in (0..walls.len()).filter(is_side).filter(|&cell| walls[cell]).collect::<Vec<_>>() {
        let step = if wall % cols % 2 == 1 { 1 } else { cols };
        (walls[wall - step], walls[wall + step]) = (true, true);
    }
    let sides = [across, down].map(|slices| {
        let ends = slices.iter().map(|slice| slice.end as f64);
        [0.0].into_iter().chain(ends).collect()
    });
    Some(CellGrid::new(walls, sides))
}

/// The bands of pixels along one axis that hold a wall, given the `longest` stroke in each.
fn wall_lines(longest: &[usize]) -> Option<Vec<Range<usize>>> {
    // Through the rooms, no stroke is longer than the thickest wall that crosses it.
    let mut sorted = longest.to_vec();
    sorted.sort_unstable();
    let thickness = sorted[sorted.len() / 5];
    let is_wall = |length: usize| 2 * length > 3 * thickness + 2;
    let (mut lines, mut start) = (Vec::new(), 0);
    for band in longest.chunk_by(|&one, &next| is_wall(one) == is_wall(next)) {
        lines.extend(is_wall(band[0]).then(|| start..start + band.len()));
        start += band.len();
    }
    // In a tilted drawing, a band is wider than its wall.
    let is_upright = lines.iter().all(|line| !is_wall(line.len()));
    let [first, inner @ .., last] = &*lines else { return None };
    let thinnest = inner.iter().map(Range::len).min()?;
    let are_alike = inner.iter().all(|line| line.len() <= thinnest + 2 + thinnest / 4);
    (is_upright && are_alike && first.start == 0 && last.end == start).then_some(lines)
}

/// Walls and rooms in turn, if the `lines` are evenly spaced. A line with no wall on it is put in.
fn slices(lines: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
    let rooms = || lines.windows(2).map(|two| two[0].end..two[1].start);
    let (room, wall) = (rooms().map(|room| room.len()).min()?, lines[lines.len() / 2].len());
    let mut slices = vec![lines[0].clone()];
    for (space, line) in rooms().zip(&lines[1..]) {
        let count = ((space.len() + wall) as f64 / (room + wall) as f64).round().max(1.0) as usize;
        let pitch = (space.len() + wall) / count;
        if room < 3 || pitch.abs_diff(room + wall) > 1 + room / 4 {
            return None;
        }
        for start in (0..count - 1).map(|skipped| space.start + skipped * pitch) {
            slices.extend([start..start + pitch - wall, start + pitch - wall..start + pitch]);
        }
        slices.extend([space.start + (count - 1) * pitch..space.end, line.clone()]);
    }
    Some(slices)
}

/// A room without its rim, into which a pen may stray.
fn core(room: &Range<usize>) -> Range<usize> {
    let rim = room.len().div_ceil(6).min((room.len() - 1) / 2);
    room.start + rim..room.end - rim
}
