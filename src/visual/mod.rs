//! The visual language: what each cell, entry and mode looks like, on the screen or in a picture.

mod entries;
mod mode;
mod palette;
mod scene;

pub use entries::{EntryText, arrow, entries_title};
pub use mode::ModeLook;
pub use palette::{Colour, Role};
pub use scene::{Look, Scene};
