//! One search, step by step.

mod draw;
mod inspect;
mod layout;
pub mod lesson;
mod pin;
mod pointer;
mod predict;

use std::{collections::BTreeSet, time::Duration};

use crate::{
    app::ui::{
        action::{Action, Heading},
        keymap::Scope,
        lane::{Lane, SLICE},
        notice::Notice,
        playback::Playback,
        seek::{Progress, Seek},
        stage::Stage,
        viewport::View,
    },
    engine::{Maze, Position, Search},
};
use inspect::Focus;

pub use pin::Pin;

#[derive(Debug)]
pub struct Run {
    pub lane: Lane,
    pub playback: Playback,
    view: View,
    focus: Focus,
    breakpoints: BTreeSet<Position>,
    pin: Option<Pin>,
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
            pin: None,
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
            Focus::Predict(_) => Scope::Predict,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        let timeline = &self.lane.timeline;
        match (self.lane.remark(), &self.focus, self.pinned()) {
            (Some(remark), ..) => Some(Notice::note(remark)),
            (_, Focus::Predict(round), _) => Some(round.notice(&predict::decision(timeline)?)),
            (.., Some(pin)) => Some(pin.notice.clone()),
            _ => lesson::about(timeline),
        }
    }

    /// Goes to the pin's step, where it shows.
    pub fn pin(&mut self, pin: Pin) {
        self.go(Seek::Step(pin.step));
        self.pin = Some(pin);
    }

    fn pinned(&self) -> Option<&Pin> {
        self.pin.as_ref().filter(|pin| pin.step == self.lane.timeline.step())
    }

    pub fn update(&mut self, action: Action, stage: Stage) {
        if matches!(self.focus, Focus::Predict(_)) {
            return self.predict(action);
        }
        match (action, self.lane.timeline.step(), self.lane.timeline.outcome()) {
            (Action::Play(Heading::Forward), _, Some(_)) => {
                self.lane.say("This is the last step: r goes back to the first.");
            }
            (Action::Play(Heading::Backward), 0, _) => self.lane.say("This is the first step."),
            _ => {}
        }
        if self.playback.update(action) {
            return;
        }
        let timeline = &self.lane.timeline;
        let has_stack = timeline.search().mode.is_depth_first();
        let (maze, geometry) = (timeline.maze(), self.geometry(stage));
        match action {
            Action::Step(Heading::Forward) => self.go(Seek::Step(timeline.step() + 1)),
            Action::Step(Heading::Backward) => {
                self.go(Seek::Step(timeline.step().saturating_sub(1)));
            }
            Action::GoToEnd(Heading::Forward) => self.go(Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(Seek::FIRST),
            Action::GoToStep(step) => {
                self.go(Seek::Step(step));
                if let Some(total) = self.lane.total().filter(|&total| total < step) {
                    self.lane.say(format!("The last step is {total}."));
                }
            }
            Action::Backtrack(_) if !has_stack => {
                self.lane.say("This search never backtracks: it keeps a frontier instead.");
            }
            Action::FinishFrame if !has_stack => self.go(Seek::NextTry),
            Action::ShowShortest => self.lane.toggle_overlay(),
            Action::Backtrack(heading) => self.go(Seek::Backtrack(heading)),
            Action::Predict => self.begin_round(),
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
            Action::ClearBreakpoints => {
                self.breakpoints.clear();
                self.lane.say("There are no breakpoints now.");
            }
            Action::ZoomIn => self.view.zoom_in(maze, &geometry),
            Action::ZoomOut => self.view.zoom_out(maze, &geometry),
            Action::WholeMaze => self.view.toggle_whole(),
            Action::Pan(direction) => self.view.pan(maze, &geometry, direction),
            Action::Follow => (self.view.centre, self.focus) = (None, Focus::Time),
            Action::Set(setting) => {
                self.lane.set(setting);
                self.focus.forget_story();
                self.pin = None;
            }
            _ => self.inspect(action, stage),
        }
    }

    pub fn has_work(&self) -> bool {
        self.lane.has_work() || self.story_is_due() || self.round_is_between_decisions()
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let mut has_changed = self.lane.work();
        if !self.lane.is_seeking() && (self.story_is_due() || self.round_is_between_decisions()) {
            self.work_on_story();
            self.go_on_with_round();
            has_changed = true;
        }
        let due = self.playback.take_due(now, SLICE).filter(|_| !self.lane.is_seeking());
        let Some((heading, steps)) = due else { return has_changed };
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
        if self.breakpoints.remove(&cell) {
            self.lane.say(format!("The breakpoint on {cell} is gone."));
        } else {
            self.breakpoints.insert(cell);
            self.lane
                .say(format!("Breakpoint on {cell}: c continues to it, and C goes back to it."));
        }
    }
}
