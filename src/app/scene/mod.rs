//! The visual language: what each cell, entry and mode looks like, on the screen or in a picture.

mod choices;
mod entries;
mod grid;
mod mode;
mod palette;

pub use choices::{Choices, Verdict};
pub use entries::{EntryText, arrow, entries_title};
pub use grid::{Flag, Look, Scene};
pub use mode::ModeLook;
pub use palette::{Colour, Role};

/// The end of `text`, which for a path is the telling part, in `room` characters.
pub fn ending(text: &str, room: usize) -> String {
    match text.chars().count().checked_sub(room) {
        None | Some(0) => text.into(),
        Some(_) if room < 2 => String::new(),
        Some(excess) => ['…'].into_iter().chain(text.chars().skip(excess + 1)).collect(),
    }
}
