//! Tells a map with a pixel for each cell from a drawing whose grid was not found. Read by its
//! pixels, a drawing would be solved round its outside.

use super::{
    Fault,
    cells::CellGrid,
    colours::Separated,
    grid::{TINY, inside_of_box},
    pieces,
    shades::{Bounds, FAINT, Shades, is_dark},
};
use crate::engine::maze::Order;

/// How much one ring winds, with its inner and its outer side. A maze winds more.
const RING: f64 = 2.0;
/// How many rows stand for the picture when its runs are measured.
const SAMPLED_ROWS: usize = 128;

/// Refuses a picture that looks drawn. Of any other, it says whether its detail is so fine that
/// pixels for cells are no guess.
pub fn check(picture: &Separated, is_lossy: bool) -> Result<bool, Fault> {
    let (shades, ink) = (&picture.shades, picture.ink(false));
    let is_tiny = ink.width.max(ink.height) <= TINY;
    let [floor, walls] = [false, true].map(|is_ink| single_share(&ink, is_ink));
    let [flat, graded, jagged] = if shades.is_sharp { [0; 3] } else { steps(shades) };
    // Lettering, and anything that was rescaled, has graded edges. So has noise, but more jagged ones.
    let is_flat = shades.is_sharp || 2 * flat > shades.width * shades.height;
    let is_smoothed = 4 * graded > shades.height && (is_flat || graded > jagged);
    let is_fine = floor >= 0.35 && walls >= if shades.is_sharp { 0.1 } else { 0.35 };
    if (is_tiny || is_fine) && !is_smoothed && (!is_lossy || walls >= 0.35 && shades.is_sharp) {
        return Ok(true);
    }
    let is_drawn = || {
        if is_flat {
            return is_line_drawing(picture, &ink);
        }
        // On noisy paper, only what is dark is surely ink.
        let dark =
            shades.within(shades.whole()).map(|shade| if is_dark(shade) { u8::MAX } else { 0 });
        let dark = Shades::new(shades.width, dark.collect());
        dark.inked(&dark.whole()).is_none() || is_line_drawing(picture, &dark)
    };
    if is_lossy || is_smoothed || is_drawn() {
        return Err(Fault::new(
            "no grid was found in the picture: use a sharp, upright drawing of one square maze, \
             with nothing else inside it, or write the maze as text",
        ));
    }
    Ok(floor >= 0.1)
}

/// A cell for each pixel within any margin or box, if a wall runs round them.
pub fn framed(shades: &Shades) -> Option<CellGrid> {
    let within = |area: &Bounds| {
        let inked = shades.inked(area)?;
        Some(CellGrid::of_pixels(&shades.cropped(&inked)).moved_to(&inked))
            .filter(CellGrid::is_framed)
    };
    let boxed = inside_of_box(shades).and_then(|inside| within(&inside));
    boxed.filter(|cells| cells.gaps() <= 2).or_else(|| within(&shades.whole()))
}

/// The share of the runs of ink, or of paper, that are one pixel long.
fn single_share(ink: &Shades, is_ink: bool) -> f64 {
    // An odd step meets rows of walls and rows of rooms alike.
    let rows = ink.rows().step_by((ink.height / SAMPLED_ROWS) | 1);
    let runs = rows.flat_map(|row| row.split(|&shade| is_dark(shade) != is_ink));
    let (single, all) = runs.fold((0, 0), |(single, all), run| {
        (single + usize::from(run.len() == 1), all + usize::from(!run.is_empty()))
    });
    single as f64 / all.max(1) as f64
}

/// How many pixels equal the one before, lie well between their two neighbours, and stand out of both.
fn steps(shades: &Shades) -> [usize; 3] {
    let mut counts = [0; 3];
    for three in shades.rows().flat_map(|row| row.windows(3)) {
        let [first, second] = [0, 1].map(|at| i32::from(three[at + 1]) - i32::from(three[at]));
        counts[0] += usize::from(first == 0);
        counts[if first * second > 0 { 1 } else { 2 }] +=
            usize::from(first.abs().min(second.abs()) > 8);
    }
    counts
}

/// Whether it is made of winding lines, with an outside that a search could go round.
fn is_line_drawing(picture: &Separated, ink: &Shades) -> bool {
    let rim: Vec<bool> = ink.rim().map(is_dark).collect();
    let openings = rim.split(|&is_ink| is_ink).filter(|run| !run.is_empty()).count();
    let paper = rim.iter().filter(|&&is_ink| !is_ink).count();
    // A map is walled in, or else its walls run off its edge in many places.
    let has_outside = paper > 2 && openings <= 5;
    if let Some(inside) = inside_of_box(ink) {
        winding(&ink.cropped(&inside)) > RING
    } else if has_outside || !picture.shades.is_sharp {
        // A wall that runs round all else has an outside, however little lies within it.
        let outline = ink.cropped(&ink.inked(&ink.whole()).unwrap_or_else(|| ink.whole()));
        let is_walled =
            3 * outline.rim().filter(|&it| is_dark(it)).count() > 2 * outline.rim().count();
        winding(ink) > if is_walled && paper > 2 { RING / 2.0 } else { RING }
    } else {
        // A few light lines on dark paper may also be a map's corridors, which wind less.
        let light = picture.ink(true);
        let lit = light.within(light.whole()).filter(|&shade| is_dark(shade)).count();
        paper == 0 && 4 * lit < light.width * light.height && winding(&light) > 2.0 * RING
    }
}

/// The outline of the ink's long, thin strokes, in lengths of the rectangle round them. It is 0
/// unless such strokes have most of the ink's outline.
fn winding(ink: &Shades) -> f64 {
    let (width, height) = (ink.width, ink.height);
    let is_ink: Vec<bool> = ink.within(ink.whole()).map(|shade| shade > FAINT).collect();
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let outline_of = |at: usize| {
        let beside = near(at % width, width).map(|x| at / width * width + x);
        let over = near(at / width, height).map(|y| y * width + at % width);
        beside.chain(over).filter(|&next| !is_ink[next]).count()
    };
    let (mut strokes, mut outline, mut stroke_outline) = (Vec::new(), 0, 0);
    for piece in pieces(is_ink.clone(), width, Order::EIGHT) {
        let length: usize = piece.iter().map(|&at| outline_of(at as usize)).sum();
        outline += length;
        // A square's outline, squared, is 16 times its area. A line's is far more.
        if length.saturating_pow(2) > 60 * piece.len() && 2 * length > width.min(height) {
            stroke_outline += length;
            strokes.extend(piece);
        }
    }
    let around = Bounds::around(strokes.into_iter().map(|at| at as usize), width);
    let around = around.filter(|_| 2 * stroke_outline > outline);
    around.map_or(0.0, |Bounds { x, y }| stroke_outline as f64 / (2 * (x.len() + y.len())) as f64)
}
