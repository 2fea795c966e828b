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

use super::{
    ends::{self, Marks},
    error::Fault,
    options::ReadOptions,
};
use crate::engine::maze::{Maze, Style};
use cells::Scale;

pub use pixels::Format;

pub fn read(
    bytes: &[u8],
    format: Format,
    mut options: ReadOptions,
    guesses: &mut Vec<String>,
) -> Result<Maze, Fault> {
    let (shades, marks) = colours::separate(&format.decode(bytes)?)?;
    let cells = scale::find(&shades, options.start.is_some() && options.goal.is_some())?;
    guesses.extend(match cells.scale {
        Scale::Pixel => None,
        Scale::Even(width) => Some(format!("a cell is {}", in_pixels(width))),
        Scale::Stretched { width, height } => {
            Some(format!("a cell is {} wide and {} high", in_pixels(width), in_pixels(height)))
        }
        Scale::ThinWalls { wall, room } => {
            Some(format!("a wall is {} and a room {}", in_pixels(wall), in_pixels(room)))
        }
    });
    if let margin @ 1.. = cells.margin(&shades) {
        guesses.push(format!("a margin of {} is left out", in_pixels(margin as f64)));
    }

    let ends = [(&mut options.start, "start"), (&mut options.goal, "goal")];
    for (((end, name), mark), colour) in ends.into_iter().zip(marks).zip(colours::NAMES) {
        if let (None, Some(mark)) = (*end, mark) {
            let cell = cells.under(&mark).ok_or_else(|| colours::scattered(colour))?;
            guesses.push(format!("the {name} {cell} is the {colour} mark (--{name})"));
            *end = Some(cell);
        }
    }
    let maze = ends::without_ends(cells.cols(), cells.walls, Style::Unmarked);
    ends::place(maze, &Marks::default(), options, guesses)
        .map_err(|fault| fault.advise("in a picture, green marks the start and red the goal"))
}

/// A length to a tenth of a pixel.
fn in_pixels(length: f64) -> String {
    match (length * 10.0).round() as usize {
        10 => "1 pixel".into(),
        tenths => format!("{} pixels", tenths as f64 / 10.0),
    }
}
