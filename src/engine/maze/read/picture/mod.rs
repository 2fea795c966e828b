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
    guess::Guess,
    options::ReadOptions,
};
use crate::engine::maze::{Maze, Style};
use cells::Scale;

pub use pixels::Format;

pub fn read(
    bytes: &[u8],
    format: Format,
    mut options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<Maze, Fault> {
    let (shades, marks) = colours::separate(&format.decode(bytes)?)?;
    let cells = scale::find(&shades, options.start.is_some() && options.goal.is_some())?;
    guesses.extend(match cells.scale {
        Scale::Pixel => None,
        Scale::Even(width) => Some(Guess::CellSize(width.into())),
        Scale::Stretched { width, height } => {
            Some(Guess::StretchedCells { width: width.into(), height: height.into() })
        }
        Scale::ThinWalls { wall, room } => {
            Some(Guess::ThinWalls { wall: wall.into(), room: room.into() })
        }
    });
    if let margin @ 1.. = cells.margin(&shades) {
        guesses.push(Guess::Margin((margin as f64).into()));
    }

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
