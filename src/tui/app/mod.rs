//! The whole screen as a state machine. It does no I/O and reads no clock.

mod draw;

use std::{mem, time::Instant};

use crossterm::event::Event;
use mazestep::BUILTINS;
use ratatui::layout::{Rect, Size};

use super::{
    action::{Action, Heading},
    keymap::{self, Key, Scope},
    panes::help,
    screens::{run::Run, selector::Selector},
};
use crate::{document::Document, overrides::Overrides};

/// What the app needs the outside world to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
}

/// How soon the app wants its next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Playing,
    Computing,
}

#[derive(Debug)]
pub struct App {
    area: Rect,
    overrides: Overrides,
    play_on_open: bool,
    selector: Selector,
    open: Option<(Document, Run)>,
    /// The page of the help that is showing.
    help: Option<usize>,
    changed: bool,
}

impl App {
    pub fn new(overrides: Overrides, play_on_open: bool) -> Self {
        let selector = Selector::default();
        Self {
            area: Rect::ZERO,
            overrides,
            play_on_open,
            selector,
            open: None,
            help: None,
            changed: true,
        }
    }

    pub fn open(&mut self, document: Document) {
        let mut run = Run::new(&document.maze, self.overrides.search_for(&document.maze));
        if self.play_on_open {
            run.update(Action::Play(Heading::Forward));
        }
        self.open = Some((document, run));
    }

    pub fn resize(&mut self, size: Size) {
        self.area = size.into();
        self.changed = true;
    }

    /// Whether there is anything new to draw since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.changed)
    }

    pub fn activity(&self) -> Activity {
        match &self.open {
            Some((_, run)) if run.lane.has_work() || run.playback.is_behind() => {
                Activity::Computing
            }
            Some((_, run)) if run.playback.is_playing() => Activity::Playing,
            _ => Activity::Idle,
        }
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some((_, run)) = &mut self.open {
            self.changed |= run.tick(now);
        }
    }

    pub fn handle(&mut self, event: &Event) -> Option<Effect> {
        if let Event::Resize(width, height) = *event {
            self.resize(Size::new(width, height));
        }
        let key = Key::from(event.as_key_press_event()?);
        self.changed = true;
        if let Some((_, run)) = &mut self.open {
            run.lane.stop();
        }
        let action = keymap::action(self.scope(), key);
        match (self.help.take(), action) {
            (Some(page), Some(Action::Help)) => {
                self.help =
                    Some(page + 1).filter(|&next| next < help::pages(self.area, self.scope()));
                None
            }
            (Some(_), Some(Action::Close)) => None,
            _ => self.update(action?),
        }
    }

    fn scope(&self) -> Scope {
        if self.open.is_some() { Scope::Run } else { Scope::Selector }
    }

    fn update(&mut self, action: Action) -> Option<Effect> {
        match (action, &mut self.open) {
            (Action::Quit, _) => return Some(Effect::Quit),
            (Action::Suspend, _) => return Some(Effect::Suspend),
            (Action::Help, _) => self.help = Some(0),
            (Action::Close, _) => self.open = None,
            (Action::OpenBuiltin(index), _) => {
                self.selector.highlight(index);
                self.open(Document::builtin(*BUILTINS.get(index)?));
            }
            (_, Some((_, run))) => run.update(action),
            (_, None) => {
                return self.selector.update(action).and_then(|chosen| self.update(chosen));
            }
        }
        None
    }
}
