//! Pictures of mazes.
//!
//! ```text
//! bytes -> pixels -> shades and marks -> the frame -> thin walls or blocks -> cells -> Maze
//! ```
//!
//! A picture with no such grid is refused, unless it is plainly a map with a pixel for each cell.

mod blocks;
mod cells;
mod colours;
mod edges;
mod grid;
mod pixel_map;
mod pixels;
mod shades;
#[cfg(test)]
mod tests;
mod thin_walls;

use std::num::NonZeroUsize;

use image::ImageFormat;

use super::{
    Fault, Guess, ReadOptions, ReadSetting, Reading,
    ends::{self, END_NAMES, EndClues},
    fault::{picked, refuse_symbols},
    pieces,
};
use crate::engine::maze::Style;
use cells::CellGrid;
use pixels::Bitmap;
use shades::Shades;

pub use pixels::format;

pub fn read(bytes: &[u8], format: ImageFormat, options: ReadOptions) -> Result<Reading, Fault> {
    refuse_symbols(options, "a picture, whose lines or blocks are the walls")?;
    picked(options.pick, 1)?;
    let pixels = pixels::decode(bytes, format)?;
    let size = options.cell.map(NonZeroUsize::get);
    if size == Some(1) {
        return by_pixels(&pixels, options, Vec::new());
    }
    let picture = colours::separate(&pixels);
    let mut found = match size {
        Some(size) => Some(grid::of_size(&picture, size)?),
        None => grid::find(&picture)?,
    };
    let is_fine = found.is_none() && pixel_map::check(&picture, pixels.is_lossy)?;
    if is_fine {
        found =
            pixel_map::framed(&picture.shades).or_else(|| pixel_map::framed(&picture.ink(false)));
    }
    let Some(cells) = found else {
        let guess = (!is_fine).then(|| Guess::new("a cell is 1 pixel", &[ReadSetting::Cell]));
        return by_pixels(&pixels, options, guess.into_iter().collect());
    };
    // Outside the maze, colour is a caption's.
    let is_inside =
        |&at: &u32| cells.covers(at as usize % pixels.width, at as usize / pixels.width);
    if let Some((colour, _)) = picture.scattered.iter().find(|(_, at)| at.iter().any(is_inside)) {
        return Err(colours::scattered(colour));
    }
    let mut guesses = cells.guesses(&picture.shades);
    guesses.retain(|guess| size.is_none() || guess.settings.is_empty());
    with_ends(cells, &picture.marks, options, guesses)
}

/// The whole picture, with a cell for each pixel. Marks that leave it with no ends are only shades.
fn by_pixels(pixels: &Bitmap, options: ReadOptions, guesses: Vec<Guess>) -> Result<Reading, Fault> {
    let (shades, marks) = colours::separate_single_pixels(pixels);
    let has_marks = marks != [None, None];
    let marked = with_ends(CellGrid::of_pixels(&shades), &marks, options, guesses.clone());
    if marked.is_ok() || !has_marks {
        return marked;
    }
    let cells = CellGrid::of_pixels(&Shades::new(pixels.width, colours::shades(pixels)));
    with_ends(cells, &[None, None], options, guesses).or(marked)
}

fn with_ends(
    cells: CellGrid,
    marks: &colours::PaintedEnds,
    mut options: ReadOptions,
    mut guesses: Vec<Guess>,
) -> Result<Reading, Fault> {
    for (end, place) in [&mut options.start, &mut options.goal].into_iter().enumerate() {
        if let (None, Some(mark)) = (*place, &marks[end]) {
            let (name, colour) = (END_NAMES[end], colours::NAMES[end]);
            let cell = cells.under(mark).ok_or_else(|| colours::scattered(colour))?;
            let claim = format!("the {name} {cell} is the {colour} mark");
            guesses.push(Guess::new(claim, ends::settings([end == 0, end == 1])));
            *place = Some(cell);
        }
    }
    let maze = ends::without_ends(cells.cols(), cells.walls, Style::Unmarked);
    ends::place(maze, &EndClues::default(), options, guesses)
        .map_err(|fault| fault.explain("in a picture, green marks the start and red the goal"))
}
