//! One search, step by step.

mod breakpoints;
mod draw;
mod focus;
mod inspect;
mod layout;
pub mod lesson;
mod pin;
mod pointer;
mod predict;
mod round;
mod watch;
mod why;

use std::{collections::BTreeSet, time::Duration};

use focus::Focus;
pub use pin::Pin;

use crate::app::{
    recording::SourceLine,
    ui::{
        action::{Action, Heading},
        effect::Place,
        keymap::{Scope, key_for},
        notice::Notice,
        playback::Playback,
        player::{Player, SLICE},
        regions::Regions,
        seek::{Breakpoint, Progress, Seek},
        viewport::View,
    },
    view::{
        job::{CallTree, Job, Rerun},
        track::Track,
    },
};

#[derive(Debug)]
pub struct Run {
    pub player: Player,
    pub playback: Playback,
    view: View,
    focus: Focus,
    breakpoints: BTreeSet<Breakpoint>,
    /// The names of the variables that stay in view.
    watched: Vec<String>,
    pub pins: Vec<Pin>,
    /// The answer to "why?", which shows until the next key.
    answer: Option<Pin>,
    /// While this is there, it shows in place of the stack.
    tree: Option<Rerun<CallTree>>,
    is_dragging_chart: bool,
    /// How many panes show. The tour brings them in one at a time.
    pub panes: usize,
}

