//! The stack's entries in words.

use super::ModeLook;
use crate::engine::{Direction, Entry, Timeline};

/// Such as `Stack · depth 9`.
pub fn entries_title(timeline: &Timeline) -> String {
    format!("{} · depth {}", ModeLook::of(timeline.search()).holder, timeline.depth())
}

pub const fn arrow(direction: Direction) -> char {
    ['↓', '↙', '←', '↖', '↑', '↗', '→', '↘'][direction as usize]
}

/// One row of the stack.
#[derive(Debug)]
pub struct EntryText {
    /// Its level in a stack, from 1 at the bottom, or its turn in a frontier.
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
        let (search, mode) = (timeline.search(), ModeLook::of(timeline.search()));
        Self {
            number: if search.mode.is_depth_first() { timeline.depth() - rank } else { rank + 1 },
            prefix: mode.entry_prefix,
            position: entry.position.to_string(),
            face: entry.face,
            detail: (mode.entry_detail)(entry),
        }
    }
}
