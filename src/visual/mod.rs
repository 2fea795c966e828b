//! The visual language: what each cell, entry and mode looks like, on the screen or in a picture.

mod choices;
mod entries;
mod mode;
mod palette;
mod scene;

pub use choices::{Choices, Verdict};
pub use entries::{EntryText, arrow, entries_title};
pub use mode::ModeLook;
pub use palette::{Colour, Role};
pub use scene::{Flag, Look, Scene};
