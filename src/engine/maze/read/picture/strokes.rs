//! Tells a drawing of a maze, however it is turned or bent, from a map in pixels.

use super::shades::{Bounds, Shades};

/// The depths of an even strip spread by 0.58 of their mean, and those of a square room by 0.71.
const EVEN_FLOOR: f64 = 0.675;
/// A pen is steadier than a corridor.
const EVEN_WALLS: f64 = 0.635;
/// A wall and a corridor that are together narrower than this, in pixels, are not enlarged.
const ENLARGED: f64 = 3.75;

/// Whether long, even strokes enclose and part corridors of one width, at more than a pixel a cell.
pub fn is_drawn_maze(shades: &Shades) -> bool {
    let (width, faint) = (shades.width, shades.faint());
    let ink: Vec<bool> = shades.within(shades.whole()).map(|shade| shade > faint).collect();
    let Some(ink) = long_strokes(ink, width) else { return false };
    let Some(inside) = enclosed(&ink, width) else { return false };
    let depths = depths(&ink, width);
    // A round maze may have a hall in its middle, which is no corridor.
    let Some(Bounds { x, y }) = Bounds::around((0..ink.len()).filter(|&at| inside[at]), width)
    else {
        return false;
    };
    let (x, y) = (x.start.midpoint(x.end - 1), y.start.midpoint(y.end - 1));
    let radius = usize::from(depths[y * width + x] / STEP);
    let is_hall = |at: usize| {
        (at % width).abs_diff(x).pow(2) + (at / width).abs_diff(y).pow(2) < radius.pow(2)
    };
    let [floor, walls] = [false, true].map(|is_ink| {
        let part = (0..ink.len()).filter(|&at| inside[at] && ink[at] == is_ink && !is_hall(at));
        Strips::of(part.map(|at| depths[at]))
    });
    let pitch = floor.width + walls.width;
    let side = (inside.iter().filter(|&&is_inside| is_inside).count() as f64).sqrt();
    // Blur can close a narrow corridor, so that its width says nothing.
    let is_smudged = shades.has_margin() && floor.width < 3.0 && is_blurred(shades, &inside);
    let has_corridors = pitch >= ENLARGED
        && floor.area > walls.area / 8.0
        && side >= 2.5 * pitch
        && walls.spread <= EVEN_WALLS
        && floor.spread <= EVEN_FLOOR;
    is_smudged || has_corridors
}

/// Whether shades between paper and ink keep changing `inside`, though the paper is clean.
fn is_blurred(shades: &Shades, inside: &[bool]) -> bool {
    let (mut changes, mut all) = (0, 0);
    for (y, inside) in inside.chunks(shades.width).enumerate() {
        for (pair, _) in shades.row(y).windows(2).zip(inside).filter(|(_, is_inside)| **is_inside) {
            changes += usize::from(pair[0].abs_diff(pair[1]) > 4);
            all += 1;
        }
    }
    let top = shades.row(0);
    !shades.is_sharp() && top.iter().all(|&shade| shade == top[0]) && 3 * changes > all
}

/// The ink, or the floor, taken as strips and measured in pixels.
struct Strips {
    area: f64,
    width: f64,
    /// The standard deviation of the pixels' depths, as a share of their mean.
    spread: f64,
}

impl Strips {
    fn of(depths: impl Iterator<Item = u16>) -> Self {
        let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for depth in depths {
            let depth = f64::from(depth) / f64::from(STEP) - 0.5;
            (count, sum, squares) = (count + 1.0, sum + depth, squares + depth * depth);
        }
        // A strip's mean depth is a quarter of its width, but half if it is one pixel wide.
        let mean = sum / f64::max(count, 1.0);
        Self {
            area: count,
            width: 4.0 * mean - 1.0 / (2.0 * mean).max(1.0),
            spread: (squares / (sum * mean) - 1.0).max(0.0).sqrt(),
        }
    }
}

