//! Finds the size of a picture's cells: the coarsest grid that explains every line in it.

use super::{
    cells::{Cells, Scale},
    edges::{Edges, SAME_LINE},
    ruling::{Ruling, span},
    shades::{Bounds, Shades, is_dark},
};
use crate::engine::maze::read::error::Fault;

/// An edge that is shorter than this, in a smoothed picture, may be a rounded corner or noise.
const STRAIGHT: usize = 3;
/// Below this many pixels a cell, rounding lets almost any lines fit a grid.
const SMALL_CELL: f64 = 3.0;
/// The share of a grid's lines that must show, for a loose fit to be believed.
const MOST: f64 = 0.6;
/// A picture with no longer side is too small to be anything but a grid of cells.
const TINY: usize = 16;
/// In a picture with no longer side, one thin wall or gap shows that the cells are pixels.
const SMALL: usize = 64;

/// Cuts a picture into cells. With `has_ends`, one with no grid to find may be a map in pixels.
pub fn find(shades: &Shades, has_ends: bool) -> Result<Cells, Fault> {
    if let Some(cells) = enlarged(shades)? {
        return Ok(cells);
    }
    let is_flat = shades.is_flat();
    if is_flat && has_single_pixels(shades) {
        let inked = shades.inked().filter(|inked| *inked != shades.whole());
        let framed = inked.map(|inked| Cells::of_pixels(shades, inked)).filter(Cells::is_framed);
        return Ok(framed.unwrap_or_else(|| Cells::of_pixels(shades, shades.whole())));
    }
    if is_flat && has_ends && !shades.has_margin() {
        return Ok(Cells { scale: Scale::Even(1.0), ..Cells::of_pixels(shades, shades.whole()) });
    }
    Err(Fault::new(if is_flat {
        "the picture's cell size cannot be found, as its walls are not dark lines on an even, \
         upright grid: crop it to the maze alone, or write the maze as text. If each pixel is a \
         cell, leave no margin, and give --start R,C and --goal R,C"
    } else {
        "the picture's cell size cannot be found, as it has many shades and no clear, upright \
         grid: use a larger, sharper drawing of the maze alone, or write the maze as text"
    }))
}

/// The cells, if they are larger than a pixel.
fn enlarged(shades: &Shades) -> Result<Option<Cells>, Fault> {
    let dark_in = |y| shades.row(y).iter().copied().map(is_dark);
    if shades.is_sharp() && !(1..shades.height).any(|y| dark_in(y - 1).eq(dark_in(y))) {
        return Ok(None);
    }
    let edges = Edges::of(shades);
    if let Some(cells) = thin_walls(shades, &edges) {
        return Ok(Some(cells));
    }
    let mut lines = edges.lines(if shades.is_sharp() { 1 } else { STRAIGHT });
    match stretched(shades, &lines).or_else(|| even(shades, &lines)) {
        Some(cells) if cells.is_framed() => return Ok(Some(cells)),
        Some(_) if shades.has_margin() && shades.width.max(shades.height) > TINY => {
            return Err(Fault::new(
                "no wall runs round the maze, so the picture's margin cannot be told from its \
                 floor: crop the margin, or draw the outer wall",
            ));
        }
        _ => {}
    }
    // With no frame, the paper at the sides is floor.
    for (lines, size) in lines.iter_mut().zip([shades.width, shades.height]) {
        let size = size as f64;
        lines.retain(|line| (SAME_LINE..size - SAME_LINE).contains(line));
        lines.insert(0, 0.0);
        lines.push(size);
    }
    Ok(even(shades, &lines).filter(|_| !shades.has_margin()))
}

/// Square cells of one size.
fn even(shades: &Shades, [across, down]: &[Vec<f64>; 2]) -> Option<Cells> {
    if across.len().min(down.len()) < 4 {
        return None;
    }
    let counts = across.len() - 1..=4 * across.len();
    counts.take_while(|&cols| (cols as f64) < span(across) - 2.5).find_map(|cols| {
        let width = span(across) / cols as f64;
        let rows = (span(down) / width).round() as usize;
        if rows < 3 || rows as f64 >= span(down) - 2.5 {
            return None;
        }
        let rulings = [Ruling::even(across, cols)?, Ruling::even(down, rows)?];
        // The less exactly a grid fits, the more of its lines must show.
        let is_exact = shades.is_sharp() && rulings.iter().all(|ruling| ruling.is_exact);
        let (least_seen, least_cells) = match (is_exact, width < SMALL_CELL) {
            (true, _) => (0.0, 3),
            (false, false) => (MOST, 3),
            (false, true) if shades.is_sharp() => (1.0, 5),
            (false, true) => return None,
        };
        let shows = |ruling: &Ruling| ruling.seen >= least_seen && ruling.cells() >= least_cells;
        if !rulings.iter().all(shows) {
            return None;
        }
        Cells::between(shades, rulings.map(|ruling| ruling.sides), Scale::Even(width))
            .filter(|cells| is_exact || width >= SMALL_CELL || cells.is_framed())
    })
}

