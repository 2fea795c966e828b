//! Everything that happens to one cell in a run, before the current step and after it.

use std::collections::VecDeque;

use super::rerun::{Rerun, Study};
use crate::{
    app::view::track::{Step, Track},
    engine::Position,
};

/// How many steps are kept on each side of the current one. A cell that is forgotten and entered
/// again can have millions.
const KEPT: usize = 100;

#[derive(Debug)]
pub struct Story {
    pub cell: Position,
    /// The steps that are kept.
    pub steps: VecDeque<Step>,
    /// The first of all its steps, which may be too early to be kept.
    pub first: Option<usize>,
    /// The step that it was made for.
    around: usize,
    /// Whether steps were left out.
    is_abridged: bool,
}

impl Story {
    pub fn of(track: &dyn Track, cell: Position) -> Rerun<Self> {
        let (steps, around) = (VecDeque::new(), track.step());
        Rerun::new(track, Self { cell, steps, first: None, around, is_abridged: false })
    }

    /// Whether the kept steps reach far enough on both sides of `step` to be shown there.
    pub fn covers(&self, step: usize) -> bool {
        let (earlier, all) = (self.steps_until(step), self.steps.len());
        step == self.around
            || !self.is_abridged
            || (earlier >= KEPT / 4 && all - earlier >= KEPT / 4)
    }

    /// How many of the kept steps have been taken by `step`.
    pub fn steps_until(&self, step: usize) -> usize {
        self.steps.partition_point(|kept| kept.number <= step)
    }

    pub fn step_after(&self, step: usize) -> Option<usize> {
        Some(self.steps.get(self.steps_until(step))?.number)
    }

    pub fn step_before(&self, step: usize) -> Option<usize> {
        self.steps.iter().map(|kept| kept.number).rfind(|&number| number < step)
    }
}

impl Study for Story {
    fn take(&mut self, step: Step) -> bool {
        if step.cell() != Some(self.cell) {
            return true;
        }
        self.first.get_or_insert(step.number);
        self.steps.push_back(step);
        let earlier = self.steps_until(self.around);
        let is_full = self.steps.len() - earlier == KEPT;
        if earlier > KEPT {
            self.steps.pop_front();
        }
        self.is_abridged |= is_full || earlier > KEPT;
        !is_full
    }
}
