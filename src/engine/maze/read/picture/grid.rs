//! Finds where in a picture the maze lies, and which shade its walls are.

use std::ops::Range;

use super::{
    Fault, blocks,
    cells::CellGrid,
    colours::Separated,
    shades::{Bounds, FAINT, Shades, is_dark},
    thin_walls,
};

/// A picture with no longer side is too small to be anything but a grid of cells.
pub const TINY: usize = 16;

/// The cells of a picture, if it shows a grid whose cells are larger than a pixel.
pub fn find(picture: &Separated) -> Result<Option<CellGrid>, Fault> {
    // In a sharp enlargement, some row repeats the one above it.
    let rows = picture.shades.rows();
    if picture.shades.is_sharp && rows.clone().zip(rows.skip(1)).all(|(above, row)| above != row) {
        return Ok(None);
    }
    let ink = picture.ink(false);
    let inside = inside_of_box(&ink);
    let whole = framed(&ink, &ink.whole()).filter(|_| inside.is_none() || ink.is_sharp);
    // What looks like a box may be the maze's own wall, with the ends in a corridor just inside it.
    let marks = || picture.marks.iter().flatten();
    let has_ends = |cells: &CellGrid| marks().all(|mark| cells.covers(mark.x.start, mark.y.start));
    let boxed = inside.and_then(|inside| framed(&ink, &inside));
    let boxed = boxed.filter(|cells| cells.gaps() <= 2 && (whole.is_none() || has_ends(cells)));
    let found = boxed.or_else(|| light_on_dark(picture, &ink, whole.as_ref())).or_else(|| {
        // In a blurred, closed frame, floor in several pieces may be light walls that were missed.
        let is_doubtful = !ink.is_sharp && ink.rim().all(is_dark) && marks().next().is_none();
        whole.filter(|cells| !is_doubtful || cells.has_one_floor())
    });
    if found.is_some() { Ok(found) } else { unframed(picture, &ink) }
}

/// The maze with light walls, if that is likelier than the one with `dark` walls. A dark margin
/// reads as a closed frame, and then the light walls inside it as corridors.
fn light_on_dark(picture: &Separated, ink: &Shades, dark: Option<&CellGrid>) -> Option<CellGrid> {
    let has_margin = ink.rim().all(is_dark);
    if !has_margin && (dark.is_some_and(|it| it.gaps() <= 2) || !ink.rim().any(is_dark)) {
        return None;
    }
    let light = framed(&picture.ink(true), &ink.whole())?;
    let is_sparse = 3 * light.walls.iter().filter(|&&it| it).count() <= 2 * light.walls.len();
    let is_likelier = match (light.gaps(), has_margin) {
        (2, true) => dark.is_none() || light.rows() + light.cols() > 24 || light.has_one_floor(),
        (2, false) | (0, true) => light.has_one_floor(),
        _ => false,
    };
    (is_sparse && is_likelier).then_some(CellGrid { is_light_on_dark: true, ..light })
}

/// The cells of a maze in `area` that has a wall round it. Arrows and captions outside are left out.
fn framed(ink: &Shades, area: &Bounds) -> Option<CellGrid> {
    let [down, across] = ink.longest_strokes(area);
    let outermost = |longest: &[usize], start: usize| {
        let most = longest.iter().max().filter(|&&most| most > 0)?;
        let is_long = |length: &usize| 3 * length >= *most;
        let (first, last) = (longest.iter().position(is_long)?, longest.iter().rposition(is_long)?);
        Some(start + first..start + last + 1)
    };
    let frame = Bounds { x: outermost(&down, area.x.start)?, y: outermost(&across, area.y.start)? };
    let maze = ink.cropped(&frame);
    let amount =
        |bounds: &Bounds| ink.within(bounds.clone()).filter(|&shade| is_dark(shade)).count();
    if 2 * amount(&frame) < amount(area) {
        return None;
    }
    // A map's few blocks fit some grid by chance, so a sparse grid must be all that there is.
    let is_alone = || *area == ink.whole() && ink.inked(area).as_ref() == Some(&frame);
    let of_blocks = || {
        let (cells, is_dense) = blocks::find(&maze)?;
        let is_enlarged = cells.cell_width() >= 3.0 || frame.is_clear_of(area);
        (is_dense || is_enlarged && is_alone()).then_some(cells)
    };
    let cells = thin_walls::find(&maze).filter(CellGrid::is_framed).or_else(of_blocks);
    Some(cells.filter(CellGrid::is_framed)?.moved_to(&frame))
}

