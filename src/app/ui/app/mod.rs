//! The whole screen as a state machine. It does no I/O and reads no clock.

mod burst;
mod dialogs;
mod draw;
mod importing;
mod input;
mod linking;
mod mending;
mod navigation;
mod saving;

use std::{mem, time::Duration};

use ratatui::layout::Rect;

use super::{
    action::{Action, Heading},
    dialog::Dialog,
    effect::{Effect, Place},
    host::Host,
    keymap::{Keymap, Scope, key_for},
    notice::Notice,
    regions::Regions,
    screens::{
        generator::Generator,
        import::Import,
        selector::{self, Choice, Selector},
        workspace::Workspace,
    },
    theme::Theme,
};
use crate::{
    app::{
        model::{Document, Overrides, Permalink, Source},
        report::check::Moment,
        rules::Analysis,
        view::{replay::Replay, track::Track},
    },
    engine::{ReadOptions, Search},
};

/// How soon the app wants its next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Playing,
    Computing,
}

#[derive(Debug)]
enum Screen {
    Selector,
    Generator,
    Import(Box<Import>),
    Maze,
}

/// What the user was about to do when unsaved edits stood in the way.
#[derive(Debug)]
enum Departure {
    Quit,
    Open(Box<Document>),
    Edit(Box<Document>),
    Replay(Box<Analysis>),
    Follow(Box<Permalink>),
    /// With the index of its stop.
    Tour(usize),
}

#[derive(Debug)]
pub struct App {
    pub theme: Theme,
    pub host: Host,
    area: Rect,
    overrides: Overrides,
    /// For mazes that are pasted, or opened by their path.
    reading: ReadOptions,
    play_on_open: bool,
    screen: Screen,
    /// The open maze waits behind the other screens, until another takes its place.
    workspace: Option<Workspace>,
    selector: Selector,
    generator: Generator,

    dialog: Option<Dialog>,
    departure: Option<Departure>,
    /// A file of several mazes, while the user is asked which to open.
    several: Option<(Source, ReadOptions)>,
    /// Whether the maze that is being read is to replace the one in the editor.
    is_pasting_into_editor: bool,
    /// How many mazes and recordings have been opened.
    openings: usize,
    /// Which of those openings is the run of a program that the host can run again.
    program_opening: Option<usize>,
    /// Where that program last failed to compile.
    broken_at: Option<Place>,
    /// The page of the help that is showing.
    help: Option<usize>,
    /// The message above the key bar, which lasts until the next key.
    notice: Option<Notice>,
    changed: bool,
}

impl App {
    /// `seed` is the first that the generator offers.
    pub fn new(overrides: Overrides, play_on_open: bool, seed: u64) -> Self {
        Self {
            theme: Theme::default(),
            host: Host::default(),
            area: Rect::ZERO,
            overrides,
            reading: ReadOptions::default(),
            play_on_open,
            screen: Screen::Selector,
            workspace: None,
            selector: Selector::default(),
            generator: Generator::new(seed),

            dialog: None,
            departure: None,
            several: None,
            is_pasting_into_editor: false,
            openings: 0,
            program_opening: None,
            broken_at: None,
            help: None,
            notice: None,
            changed: true,
        }
    }

    /// Shows a search of `document`, whatever was open before.
    pub fn open(&mut self, document: Document) {
        let search = self.overrides.search_for(&document.maze);
        self.open_search(document, search);
    }

    fn open_search(&mut self, document: Document, search: Search) {
        let key = key_for(Action::AskRoles);
        self.notice = self.host.note_on(&document).map(|guesses| match document.origin {
            Some(_) => Notice::note(format!("{guesses} (press {key} to change that)")),
            None => Notice::note(guesses),
        });

        // The old track goes first: on the largest maze, there is no memory for both.
        self.workspace = None;
        self.enter(Workspace::new(document, self.overrides, search));
        if self.play_on_open {
            self.update(Action::Play(Heading::Forward));
        }
    }

