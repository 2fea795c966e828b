//! Notices that a program is plainly going round in a circle, so that it need not run to the limit.

use std::hash::{DefaultHasher, Hash, Hasher};

/// How many lines are looked at together: a third of a second of Python.
const WINDOW: usize = 1 << 15;
/// A pattern must come this often in a window.
const FEWEST_ROUNDS: usize = 8;

#[derive(Debug, Default)]
pub struct CircleWatch {
    /// For each line: a hash of it and of the cells that it touches, and one of its numbers too.
    lines: Vec<[u64; 2]>,
    has_touched_a_cell: bool,
    has_progressed: bool,
    /// The depth of calls when the window began.
    depth: usize,
}

impl CircleWatch {
    /// Tells whether the window that this line completes is a circle.
    pub fn begin_line(&mut self, line: impl Hash, depth: usize) -> bool {
        let is_full = self.lines.len() == WINDOW;
        // A recursion that only goes deeper is left to overflow, as it would in a plain run.
        let is_circle = is_full && depth < self.depth + WINDOW / 1000 && self.is_circle();
        if is_full {
            *self = Self { depth, ..Self::default() };
        }
        self.lines.push([mix(0, line); 2]);
        is_circle
    }

    pub fn touch(&mut self, cell: impl Hash) {
        self.has_touched_a_cell = true;
        if let Some(hashes) = self.lines.last_mut() {
            *hashes = hashes.map(|hash| mix(hash, &cell));
        }
    }

    pub fn assign(&mut self, value: impl Hash) {
        if let Some([_, exact]) = self.lines.last_mut() {
            *exact = mix(*exact, value);
        }
    }

    pub fn progress(&mut self) {
        self.has_progressed = true;
    }

    /// Either everything repeats, or the same cells are touched to no effect while some counter runs.
    fn is_circle(&self) -> bool {
        let repeats = |which: usize| {
            period(&self.lines.iter().map(|hashes| hashes[which]).collect::<Vec<_>>())
                * FEWEST_ROUNDS
                <= WINDOW
        };
        repeats(usize::from(self.has_progressed || !self.has_touched_a_cell))
    }
}

fn mix(hash: u64, more: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    (hash, more).hash(&mut hasher);
    hasher.finish()
}

/// The shortest shift that lays `items` on themselves, from their longest border.
fn period(items: &[u64]) -> usize {
    let mut borders = vec![0; items.len()];
    for end in 1..items.len() {
        let mut border = borders[end - 1];
        while border > 0 && items[end] != items[border] {
            border = borders[border - 1];
        }
        borders[end] = border + usize::from(items[end] == items[border]);
    }
    items.len() - borders.last().unwrap_or(&0)
}
