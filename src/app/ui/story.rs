//! Everything that happens to one cell in a run, before the current step and after it.

use std::collections::VecDeque;

use super::action::Heading;
use crate::engine::{Event, MAX_STEPS, Position, Solver, Timeline};

const SLICE: usize = 100_000;

/// How many events are kept on each side of the current step. A cell that is forgotten and
/// entered again can have millions.
const KEPT: usize = 100;

/// It is found by making the search again, in slices, which leaves the timeline where it is.
#[derive(Debug)]
pub struct Story {
    pub cell: Position,
    /// The events that are kept, each with its step.
    pub events: VecDeque<(usize, Event)>,
    /// The first of all its steps, which may be too early to be kept.
    pub first: Option<usize>,
    /// The step that it was made for.
    around: usize,
    /// Whether events were left out.
    is_abridged: bool,
    /// The search, and how many steps it has taken, until it has found all that is needed.
    search: Option<(Solver, usize)>,
}

impl Story {
    pub fn new(timeline: &Timeline, cell: Position) -> Self {
        let search = Some((Solver::new(timeline.maze(), timeline.search()), 0));
        Self {
            cell,
            events: VecDeque::new(),
            first: None,
            around: timeline.step(),
            is_abridged: false,
            search,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.search.is_none()
    }

    /// Whether it can answer for `step`.
    pub fn covers(&self, step: usize) -> bool {
        let (earlier, all) = (self.events_until(step), self.events.len());
        step == self.around
            || !self.is_abridged
            || (earlier >= KEPT / 4 && all - earlier >= KEPT / 4)
    }

    /// How many of the kept events have happened by `step`.
    pub fn events_until(&self, step: usize) -> usize {
        self.events.partition_point(|&(at, _)| at <= step)
    }

    /// The nearest step at the cell, before or after `step`.
    pub fn nearest(&self, step: usize, heading: Heading) -> Option<usize> {
        let mut steps = self.events.iter().map(|&(at, _)| at);
        match heading {
            Heading::Forward => steps.find(|&at| at > step),
            Heading::Backward => steps.rfind(|&at| at < step),
        }
    }

    pub fn work(&mut self) {
        let Some((mut solver, taken)) = self.search.take() else { return };
        let until = MAX_STEPS.min(taken + SLICE);
        for step in taken + 1..=until {
            let Some(event) = solver.next() else { return };
            if event.position == self.cell && !self.keep(step, event) {
                return;
            }
        }
        self.search = (until < MAX_STEPS).then_some((solver, until));
    }

    /// Tells whether there is room for later events.
    fn keep(&mut self, step: usize, event: Event) -> bool {
        self.first.get_or_insert(step);
        self.events.push_back((step, event));
        if step <= self.around && self.events.len() > KEPT {
            self.events.pop_front();
            self.is_abridged = true;
        }
        let is_full =
            step > self.around && self.events.len() - self.events_until(self.around) == KEPT;
        self.is_abridged |= is_full;
        !is_full
    }
}
