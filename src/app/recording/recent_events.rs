//! Parses an event's JSON. A program in a loop writes the same few lines again and again, and
//! finding one of those is much quicker than parsing it.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use serde_json::Value as Json;

/// Few enough to stay in the processor's cache.
const SLOTS: usize = 1 << 12;
/// A longer line seldom comes again, and would take up memory.
const LONGEST_KEPT: usize = 200;

/// Each line has one slot, and takes it from whichever line was there. Long ones share the last.
#[derive(Debug)]
pub struct RecentEvents(Vec<(Vec<u8>, Vec<Json>)>);

impl Default for RecentEvents {
    fn default() -> Self {
        Self(vec![Default::default(); SLOTS + 1])
    }
}

impl RecentEvents {
    /// Gives nothing if the line is not an array in JSON.
    pub fn parse(&mut self, line: &[u8]) -> Option<&[Json]> {
        let slot = match line.len() {
            ..=LONGEST_KEPT => FixedState::default().hash_one(line) as usize % SLOTS,
            _ => SLOTS,
        };
        let (kept, event) = &mut self.0[slot];
        if kept != line {
            *event = serde_json::from_slice(line).ok()?;
            line.clone_into(kept);
        }
        Some(event)
    }
}
