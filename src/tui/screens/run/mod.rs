//! One search, step by step.

mod draw;
mod layout;

use std::time::Instant;

use mazestep::{Maze, Search};

use crate::tui::{
    action::{Action, Heading},
    lane::{Lane, SLICE},
    playback::Playback,
    seek::Seek,
};

#[derive(Debug)]
pub struct Run {
    pub lane: Lane,
    pub playback: Playback,
}

impl Run {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self { lane: Lane::new(maze, search), playback: Playback::default() }
    }

    /// Starts afresh, at the same speed.
    pub fn restart(&mut self, maze: &Maze, search: Search) {
        *self = Self { playback: self.playback, ..Self::new(maze, search) };
    }

    pub fn has_work(&self) -> bool {
        self.lane.has_work()
    }

    pub fn update(&mut self, action: Action) {
        if self.playback.update(action) {
            return;
        }
        let step = self.lane.timeline.step();
        match action {
            Action::Step(Heading::Forward) => self.go(Seek::Step(step + 1)),
            Action::Step(Heading::Backward) => self.go(Seek::Step(step.saturating_sub(1))),
            Action::GoToEnd(Heading::Forward) => self.go(Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(Seek::FIRST),
            _ => {
                if let Some(search) = self.lane.search_after(action) {
                    self.lane.change(search);
                }
            }
        }
    }

    /// Does a slice of the work that is due, and tells whether there was any.
    pub fn tick(&mut self, now: Instant) -> bool {
        let worked = self.lane.has_work();
        self.lane.work();
        let due = self.playback.take_due(now, SLICE).filter(|_| !self.lane.is_seeking());
        let Some((heading, steps)) = due else { return worked };
        let timeline = &mut self.lane.timeline;
        timeline.seek(match heading {
            Heading::Forward => timeline.step() + steps,
            Heading::Backward => timeline.step().saturating_sub(steps),
        });
        if timeline.step() == 0 || timeline.outcome().is_some() {
            self.playback.pause();
        }
        true
    }

    fn go(&mut self, seek: Seek) {
        self.playback.pause();
        self.lane.seek(seek);
    }
}
