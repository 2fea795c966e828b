//! Time limits that follow the program's own pace, so that a slow start or a busy machine fails
//! nobody, and a hang is still found soon.

use std::time::Duration;

use super::run::{Limits, ProgramRun};

/// The limit for the first run, when nothing is known of the program's speed.
const FIRST_RUN: Duration = Duration::from_secs(6);
/// How long a program that pauses between its steps may go on printing them.
const ANIMATION: Duration = Duration::from_secs(15);
const BYTES: usize = 1 << 20;
/// Enough for a few lines about each cell.
const BYTES_PER_CELL: usize = 256;
const TIME_PER_CELL: Duration = Duration::from_micros(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// For a run that measures how long the program takes to start.
    First,
    /// For a run while shrinking, where a hang is checked again later.
    Brief,
    Usual,
    /// For the second chance that a program gets before it is failed for time.
    Last,
}

#[derive(Debug)]
pub struct Pace {
    /// The only sign of the machine's speed before the first run.
    build_time: Duration,
    slowest: Option<Duration>,
}

impl Pace {
    pub fn new(build_time: Duration) -> Self {
        Self { build_time, slowest: None }
    }

    pub fn observe(&mut self, run: &ProgramRun) {
        if !run.was_stopped() {
            self.slowest = self.slowest.max(Some(run.took));
        }
    }

    pub fn limits(&self, patience: Patience, cells: usize) -> Limits {
        let expected = self.slowest.unwrap_or_default() + TIME_PER_CELL * cells as u32;
        let silence = match patience {
            Patience::First => FIRST_RUN + 4 * self.build_time.max(expected),
            Patience::Brief => Duration::from_millis(50) + 2 * expected,
            Patience::Usual => Duration::from_millis(300) + 3 * expected,
            Patience::Last => Duration::from_millis(2500) + 5 * expected,
        };
        let time = if patience == Patience::Last { silence.max(ANIMATION) } else { silence };
        Limits { time, silence, bytes: BYTES + BYTES_PER_CELL * cells }
    }
}
