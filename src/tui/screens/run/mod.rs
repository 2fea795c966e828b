//! One search, step by step.

mod draw;
mod inspect;
mod layout;
pub mod lesson;
mod pointer;

use std::{collections::BTreeSet, time::Instant};

use mazestep::{Maze, Position, Search};

use crate::tui::{
    action::{Action, Heading},
    keymap::Scope,
    lane::{Lane, SLICE},
    notice::Notice,
    playback::Playback,
    seek::{Progress, Seek},
    stage::Stage,
    viewport::View,
};
use inspect::Focus;

#[derive(Debug)]
pub struct Run {
    pub lane: Lane,
    pub playback: Playback,
    view: View,
    focus: Focus,
    breakpoints: BTreeSet<Position>,
    is_dragging_bar: bool,
}

impl Run {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self {
            lane: Lane::new(maze, search),
            playback: Playback::default(),
            view: View::default(),
            focus: Focus::Time,
            breakpoints: BTreeSet::new(),
            is_dragging_bar: false,
        }
    }

    /// Starts afresh, at the same speed.
    pub fn restart(&mut self, maze: &Maze, search: Search) {
        *self = Self { playback: self.playback, ..Self::new(maze, search) };
    }

    pub fn scope(&self) -> Scope {
        match self.focus {
            Focus::Time => Scope::Run,
            Focus::Cell { .. } => Scope::Cell,
            Focus::Stack(_) | Focus::Log(_) => Scope::List,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.lane.remark().map(Notice::note).or_else(|| lesson::about(&self.lane.timeline))
    }

    pub fn update(&mut self, action: Action, stage: Stage) {
        if self.playback.update(action) {
            return;
        }
        let timeline = &self.lane.timeline;
        let (maze, geometry) = (timeline.maze(), self.geometry(stage));
        match action {
            Action::Step(Heading::Forward) => self.go(Seek::Step(timeline.step() + 1)),
            Action::Step(Heading::Backward) => {
                self.go(Seek::Step(timeline.step().saturating_sub(1)));
            }
            Action::GoToEnd(Heading::Forward) => self.go(Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(Seek::FIRST),
            Action::GoToStep(step) => self.go(Seek::Step(step)),
            Action::Backtrack(heading) => self.go(Seek::Backtrack(heading)),
            Action::FinishFrame => self.finish_frame(),
            Action::Continue(_) if self.breakpoints.is_empty() => {
                self.lane.say(
                    "There is no breakpoint yet: pick a cell with i or the mouse, and press b.",
                );
            }
            Action::Continue(heading) => {
                self.go(Seek::Breakpoint(heading, self.breakpoints.clone()));
            }
            Action::ToggleBreakpoint => self.toggle_breakpoint(),
            Action::ClearBreakpoints => self.breakpoints.clear(),
            Action::ZoomIn => self.view.zoom_in(maze, &geometry),
            Action::ZoomOut => self.view.zoom_out(maze, &geometry),
            Action::WholeMaze => self.view.toggle_whole(),
            Action::Pan(direction) => self.view.pan(maze, &geometry, direction),
            Action::Follow => self.view.centre = None,
            Action::Set(setting) => {
                self.lane.set(setting);
                self.focus.forget_story();
            }
            _ => self.inspect(action, stage),
        }
    }

    pub fn has_work(&self) -> bool {
        self.lane.has_work() || self.story_is_due()
    }

    /// Does a slice of the work that is due, and tells whether there was any.
    pub fn tick(&mut self, now: Instant) -> bool {
        let had_work = self.has_work();
        if self.lane.has_work() {
            self.lane.work();
        } else if had_work {
            self.work_on_story();
        }
        let due = self.playback.take_due(now, SLICE).filter(|_| !self.lane.is_seeking());
        let Some((heading, steps)) = due else { return had_work };
        let timeline = &mut self.lane.timeline;
        let progress = Seek::Breakpoint(heading, self.breakpoints.clone()).advance(timeline, steps);
        if progress != Progress::UnderWay || timeline.step() == 0 || timeline.outcome().is_some() {
            self.playback.pause();
        }
        true
    }

    fn go(&mut self, seek: Seek) {
        self.playback.pause();
        self.lane.seek(seek);
    }

    /// Runs until the selected entry, or else the top one, has left the stack.
    fn finish_frame(&mut self) {
        match self.lane.timeline.depth() - self.selected_entry().unwrap_or(0) {
            0 => self.lane.say("The stack is empty, so there is no frame to finish."),
            depth => self.go(Seek::Below(depth)),
        }
    }

    fn toggle_breakpoint(&mut self) {
        let cell = self.subject();
        if !self.breakpoints.remove(&cell) {
            self.breakpoints.insert(cell);
            self.lane
                .say(format!("Breakpoint on {cell}: c continues to it, and C goes back to it."));
        }
    }
}
