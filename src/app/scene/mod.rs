//! The visual language: what each cell, entry and mode looks like, on the screen or in a picture.

mod grid;
mod palette;

pub use grid::{Flag, Look, Scene};
pub use palette::{Colour, Role};
