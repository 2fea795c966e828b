//! The limits of a run. They count processor time, so that a busy machine fails nobody.

use std::time::Duration;

use super::run::{Limits, ProgramRun, RunEnd};

/// After this many hangs the program has shown what it is, and later runs get a brief limit.
const MOST_FULL_HANGS: usize = 2;
/// A brief limit is this many times the program's slowest run that ended.
const BRIEF_MARGIN: u32 = 4;
const LEAST_BRIEF: Duration = Duration::from_millis(300);
/// A program that computes nothing and prints nothing for this long is waiting for ever.
const REST: Duration = Duration::from_secs(10);
const BRIEF_REST: Duration = Duration::from_secs(1);
/// The wall clock allows this many times the processor time, or else a minute.
const WALL_MARGIN: u32 = 30;
const LEAST_WALL_TIME: Duration = Duration::from_secs(60);
/// What a command may take to start, until that has been measured.
const COMMAND_START: Duration = Duration::from_secs(8);
const BYTES: usize = 1 << 20;
/// After two floods, a run may print this much, or the margin times the most of one that ended.
const BRIEF_BYTES: usize = 1 << 16;
const MOST_BYTES: usize = 32 << 20;

#[derive(Clone, Debug)]
pub struct Pace {
    /// The processor time that a command needs before it begins on a maze.
    start: Duration,
    /// The most processor time and the most wall time of a run that ended.
    slowest: Option<[Duration; 2]>,
    hangs: usize,
    floods: usize,
    /// The most that a run which ended has printed.
    longest: usize,
}

impl Pace {
    pub fn new(is_command: bool) -> Self {
        let start = if is_command { COMMAND_START } else { Duration::ZERO };
        Self { start, slowest: None, hangs: 0, floods: 0, longest: 0 }
    }

    pub fn observe(&mut self, run: &ProgramRun) {
        self.hangs += usize::from(run.ending == RunEnd::OutOfTime);
        self.floods += usize::from(run.ending == RunEnd::Flooded);
        if !run.was_stopped() {
            self.longest = self.longest.max(run.output.len());
            let [processor, wall] = self.slowest.unwrap_or_default();
            self.slowest = Some([processor.max(run.processor_time), wall.max(run.wall_time)]);
            self.start = self.start.min(2 * run.processor_time);
        }
    }

    /// Takes back a hang that was only a wait for Enter.
    pub fn forgive(&mut self) {
        self.hangs = 0;
    }

    /// Whether it has hung again and again, and never once ended.
    pub fn never_ends(&self) -> bool {
        self.hangs > MOST_FULL_HANGS && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        self.slowest.is_some()
    }

    /// The limits for a maze of so many `cells`, with the exercise's `seconds`.
    pub fn limits(&self, seconds: Duration, cells: usize) -> Limits {
        let processor_time = seconds + self.start;
        // There is room to print the whole grid a few times for each cell.
        let brief = (BRIEF_MARGIN as usize * self.longest).clamp(BRIEF_BYTES, BYTES);
        let least = if self.floods < MOST_FULL_HANGS { BYTES } else { brief };
        let bytes = MOST_BYTES.min(least + cells.saturating_mul(4 * cells));
        let wall_time = LEAST_WALL_TIME.max(WALL_MARGIN * processor_time);
        let full = Limits { processor_time, rest: REST.max(seconds), wall_time, bytes };
        if self.hangs < MOST_FULL_HANGS { full } else { self.brief(full) }
    }

    pub fn brief(&self, full: Limits) -> Limits {
        let [processor, wall] = self.slowest.unwrap_or_default().map(|time| BRIEF_MARGIN * time);
        Limits {
            processor_time: full.processor_time.min(processor.max(LEAST_BRIEF)),
            rest: full.rest.min(wall.max(BRIEF_REST)),
            wall_time: full.wall_time.min(wall.max(REST)),
            ..full
        }
    }
}
