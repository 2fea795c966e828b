//! The whole screen as a state machine. It does no I/O and reads no clock.

mod dialogs;
mod draw;
mod input;
mod navigation;

use std::{mem, time::Duration};

use ratatui::layout::{Rect, Size};

use super::{
    action::{Action, Heading},
    dialog::Dialog,
    effect::Effect,
    keymap::Scope,
    notice::Notice,
    screens::{
        editor::Editor,
        generator::Generator,
        run::{Pin, Run},
        selector::Selector,
        versus::Versus,
    },
    stage::Stage,
};
use crate::{
    app::{document::Document, overrides::Overrides},
    engine::{ReadOptions, Search},
};

/// How soon the app wants its next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Playing,
    Computing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Selector,
    Generator,
    Run,
    Editor,
}

/// The open maze. It stays open behind the selector, until another takes its place.
#[derive(Debug)]
struct Workspace {
    document: Document,
    run: Run,
    editor: Editor,
    /// While this is there, it shows in place of the run.
    versus: Option<Versus>,
}

impl Workspace {
    fn scope(&self) -> Scope {
        if self.versus.is_some() { Scope::Versus } else { self.run.scope() }
    }

    fn notice(&self) -> Option<Notice> {
        self.versus.as_ref().map_or_else(|| self.run.notice(), Versus::notice)
    }

    /// The search that the keys for settings change.
    fn search(&self) -> Search {
        self.versus.as_ref().map_or(&self.run.lane, Versus::active_lane).timeline.search()
    }

    /// The search stays as it was, unless a pasted maze of another style calls for its own.
    fn search_for_edits(&self, overrides: Overrides) -> Search {
        let (timeline, edited) = (&self.run.lane.timeline, &self.document.maze);
        if edited.style() == timeline.maze().style() {
            timeline.search()
        } else {
            overrides.search_for(edited)
        }
    }
}

/// What the user was about to do when unsaved edits stood in the way.
#[derive(Debug)]
enum Departure {
    Quit,
    Open(Box<Document>, Screen),
}

#[derive(Debug)]
pub struct App {
    area: Rect,
    overrides: Overrides,
    /// For mazes that are pasted, or opened by their path.
    reading: ReadOptions,
    play_on_open: bool,
    screen: Screen,
    selector: Selector,
    generator: Generator,
    workspace: Option<Workspace>,
    dialog: Option<Dialog>,
    departure: Option<Departure>,
    /// The page of the help that is showing.
    help: Option<usize>,
    /// It lasts until the next key.
    notice: Option<Notice>,
    changed: bool,
}

impl App {
    /// `seed` is the first that the generator offers.
    pub fn new(overrides: Overrides, play_on_open: bool, seed: u64) -> Self {
        Self {
            area: Rect::ZERO,
            overrides,
            reading: ReadOptions::default(),
            play_on_open,
            screen: Screen::Selector,
            selector: Selector::default(),
            generator: Generator::new(seed),
            workspace: None,
            dialog: None,
            departure: None,
            help: None,
            notice: None,
            changed: true,
        }
    }

    /// Shows a search of `document`, whatever was open before.
    pub fn open(&mut self, document: Document) {
        let mut run = Run::new(&document.maze, self.overrides.search_for(&document.maze));
        if self.play_on_open {
            run.playback.update(Action::Play(Heading::Forward));
        }
        self.notice = document.guesses.clone().map(Notice::note);
        self.workspace =
            Some(Workspace { editor: Editor::new(&document.maze), document, run, versus: None });
        self.screen = Screen::Run;
    }

    /// Shows `search` at the step of `pin`.
    pub fn open_at(&mut self, document: Document, search: Search, pin: Pin) {
        self.open(document);
        self.notice = None;
        if let Some(Workspace { document, run, .. }) = &mut self.workspace {
            run.restart(&document.maze, search);
            run.pin(pin);
        }
    }

    pub fn read_with(&mut self, reading: ReadOptions) {
        self.reading = reading;
    }

    pub fn document(&self) -> Option<&Document> {
        self.workspace.as_ref().map(|workspace| &workspace.document)
    }

    fn resize(&mut self, size: Size) {
        self.area = size.into();
        self.changed = true;
    }

    /// Whether there is anything new to draw since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.changed)
    }

    pub fn activity(&self) -> Activity {
        let (has_work, playback) = match (self.screen, &self.workspace) {
            (Screen::Run, Some(Workspace { versus: Some(versus), .. })) => {
                (versus.has_work(), Some(versus.playback))
            }
            (Screen::Run, Some(Workspace { run, .. })) => (run.has_work(), Some(run.playback)),
            (Screen::Editor, Some(Workspace { editor, .. })) => (editor.has_work(), None),
            _ => (false, None),
        };
        match playback {
            _ if has_work => Activity::Computing,
            Some(playback) if playback.is_behind() => Activity::Computing,
            Some(playback) if playback.is_playing() => Activity::Playing,
            _ => Activity::Idle,
        }
    }

    /// Does one short slice of whatever is due at `now`.
    pub fn tick(&mut self, now: Duration) {
        self.changed |= match (self.screen, &mut self.workspace) {
            (Screen::Run, Some(Workspace { versus: Some(versus), .. })) => versus.tick(now),
            (Screen::Run, Some(Workspace { run, .. })) => run.tick(now),
            (Screen::Editor, Some(workspace)) => {
                let search = workspace.search_for_edits(self.overrides);
                workspace.editor.work(&workspace.document.maze, search)
            }
            _ => false,
        };
    }

    fn scope(&self) -> Scope {
        match (&self.dialog, self.screen) {
            (Some(dialog), _) => dialog.scope(),
            (_, Screen::Selector) => Scope::Selector,
            (_, Screen::Generator) => Scope::Generator,
            (_, Screen::Editor) => Scope::Editor,
            (_, Screen::Run) => self.workspace.as_ref().map_or(Scope::Run, Workspace::scope),
        }
    }

    fn current_notice(&self) -> Option<Notice> {
        let workspace = self.workspace.as_ref().filter(|_| self.screen == Screen::Run);
        self.notice.clone().or_else(|| workspace?.notice())
    }

    fn stage(&self, screen: Rect) -> Stage {
        Stage::new(screen, self.current_notice().map_or(0, |notice| notice.height(screen.width)))
    }
}
