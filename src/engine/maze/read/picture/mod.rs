//! Pictures of mazes, at any scale, with a margin or thin walls.
//!
//! ```text
//! bytes -> pixels -> shades and marks -> edges -> a ruling of each axis -> cells -> Maze
//! ```

mod cells;
mod colours;
mod edges;
mod pixels;
mod ruling;
mod scale;
mod shades;
mod strokes;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use super::{
    ends::{self, Marks},
    error::Fault,
    guess::Guess,
    options::ReadOptions,
};
use crate::engine::maze::{Maze, Style};
use cells::{Cells, Scale};
use colours::Separated;
use pixels::Pixels;

pub use pixels::Format;

pub fn read(
    bytes: &[u8],
    format: Format,
    options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<Maze, Fault> {
    let pixels = format.decode(bytes)?;
    let size = options.cell.map(NonZeroUsize::get);
    if size == Some(1) {
        return by_pixels(&pixels, options, guesses);
    }
    let Separated { shades, marks, scattered } = colours::separate(&pixels);
    let cells = match size {
        Some(size) => scale::given(&shades, size)?,
        None => {
            scale::find(&shades, format == Format::Jpeg, options.start.and(options.goal).is_some())?
        }
    };
    if size.is_none() {
        guesses.extend(guess_of(cells.scale));
    }
    // A map's colours are terrain, but those in a framed maze may be a path that is drawn in.
    let scale = cells.scale;
    let is_map = scale == Scale::Even(1.0) || scale == Scale::Pixel && !cells.is_framed();
    let maze = if is_map {
        by_pixels(&pixels, options, guesses)
    } else if let Some(colour) = scattered {
        Err(colours::scattered(colour))
    } else {
        let margin = cells.margin(&shades);
        guesses.extend((margin > 0).then(|| Guess::Margin((margin as f64).into())));
        with_ends(cells, marks, options, guesses)
    };
    maze.map_err(|fault| match scale {
        Scale::Even(1.0) => {
            fault.advise("each pixel is read as a cell: give --cell N if a cell is N pixels wide")
        }
        _ => fault,
    })
}

fn guess_of(scale: Scale) -> Option<Guess> {
    match scale {
        Scale::Pixel => None,
        Scale::Even(width) => Some(Guess::CellSize(width.into())),
        Scale::Stretched { width, height } => {
            Some(Guess::StretchedCells { width: width.into(), height: height.into() })
        }
        Scale::ThinWalls { wall, room } => {
            Some(Guess::ThinWalls { wall: wall.into(), room: room.into() })
        }
    }
}

/// The whole picture, with a cell for each pixel. Marks that leave it with no ends are only shades.
fn by_pixels(
    pixels: &Pixels,
    options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<Maze, Fault> {
    let (shades, marks) = colours::separate_single_pixels(pixels);
    let (said, has_marks) = (guesses.len(), marks != [None, None]);
    let maze = with_ends(Cells::of_pixels(&shades, shades.whole()), marks, options, guesses);
    if maze.is_ok() || !has_marks {
        return maze;
    }
    guesses.truncate(said);
    let cells = Cells::of_pixels(&colours::plain(pixels), shades.whole());
    with_ends(cells, [None, None], options, guesses).or(maze)
}

fn with_ends(
    cells: Cells,
    marks: colours::Marks,
    mut options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<Maze, Fault> {
    let ends = [(&mut options.start, "start"), (&mut options.goal, "goal")];
    for (((end, name), mark), colour) in ends.into_iter().zip(marks).zip(colours::NAMES) {
        if let (None, Some(mark)) = (*end, mark) {
            let cell = cells.under(&mark).ok_or_else(|| colours::scattered(colour))?;
            guesses.push(Guess::ColouredEnd { name, cell, colour });
            *end = Some(cell);
        }
    }
    let maze = ends::without_ends(cells.cols(), cells.walls, Style::Unmarked);
    ends::place(maze, &Marks::default(), options, guesses)
        .map_err(|fault| fault.advise("in a picture, green marks the start and red the goal"))
}
