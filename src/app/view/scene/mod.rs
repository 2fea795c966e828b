//! What each cell of a maze looks like, on the screen or in a picture.

mod board;
mod grid;
mod legend;
mod look;
mod overview;
mod palette;

pub use grid::{Link, Scene};
pub use legend::LegendItem;
pub use look::{Flag, Look};
pub use palette::{Background, Colour, Role};
