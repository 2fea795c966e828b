//! Finds the size of a picture's cells: the coarsest grid that explains every line in it.

use super::{
    cells::{Cells, Scale},
    edges::{Edges, SAME_LINE},
    ruling::{Ruling, span},
    shades::{Bounds, Shades, is_dark},
    strokes::is_drawn_maze,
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
/// With this share of the floor's runs one pixel long, pixels for cells are no guess.
const DETAILED: f64 = 0.1;
/// No drawing's jagged edges make this share of them so short.
const FINE: f64 = 0.35;

/// What to do about a cell size that is wrong, or cannot be found.
pub const ADVICE: &str =
    "give --cell N if a cell is N pixels wide, or --cell 1 if each pixel is a cell";

/// Cuts a picture into cells. They are its pixels, unless it shows itself to be enlarged or `is_lossy`.
/// With `has_ends`, the user has already counted in cells.
pub fn find(shades: &Shades, is_lossy: bool, has_ends: bool) -> Result<Cells, Fault> {
    if let Some(cells) = enlarged(shades)? {
        return Ok(cells);
    }
    let singles = if shades.is_sharp() { single_share(shades) } else { 0.0 };
    // Such a picture has no outside to go round and no blur to misjudge, so its pixels will serve.
    let is_exact = shades.is_sharp() && (shades.is_walled_in() || has_ends && !shades.has_margin());
    if singles < FINE && (is_lossy || !is_exact && is_drawn_maze(shades)) {
        return Err(Fault::new(format!(
            "the picture's cell size cannot be found, as its walls are not clear, dark lines on an \
             even, upright grid: use a sharp drawing of the maze alone, with no caption, or {ADVICE}"
        )));
    }
    let whole = Cells::of_pixels(shades, shades.whole());
    if singles < DETAILED {
        return Ok(Cells { scale: Scale::Even(1.0), ..whole });
    }
    let inked = shades.inked().filter(|inked| *inked != shades.whole());
    let framed = inked.map(|inked| Cells::of_pixels(shades, inked)).filter(Cells::is_framed);
    Ok(framed.unwrap_or(whole))
}

/// Cuts a picture into cells that are `size` pixels wide.
pub fn given(shades: &Shades, size: usize) -> Result<Cells, Fault> {
    let cut = |bounds: Bounds| {
        let fits = bounds.x.len().is_multiple_of(size) && bounds.y.len().is_multiple_of(size);
        fits.then(|| Cells::of_size(shades, bounds, size))
    };
    let (inked, whole) = (shades.inked().and_then(cut), cut(shades.whole()));
    // With no frame, the paper at the sides is floor, if it lies on the same grid.
    let is_margin = |cells: &Cells| {
        cells.is_framed()
            || cells.sides.iter().any(|sides| !(sides[0] as usize).is_multiple_of(size))
    };
    let cells = match inked {
        Some(inked) if whole.is_none() || is_margin(&inked) => Some(inked),
        _ if whole.is_some() && shades.has_margin() && is_drawn_maze(shades) => {
            return Err(Fault::new(format!(
                "--cell {size}: the maze cannot be told from its margin: crop the picture to the \
                 maze's outer wall"
            )));
        }
        _ => whole,
    };
    cells.ok_or_else(|| {
        let Bounds { x, y } = shades.inked().unwrap_or_else(|| shades.whole());
        Fault::new(format!(
            "--cell {size}: the picture is {} pixels wide and {} high, and its walls span {} and \
             {}: give --cell N with an N that divides either pair",
            shades.width,
            shades.height,
            x.len(),
            y.len()
        ))
    })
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
            return Err(Fault::new(format!(
                "no wall runs round the maze, so the picture's margin cannot be told from its \
                 floor: crop the margin, draw the outer wall, or {ADVICE}"
            )));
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
        let is_dense = rulings.iter().all(|ruling| ruling.seen >= MOST);
        Cells::between(shades, rulings.map(|ruling| ruling.sides), Scale::Even(width)).filter(
            |cells| {
                // A map's few blocks fit some grid by chance, or by being at round places.
                if cells.is_framed() {
                    is_dense || width >= SMALL_CELL || shades.has_margin()
                } else {
                    is_dense && cells.is_intricate() && (is_exact || width >= SMALL_CELL)
                }
            },
        )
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

/// The share of the floor's runs that are one pixel long. In a tiny picture, all count as such.
fn single_share(shades: &Shades) -> f64 {
    if shades.width.max(shades.height) <= TINY {
        return 1.0;
    }
    let floor = shades.runs(false);
    floor.iter().filter(|&&length| length == 1).count() as f64 / floor.len().max(1) as f64
}