/// What lies inside a box that is drawn round all else, with paper between them.
pub fn inside_of_box(ink: &Shades) -> Option<Bounds> {
    let outline = ink.inked(&ink.whole())?;
    let Bounds { x, y } = &outline;
    let (row, col) = (y.start + y.len() / 3, x.start + x.len() / 3);
    let is_ink = |&shade: &u8| shade > FAINT;
    let left = x.clone().map(|x| ink.row(row)[x]).take_while(is_ink).count();
    let top = y.clone().map(|y| ink.row(y)[col]).take_while(is_ink).count();
    // One pixel more allows for sides that differ by rounding.
    let depth = left.max(top) + 1;
    let inset = |side: &Range<usize>| side.start + depth..side.end.saturating_sub(depth);
    let inside = Bounds { x: inset(x), y: inset(y) };
    let is_box = depth > 1 && !inside.x.is_empty() && ink.inked(&inside)?.is_clear_of(&inside);
    is_box.then_some(inside)
}

/// The cells of a maze with no wall round it, in which the paper at the sides is floor.
fn unframed(picture: &Separated, ink: &Shades) -> Result<Option<CellGrid>, Fault> {
    let Some(inked) = ink.inked(&ink.whole()) else { return Ok(None) };
    let corners = picture.marks.iter().flatten().chain([&inked]).flat_map(|Bounds { x, y }| {
        [y.start * ink.width + x.start, (y.end - 1) * ink.width + x.end - 1]
    });
    let drawn = Bounds::around(corners, ink.width).unwrap_or(inked);
    let has_margin = drawn.is_clear_of(&ink.whole());
    let area = if has_margin { drawn } else { ink.whole() };
    let found = blocks::find(&ink.cropped(&area));
    let Some((cells, true)) = found else { return Ok(None) };
    let cells = cells.moved_to(&area);
    // Ends in opposite corners show where the grid stops and the margin begins.
    let [start, goal] = picture.marks.each_ref().map(|mark| cells.under(mark.as_ref()?));
    let spans_it = start.zip(goal).is_some_and(|(start, goal)| {
        let apart = [start.row.abs_diff(goal.row), start.col.abs_diff(goal.col)];
        apart.map(|it| it as usize + 1) == [cells.rows(), cells.cols()]
    });
    if !spans_it && !cells.is_intricate() {
        return Ok(None);
    }
    if spans_it || !has_margin {
        return Ok(Some(cells));
    }
    let cause = "no wall runs round the maze, so the picture's margin cannot be told from its \
                 floor: crop the margin, or draw the outer wall";
    if ink.width.max(ink.height) <= TINY { Ok(None) } else { Err(Fault::new(cause)) }
}

/// Cuts a picture into cells that are `size` pixels wide.
pub fn of_size(picture: &Separated, size: usize) -> Result<CellGrid, Fault> {
    let ink = picture.ink(false);
    let cut = |area: &Bounds| {
        let fits = area.x.len().is_multiple_of(size) && area.y.len().is_multiple_of(size);
        fits.then(|| CellGrid::of_size(&ink.cropped(area), size).moved_to(area))
    };
    let inked = ink.inked(&ink.whole()).unwrap_or_else(|| ink.whole());
    // With no frame, the paper at the sides is floor, if it lies on the same grid.
    let is_on_grid = inked.x.start.is_multiple_of(size) && inked.y.start.is_multiple_of(size);
    let whole = cut(&ink.whole()).filter(|_| is_on_grid || !inked.is_clear_of(&ink.whole()));
    let walled = cut(&inked).filter(|cells| whole.is_none() || cells.is_framed());
    let cause = format!("cells of {size} pixels fit neither the picture nor its walls");
    let (width, height) = (ink.width, ink.height);
    let sizes = format!("{width} by {height} pixels, and {} by {}", inked.x.len(), inked.y.len());
    walled.or(whole).ok_or_else(|| Fault::new(cause).explain(&sizes))
}
