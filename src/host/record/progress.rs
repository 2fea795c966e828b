//! Says that a long run is still going, on a terminal that the program is writing to as well.

use std::{
    io::{self, IsTerminal, Write},
    mem,
    time::{Duration, Instant},
};

use crate::{app::words::counted, host::output::note};

const FIRST: Duration = Duration::from_secs(2);
const INTERVAL: Duration = Duration::from_secs(3);
/// If the recording stops growing for longer than this, the program is waiting for input.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub struct ProgressNotes {
    /// How long the program has been seen to work, which leaves out its waits for input.
    worked: Duration,
    due: Duration,
    size: u64,
    grew_at: Instant,
    is_waiting: bool,
}

impl ProgressNotes {
    pub fn new() -> Self {
        Self {
            worked: Duration::ZERO,
            due: FIRST,
            size: 0,
            grew_at: Instant::now(),
            is_waiting: false,
        }
    }

    /// Takes the size that the recording has at this moment.
    pub fn update(&mut self, size: u64, lines: usize) {
        if self.is_due(size, Instant::now()) {
            // Each note gets a new line, since redrawing one would wipe what the program has
            // printed.
            begin_line();
            let lines = counted(lines, "line");
            note(format_args!("{lines} so far; Ctrl-C stops here and keeps them"));
        }
    }

    fn is_due(&mut self, size: u64, now: Instant) -> bool {
        let gap = now.saturating_duration_since(self.grew_at);
        if size == self.size {
            self.is_waiting = gap > LONGEST_PAUSE;
            return false;
        }
        (self.size, self.grew_at) = (size, now);
        if mem::take(&mut self.is_waiting) {
            return false;
        }
        self.worked += gap;
        let is_due = self.worked >= self.due;
        if is_due {
            self.due += INTERVAL;
        }
        is_due
    }
}

/// Moves to a new line if the cursor is mid-line, by writing a row of spaces that wraps only then.
pub fn begin_line() {
    if io::stderr().is_terminal()
        && let Ok((width, _)) = crossterm::terminal::size()
    {
        let _ = io::stderr().write_all(format!("{}\r", " ".repeat(width.into())).as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tenths of a second, in ten seconds, at which progress is shown.
    fn shown(size_at: impl Fn(u64) -> u64) -> Vec<u64> {
        let mut progress = ProgressNotes::new();
        let began = progress.grew_at;
        let at = |tenth| began + Duration::from_millis(100 * tenth);
        (1..=100).filter(|&tenth| progress.is_due(size_at(tenth), at(tenth))).collect()
    }

    #[test]
    fn only_a_program_at_work_is_reported_on() {
        assert_eq!(shown(|tenth| tenth), [20, 50, 80]);
        assert!(shown(|tenth| tenth.min(15)).is_empty(), "it waits at a prompt");
        assert!(shown(|tenth| tenth / 10).is_empty(), "it answers a key each second");
    }

    #[test]
    fn a_reader_that_is_slow_to_look_does_not_take_that_for_a_wait() {
        let mut progress = ProgressNotes::new();
        assert!(progress.is_due(1, progress.grew_at + FIRST));
    }
}
