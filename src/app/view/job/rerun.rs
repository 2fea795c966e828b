use std::{fmt, ops::Deref};

use super::sliced::{Job, SLICE};
use crate::app::view::track::{Step, Steps, Track};

/// What is learnt from a run's steps, one by one.
pub trait Study {
    /// Takes in the next step, and tells whether it wants more.
    fn take(&mut self, step: Step) -> bool;
}

/// A study of a run that is made again from its first step, which leaves the track where it is.
pub struct Rerun<S> {
    study: S,
    remaining: Option<Steps<'static>>,
}

impl<S> Rerun<S> {
    pub fn new(track: &dyn Track, study: S) -> Self {
        Self { study, remaining: Some(track.replay()) }
    }
}

impl<S: Study> Job for Rerun<S> {
    fn is_done(&self) -> bool {
        self.remaining.is_none()
    }

    fn work(&mut self) {
        let mut take = |step| self.study.take(step);
        self.remaining.take_if(|steps| !(0..SLICE).all(|_| steps.next().is_some_and(&mut take)));
    }
}

impl<S> Deref for Rerun<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.study
    }
}

impl<S: fmt::Debug> fmt::Debug for Rerun<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.study.fmt(f)
    }
}
