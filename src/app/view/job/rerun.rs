use std::fmt;

use super::sliced::SLICE;
use crate::app::view::track::{Step, Steps, Track};

/// A run made again from its first step, which leaves the track where it is.
pub struct Rerun(Option<Steps<'static>>);

impl Rerun {
    pub fn of(track: &dyn Track) -> Self {
        Self(Some(track.replay()))
    }

    pub fn has_ended(&self) -> bool {
        self.0.is_none()
    }

    /// Hands `take` a slice of the steps. The replay ends early if that returns false.
    pub fn slice(&mut self, mut take: impl FnMut(Step) -> bool) {
        self.0.take_if(|steps| !(0..SLICE).all(|_| steps.next().is_some_and(&mut take)));
    }
}

impl fmt::Debug for Rerun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rerun").field("has_ended", &self.has_ended()).finish()
    }
}
