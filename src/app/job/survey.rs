//! A whole run's length, long before its history gets there.

use super::{replay::Replay, sliced::Job};
use crate::app::track::Track;

#[derive(Debug)]
pub struct Survey {
    replay: Replay,
    /// How many it has seen so far.
    pub steps: usize,
}

impl Survey {
    pub fn new(track: &dyn Track) -> Self {
        Self { replay: Replay::of(track), steps: 0 }
    }
}

impl Job for Survey {
    fn is_done(&self) -> bool {
        self.replay.has_ended()
    }

    fn work(&mut self) {
        self.replay.slice(|step| {
            self.steps = step.number;
            true
        });
    }
}
