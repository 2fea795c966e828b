//! Everything that happens to one cell in a run, before the current step and after it.

use std::collections::VecDeque;

use super::{rerun::Rerun, sliced::Job};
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
    rerun: Rerun,
}

impl Story {
    pub fn new(track: &dyn Track, cell: Position) -> Self {
        Self {
            cell,
            steps: VecDeque::new(),
            first: None,
            around: track.step(),
            is_abridged: false,
            rerun: Rerun::of(track),
        }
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

impl Job for Story {
    fn is_done(&self) -> bool {
        self.rerun.has_ended()
    }

    fn work(&mut self) {
        let Self { cell, steps, first, around, is_abridged, rerun } = self;
        rerun.slice(|step| {
            if step.cell() != Some(*cell) {
                return true;
            }
            first.get_or_insert(step.number);
            steps.push_back(step);
            let earlier = steps.partition_point(|kept| kept.number <= *around);
            let is_full = steps.len() - earlier == KEPT;
            if earlier > KEPT {
                steps.pop_front();
            }
            *is_abridged |= is_full || earlier > KEPT;
            !is_full
        });
    }
}
