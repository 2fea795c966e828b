//! The visual language: what each cell, entry and mode looks like, on the screen or in a picture.

mod grid;
mod palette;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use grid::{Flag, Look, Scene};
pub use palette::{Colour, Role};

/// The end of `text`, which for a path is the telling part, in `room` columns.
pub fn ending(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.into();
    }
    let mut used = '…'.width().unwrap_or(1);
    let fits = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used <= room
    };
    let first = text.char_indices().rev().take_while(fits).last();
    first.map_or_else(String::new, |(at, _)| format!("…{}", &text[at..]))
}