    /// Shows where a program's output goes wrong: its tries beside the right search if it printed
    /// any, and otherwise the right search alone. `name` is what the output is called.
    pub fn open_judged(&mut self, document: Document, name: &str, moment: &Moment) {
        if let Some(analysis) = Analysis::of_printed(name, &moment.run) {
            return self.open_beside_reference(analysis);
        }
        let mut workspace = Workspace::new(document, self.overrides, moment.run.search);
        workspace.run.pin(vec![moment.into()]);
        self.enter(workspace);
    }

    /// Shows someone's own run, at its first finding.
    pub fn open_recording(&mut self, analysis: Analysis) {
        self.enter(Workspace::of_replay(Replay::new(analysis)));
    }

    fn enter(&mut self, workspace: Workspace) {
        (self.screen, self.workspace) = (Screen::Maze, Some(workspace));
        self.openings += 1;
    }

    /// Shows someone's own run beside the textbook's search.
    pub(super) fn open_beside_reference(&mut self, analysis: Analysis) {
        self.open_recording(analysis);
        self.update(Action::SideBySide);
    }

    /// Goes to a step of the run that is showing.
    pub fn go_to(&mut self, step: usize) {
        self.update(Action::GoToStep(step));
        if self.play_on_open {
            self.update(Action::Play(Heading::Forward));
        }
    }

    /// Puts the selector's cursor on the tour.
    pub fn welcome_newcomer(&mut self) {
        self.selector.highlight_tour();
        self.changed = true;
    }

    pub fn read_with(&mut self, reading: ReadOptions) {
        self.reading = reading;
    }

    pub fn document(&self) -> Option<&Document> {
        self.workspace.as_ref().map(|workspace| &workspace.document)
    }

    fn search(&self) -> Option<Search> {
        self.workspace.as_ref()?.search()
    }

    /// The open maze, unless it is behind another screen.
    fn shown(&self) -> Option<&Workspace> {
        self.workspace.as_ref().filter(|_| matches!(self.screen, Screen::Maze))
    }

    /// Whether there is anything new to draw since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.changed)
    }

    pub fn activity(&self) -> Activity {
        match self.shown() {
            Some(open) if open.has_work() || open.playback().is_behind() => Activity::Computing,
            Some(open) if open.playback().is_playing() => Activity::Playing,
            _ => Activity::Idle,
        }
    }

    /// Does one short slice of whatever is due at `now`, which may count from any fixed moment.
    pub fn tick(&mut self, now: Duration) {
        if let (Screen::Maze, Some(workspace)) = (&self.screen, &mut self.workspace) {
            self.changed |= workspace.tick(now);
        }
    }

    fn scope(&self) -> Scope {
        match (&self.dialog, &self.screen) {
            (Some(dialog), _) => dialog.scope(),
            (_, Screen::Selector) => Scope::Selector,
            (_, Screen::Generator) => Scope::Generator,
            (_, Screen::Import(_)) => Scope::Import,
            (_, Screen::Maze) => self.shown().map_or(Scope::Selector, Workspace::scope),
        }
    }

    fn keymap(&self) -> Keymap {
        let track = self.shown().map(|open| open.run.track());
        Keymap {
            is_board: track.is_some_and(Track::is_board),
            is_program: track.is_some_and(|it| it.analysis().is_some()),
            can_rerun: self.can_rerun(),
            ..Keymap::new(self.scope(), self.host)
        }
    }

    fn choices(&self) -> Vec<Choice> {
        selector::choices(self.host, self.workspace.is_some())
    }

    fn current_notice(&self) -> Option<Notice> {
        self.notice.clone().or_else(|| self.shown()?.notice())
    }

    fn regions(&self, screen: Rect) -> Regions {
        Regions::new(screen, self.current_notice().map_or(0, |notice| notice.height(screen.width)))
    }
}