/// Oblong cells of one size in a frame, with every line showing.
fn stretched(shades: &Shades, lines: &[Vec<f64>; 2]) -> Option<Cells> {
    let rule = |lines: &[f64]| {
        let cells = lines.len().checked_sub(1).filter(|&cells| cells >= 5)?;
        Some((Ruling::even(lines, cells)?.sides, span(lines) / cells as f64))
    };
    let ((across, width), (down, height)) = (rule(&lines[0])?, rule(&lines[1])?);
    if width.min(height) < SMALL_CELL || (width - height).abs() < 0.25 {
        return None;
    }
    Cells::between(shades, [across, down], Scale::Stretched { width, height })
        .filter(Cells::is_framed)
}

/// Square rooms between thinner walls, in a frame.
fn thin_walls(shades: &Shades, edges: &Edges) -> Option<Cells> {
    let mut runs = shades.runs(true);
    runs.sort_unstable();
    let thickness = runs.chunk_by(usize::eq).max_by_key(|same| same.len())?[0];
    // Only the walls' long sides count, since pens differ in where they end a line.
    let [across, down] = edges.lines(thickness + 2);
    let frame =
        |lines: &[f64]| Some(span(lines.first_chunk::<2>()?) + span(lines.last_chunk::<2>()?));
    let wall = (frame(&across)? + frame(&down)?) / 4.0;
    ((across.len() / 2).saturating_sub(1).max(2)..=across.len()).find_map(|cols| {
        let pitch = (span(&across) - wall) / cols as f64;
        let (room, rows) = (pitch - wall, ((span(&down) - wall) / pitch).round() as usize);
        if rows < 2 || room < wall + 1.5 {
            return None;
        }
        let rulings = [Ruling::walled(&across, cols, wall)?, Ruling::walled(&down, rows, wall)?];
        // Shrinking a picture can drop a whole line of hair-thin walls.
        let least_seen = |ruling: &Ruling| match (ruling.is_exact, wall < 1.5) {
            (true, _) => 0.5,
            (false, false) => MOST,
            (false, true) => 1.0,
        };
        if rulings.iter().any(|ruling| ruling.seen < least_seen(ruling)) {
            return None;
        }
        Cells::between(shades, rulings.map(|ruling| ruling.sides), Scale::ThinWalls { wall, room })
            .filter(Cells::is_framed)
    })
}

/// Whether the detail is as fine as in a picture with one pixel for each cell.
fn has_single_pixels(shades: &Shades) -> bool {
    let (floor, side) = (shades.runs(false), shades.width.max(shades.height));
    let singles = |runs: &[usize]| runs.iter().filter(|&&length| length == 1).count();
    // Thin walls in a frame are more likely a drawing whose grid was not found.
    let is_framed = [0, shades.height - 1]
        .iter()
        .all(|&y| is_dark(shades.row(y)[0]) && is_dark(shades.row(y)[shades.width - 1]));
    let has_fine_detail = || singles(&floor) > 0 || !is_framed && singles(&shades.runs(true)) > 0;
    shades.tones == 1
        || side <= TINY
        || 20 * singles(&floor) > floor.len()
        || side <= SMALL && shades.is_sharp() && !shades.has_margin() && has_fine_detail()
        || is_speckled(shades)
}

/// Whether many of the dark pixels stand alone, as obstacles do in an open field.
fn is_speckled(shades: &Shades) -> bool {
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let (mut dark, mut alone) = (0, 0);
    for y in 0..shades.height {
        for x in (0..shades.width).filter(|&x| is_dark(shades.row(y)[x])) {
            let around = Bounds { x: near(x, shades.width), y: near(y, shades.height) };
            dark += 1;
            alone +=
                usize::from(shades.within(around).filter(|&shade| is_dark(shade)).count() == 1);
        }
    }
    4 * alone > dark
}