impl Run {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            playback: Playback::default(),
            view: View::default(),
            focus: Focus::Time,
            breakpoints: BTreeSet::new(),
            watched: Vec::new(),
            pins: Vec::new(),
            answer: None,
            tree: None,
            is_dragging_chart: false,
            panes: usize::MAX,
        }
    }

    /// Makes room for another screen. The view, the speed, the breakpoints and the pins stay.
    pub fn set_aside(&mut self) {
        (self.focus, self.tree, self.is_dragging_chart) = (Focus::Time, None, false);
        self.playback.pause();
        self.player.release();
    }

    pub fn track(&self) -> &dyn Track {
        self.player.track()
    }

    pub fn scope(&self) -> Scope {
        match self.focus {
            Focus::Time if self.track().search().is_none() => Scope::Program,
            Focus::Time => Scope::Run,
            Focus::Cell { is_clicked: true, .. } => Scope::Clicked,
            Focus::Cell { .. } => Scope::Cell,
            Focus::Stack(_) | Focus::Log(_) | Focus::Source(_) | Focus::Output(_) => Scope::List,
            Focus::Predict(_) => Scope::Predict,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        let track = self.track();
        match (self.player.remark(), &self.focus, self.pinned()) {
            (Some(remark), ..) => Some(Notice::note(remark)),
            (_, Focus::Predict(round), _) => Some(round.notice(&track.decision()?)),
            (.., Some(pin)) => Some(pin.notice.clone()),
            _ => track.search().and_then(|_| lesson::about(track)),
        }
    }

    /// Why the last answer in a round of predicting was wrong, if it was.
    pub fn objection(&self) -> Option<Notice> {
        let Focus::Predict(round) = &self.focus else { return None };
        self.notice().filter(|_| round.has_missed || self.player.remark().is_some())
    }

    /// Goes to the first pin's step, where it shows.
    pub fn pin(&mut self, pins: Vec<Pin>) {
        self.go(Seek::Step(pins.first().map_or(0, |pin| pin.step)));
        self.pins = pins;
    }

    /// Takes over from an `earlier` run of the same program, and says what has changed.
    pub fn follow_on_from(&mut self, earlier: Self) {
        let analyses = self.track().analysis().zip(earlier.track().analysis());
        let change = analyses.map(|(now, then)| now.change_since(then));
        if let Some((pin, change)) = self.pins.first_mut().zip(change) {
            pin.notice = pin.notice.clone().after(&change);
        }
        (self.watched, self.breakpoints) = (earlier.watched, earlier.breakpoints);
    }

    /// The line that the user is looking at.
    pub fn place(&self) -> Option<Place> {
        let program = self.track().program()?;
        let line = self.line_in_view().or(program.running).unwrap_or_default();
        let source = program.listings.get(line.file as usize)?.name.clone();
        Some(Place { source, line: line.number.max(1) })
    }

    fn line_in_view(&self) -> Option<SourceLine> {
        self.picked_line().or_else(|| self.pinned()?.line)
    }

    fn pinned(&self) -> Option<&Pin> {
        self.answer.iter().chain(&self.pins).find(|pin| pin.step == self.track().step())
    }

    fn go_to_next_pin(&mut self) {
        let step = self.track().step();
        let later =
            self.pins.iter().skip_while(|pin| pin.step != step).find(|pin| pin.step != step);
        self.go(Seek::Step(later.or(self.pins.first()).map_or(step, |pin| pin.step)));
    }

    pub fn update(&mut self, action: Action, regions: Regions) {
        self.answer = None;
        if matches!(self.focus, Focus::Predict(_)) {
            return self.predict(action);
        }
        match (action, self.track().step(), self.track().outcome()) {
            (Action::Play(Heading::Forward), _, Some(_)) => {
                let key = key_for(Action::GoToEnd(Heading::Backward));
                self.player.say(format!("This is the last step: {key} goes back to the first."));
            }
            (Action::Play(Heading::Backward), 0, _) => self.player.say("This is the first step."),
            _ => {}
        }
        if self.playback.update(action, &mut self.player) {
            return;
        }
        let track = self.player.track();
        let has_stack = track.method().holder.is_stack();
        match action {
            Action::Step(heading) => self.go(Seek::Step(heading.next(track.step()))),
            Action::GoToEnd(Heading::Forward) => self.go(Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(Seek::FIRST),
            Action::GoToStep(step) => {
                self.go(Seek::Step(step));
                if let Some(total) = self.player.total().filter(|&total| total < step) {
                    self.player.say(format!("The last step is {total}."));
                }
            }
            Action::NextMove(heading) => self.go(Seek::Move(heading)),
            Action::Backtrack(_) | Action::NextFork | Action::ShowTree if !has_stack => {
                self.player.say("This search never backtracks: it keeps a frontier instead.");
            }
            Action::FinishFrame if !has_stack => self.go(Seek::NextTry),
            Action::ShowShortest => self.player.toggle_shortest(),
            Action::Backtrack(heading) => self.go(Seek::Backtrack(heading)),
            Action::NextFork => self.go(Seek::Fork),
            Action::ShowTree => self.show_tree(self.tree.is_none()),
            Action::GoToFinding => self.go_to_next_pin(),
            Action::NextChange(heading) => self.go_to_change(heading),
            Action::Why => self.ask_why(),
            Action::Predict => self.begin_round(),
            Action::FinishFrame => self.finish_frame(),
            Action::Continue(heading) => self.continue_to_breakpoint(heading),
            Action::ToggleBreakpoint => self.toggle_breakpoint(),
            Action::ClearBreakpoints => {
                self.breakpoints.clear();
                self.player.say("There are no breakpoints now.");
            }
            Action::ZoomIn | Action::ZoomOut | Action::WholeMaze | Action::Pan(_) => {
                let geometry = self.geometry(regions);
                self.view.update(action, track.maze(), &geometry);
            }
            Action::Follow => (self.view.centre, self.focus) = (None, Focus::Time),
            Action::Set(setting) => {
                self.player.set(setting);
                if let Focus::Cell { story, .. } = &mut self.focus {
                    *story = None;
                }
                let has_stack = self.track().method().holder.is_stack();
                self.show_tree(self.tree.is_some() && has_stack);
                self.pins.retain(|_| self.player.track().search().is_none());
            }
            _ => self.inspect(action, regions),
        }
    }

    pub fn has_work(&self) -> bool {
        self.player.has_work()
            || self.tree_is_behind()
            || self.story_is_due()
            || self.round_is_between_decisions()
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let mut has_changed = self.player.tick();
        if self.tree_is_behind() {
            self.tree.work();
            has_changed |= !self.tree_is_behind();
        }
        if !self.player.is_seeking() && (self.story_is_due() || self.round_is_between_decisions()) {
            self.work_on_story();
            self.go_on_with_round();
            has_changed = true;
        }
        let due = self.playback.take_due(now, SLICE).filter(|_| !self.player.is_seeking());
        let Some((heading, steps)) = due else { return has_changed };
        let progress =
            self.player.advance(&Seek::Breakpoint(heading, self.breakpoints.clone()), steps);
        let track = self.track();
        if progress != Progress::UnderWay || track.step() == 0 || track.outcome().is_some() {
            self.playback.pause();
        }
        true
    }

    pub fn go(&mut self, seek: Seek) {
        self.playback.pause();
        self.player.seek(seek);
    }

    fn show_tree(&mut self, is_shown: bool) {
        self.tree = is_shown.then(|| Rerun::new(self.track(), CallTree::default()));
        self.tree.work();
    }

    fn tree_is_behind(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| !tree.is_done() && !tree.covers(self.track().step()))
    }

    /// Runs until the selected entry, or else the top one, has left the stack.
    fn finish_frame(&mut self) {
        let above = self.selected_entry().filter(|_| self.tree.is_none()).unwrap_or(0);
        match self.track().depth() - above {
            0 => self.player.say("The stack is empty, so there is no frame to finish."),
            depth => self.go(Seek::Below(depth)),
        }
    }
}