/// The pixels within the ink's outline, if ink runs along most of each side.
fn enclosed(ink: &[bool], width: usize) -> Option<Vec<bool>> {
    let inked = || (0..ink.len()).filter(|&at| ink[at]).map(|at| (at % width, at / width));
    let (mut rows, mut cols) = (vec![BLANK; ink.len() / width], vec![BLANK; width]);
    for (x, y) in inked() {
        rows[y] = (rows[y].0.min(x), x);
        cols[x] = (cols[x].0.min(y), y);
    }
    let (across, down) = (taut(&rows), taut(&cols));
    let is_closed = |spans: &[Span], taut: &[Span]| {
        let lines = || spans.iter().zip(taut).filter(|(_, taut)| taut.0 <= taut.1);
        let firsts = lines().filter(|(span, taut)| span.0 <= taut.0 + 1).count();
        let lasts = lines().filter(|(span, taut)| span.1 + 1 >= taut.1).count();
        2 * firsts.min(lasts) > lines().count()
    };
    let row = |&(first, last): &Span| (0..width).map(move |x| (first..=last).contains(&x));
    (is_closed(&rows, &across) && is_closed(&cols, &down))
        .then(|| across.iter().flat_map(row).collect())
}

/// The first and the last inked pixel of a row or a column.
type Span = (usize, usize);
const BLANK: Span = (usize::MAX, 0);

/// The spans with every dent in their outline bridged.
fn taut(spans: &[Span]) -> Vec<Span> {
    let widen = |wide: &mut Span, span: &Span| {
        *wide = (wide.0.min(span.0), wide.1.max(span.1));
        Some(*wide)
    };
    let later: Vec<Span> = spans.iter().rev().scan(BLANK, widen).collect();
    let both = spans.iter().scan(BLANK, widen).zip(later.into_iter().rev());
    both.map(|(earlier, later)| (earlier.0.max(later.0), earlier.1.min(later.1))).collect()
}

/// The length of a step to the next pixel, and that of a step to a corner's.
const STEP: u16 = 5;
const DIAGONAL_STEP: u16 = 7;

/// How far each pixel is from one of the other kind. Paper lies beyond the picture's sides.
fn depths(ink: &[bool], width: usize) -> Vec<u16> {
    let height = ink.len() / width;
    let mut depths = vec![u16::MAX; ink.len()];
    let mut settle = |at: usize, way: isize| {
        let earlier = [(1, 0, STEP), (0, 1, STEP), (1, 1, DIAGONAL_STEP), (-1, 1, DIAGONAL_STEP)];
        for (right, down, step) in earlier {
            let x = (at % width).wrapping_add_signed(right * way);
            let y = (at / width).wrapping_add_signed(down * way);
            let beyond = match (x < width && y < height).then(|| y * width + x) {
                Some(next) if ink[next] == ink[at] => depths[next],
                None if !ink[at] => u16::MAX,
                _ => 0,
            };
            depths[at] = depths[at].min(beyond.saturating_add(step));
        }
    };
    (0..ink.len()).for_each(|at| settle(at, -1));
    (0..ink.len()).rev().for_each(|at| settle(at, 1));
    depths
}

/// The ink without its small pieces, such as specks and a title, if they are the lesser part.
fn long_strokes(mut ink: Vec<bool>, width: usize) -> Option<Vec<bool>> {
    let extent = |Bounds { x, y }| x.len().max(y.len());
    let whole = extent(Bounds::around((0..ink.len()).filter(|&at| ink[at]), width)?);
    let mut strokes = vec![false; ink.len()];
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let (height, mut all, mut long) = (ink.len() / width, 0, 0);
    for first in 0..ink.len() {
        if !std::mem::take(&mut ink[first]) {
            continue;
        }
        let (mut piece, mut done) = (vec![first], 0);
        while let Some(&at) = piece.get(done) {
            for y in near(at / width, height) {
                let row = near(at % width, width).map(|x| y * width + x);
                piece.extend(row.filter(|&next| std::mem::take(&mut ink[next])));
            }
            done += 1;
        }
        all += done;
        if 4 * extent(Bounds::around(piece.iter().copied(), width)?) >= whole {
            long += done;
            for at in piece {
                strokes[at] = true;
            }
        }
    }
    (4 * long > 3 * all).then_some(strokes)
}
