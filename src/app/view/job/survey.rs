//! A first pass through a run, for its length and for the chart of its depth.

use std::ops::RangeInclusive;

use super::rerun::Study;
use crate::{app::view::track::Step, engine::EventKind};

/// This gives several stretches for each column of the widest terminal.
const MOST_STRETCHES: usize = 4096;

#[derive(Debug)]
pub struct Survey {
    /// How many steps it has seen so far.
    pub steps: usize,
    pub deepest: usize,
    /// The run from step 0, cut into stretches of 2 to the power of `scale` steps.
    stretches: Vec<Stretch>,
    scale: u32,
}

/// Some steps in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    pub shallowest: usize,
    pub deepest: usize,
    pub first_backtrack: Option<usize>,
}

impl Stretch {
    fn of(step: Step) -> Self {
        // A call that is only being tested would make the line jitter, and hide the real drops.
        let is_untested =
            step.event.is_some_and(|it| it.kind == EventKind::Try && it.direction.is_some());
        let depth = step.depth.saturating_sub(is_untested.into());
        let first_backtrack = step.is(EventKind::Pop).then_some(step.number);
        Self { shallowest: depth, deepest: depth, first_backtrack }
    }

    fn then(self, later: Self) -> Self {
        Self {
            shallowest: self.shallowest.min(later.shallowest),
            deepest: self.deepest.max(later.deepest),
            first_backtrack: self.first_backtrack.or(later.first_backtrack),
        }
    }
}

impl Default for Survey {
    fn default() -> Self {
        Self { steps: 0, deepest: 0, stretches: vec![Stretch::default()], scale: 0 }
    }
}

impl Survey {
    /// What happens in about these steps, as far as it is known.
    pub fn stretch(&self, steps: &RangeInclusive<usize>) -> Option<Stretch> {
        let (first, last) = (steps.start() >> self.scale, steps.end() >> self.scale);
        self.stretches.iter().take(last + 1).skip(first).copied().reduce(Stretch::then)
    }
}

impl Study for Survey {
    fn take(&mut self, step: Step) -> bool {
        let Self { stretches, scale, .. } = self;
        if step.number >> *scale == MOST_STRETCHES {
            *stretches = stretches.chunks_exact(2).map(|pair| pair[0].then(pair[1])).collect();
            *scale += 1;
        }
        let new = Stretch::of(step);
        match stretches.get_mut(step.number >> *scale) {
            Some(stretch) => *stretch = stretch.then(new),
            None => stretches.push(new),
        }
        (self.steps, self.deepest) = (step.number, new.deepest.max(self.deepest));
        true
    }
}
