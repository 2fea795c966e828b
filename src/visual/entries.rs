//! The stack's entries in words.

use mazestep::{Direction, Entry, Timeline};

use super::ModeLook;

/// Such as `Stack · depth 9`.
pub fn entries_title(timeline: &Timeline) -> String {
    let (holder, size) = ModeLook::of(timeline.search()).holder;
    format!("{holder} · {size} {}", timeline.depth())
}

pub const fn arrow(direction: Direction) -> char {
    ['↓', '↙', '←', '↖', '↑', '↗', '→', '↘'][direction as usize]
}

/// One row of the stack.
#[derive(Debug)]
pub struct EntryText {
    /// Its level, from 1 at the bottom.
    pub number: usize,
    /// What the mode writes before its position.
    pub prefix: &'static str,
    pub position: String,
    pub face: Option<Direction>,
    /// What it is doing.
    pub detail: String,
}

impl EntryText {
    /// The text of `entry`, which has `rank` entries above it.
    pub fn new(timeline: &Timeline, rank: usize, entry: Entry) -> Self {
        Self {
            number: timeline.depth() - rank,
            prefix: ModeLook::of(timeline.search()).entry_prefix,
            position: entry.position.to_string(),
            face: entry.face,
            detail: entry.face.map_or_else(|| "top".into(), |face| face.to_string()),
        }
    }
}
