//! Actions that lead from one screen or maze to another. The rest go to the screen that is showing.

use std::mem;

use super::{App, Departure, Effect, Menu, Screen};
use crate::{
    app::{
        model::Document,
        ui::{
            action::{Action, Heading},
            dialog::{Dialog, Question},
            host::Host,
            keymap::Scope,
            notice::Notice,
            screens::tour,
        },
    },
    engine::{BUILTINS, Maze},
};

const NEW_MAZE_SIDE: usize = 10;
/// The built-in that follows the tour.
const SIMPLEST_MAZE: usize = 1;

impl App {
    pub(super) fn update(&mut self, action: Action) -> Option<Effect> {
        match (action, self.scope()) {
            (Action::Suspend, _) => return Some(Effect::Suspend),
            _ if self.dialog.is_some() => return self.answer(action),
            (Action::Quit, _) => return self.depart(Departure::Quit),
            (Action::Help, _) => self.help = Some(0),
            (Action::OpenBuiltin(index), _) => {
                self.selector.highlight_maze(index);
                return self
                    .depart(Departure::Open(Document::builtin(*BUILTINS.get(index)?).into()));
            }
            (Action::Tour, _) => return self.depart(Departure::Tour(0)),
            (Action::TourStop(heading), _) => {
                let (stop, regions) = (self.workspace()?.tour?, self.regions(self.area));
                match heading {
                    Heading::Backward => {
                        self.workspace_mut()?.show_stop(stop.saturating_sub(1), regions);
                    }
                    Heading::Forward if stop + 1 == tour::STOPS.len() => {
                        return self.update(Action::OpenBuiltin(SIMPLEST_MAZE));
                    }
                    Heading::Forward => self.workspace_mut()?.show_stop(stop + 1, regions),
                }
            }
            (Action::NewMaze, _) => {
                let maze = Maze::empty(NEW_MAZE_SIDE, NEW_MAZE_SIDE).ok()?;
                return self.depart(Departure::Edit(Document::new("new maze", maze).into()));
            }
            (Action::Accept, Scope::Generator) => {
                return self.depart(Departure::Open(self.generator.document()?.into()));
            }
            (Action::AskRoles, _) => self.ask_roles(),
            (Action::RandomMaze, _) => self.show(Some(Menu::Generator)),
            (Action::Resume, _) | (Action::Close, Scope::Import) => self.show(None),
            (Action::OpenFile, _) if self.host == Host::Browser => return Some(Effect::Pick),
            (Action::OpenFile, _) => self.ask(Question::FileToOpen),
            (Action::AskStep, _) => self.ask(Question::Step),
            (Action::AskOrder, _) => self.ask(Question::Order),
            (Action::Resize, _) => self.ask(Question::Size),
            (Action::Save, _) => return self.save(),
            (Action::SaveAs, _) => self.ask(Question::FileToSave),
            (Action::HowToPaste, _) => {
                self.notice = Some(Notice::note(
                    "Use the terminal's own paste: often Ctrl-Shift-V or Cmd-V.",
                ));
            }
            (Action::Close, Scope::Run | Scope::Program | Scope::Generator | Scope::Tour(_)) => {
                self.show(Some(Menu::Selector));
            }
            _ => return self.delegate(action),
        }
        None
    }

    fn delegate(&mut self, action: Action) -> Option<Effect> {
        let regions = self.regions(self.area);
        let offer = self.offer();
        match &mut self.screen {
            Screen::Menu(Menu::Selector, _) => {
                let chosen = self.selector.update(action, offer)?;
                return self.update(chosen);
            }
            Screen::Menu(Menu::Generator, _) => self.generator.update(action),
            Screen::Menu(Menu::Import(import), _) if action == Action::Accept => {
                let document = import.document()?;
                self.take_in(document);
            }
            Screen::Menu(Menu::Import(import), _) => import.update(action),
            Screen::Maze(workspace) => {
                self.notice = workspace.update(action, regions).or(self.notice.take());
            }
        }
        None
    }

    /// Shows a menu, or with `None` the open maze if there is one.
    pub(super) fn show(&mut self, menu: Option<Menu>) {
        self.pause();
        let workspace = match mem::take(&mut self.screen) {
            Screen::Menu(_, behind) => behind,
            Screen::Maze(workspace) => Some(workspace).filter(|open| open.tour.is_none()),
        };
        self.screen = match menu {
            Some(menu) => Screen::Menu(menu, workspace),
            None => workspace.map(Screen::Maze).unwrap_or_default(),
        };
    }

    /// Leaves the open maze, but asks first if that would lose edits.
    pub(super) fn depart(&mut self, departure: Departure) -> Option<Effect> {
        if let Some(document) = self.document().filter(|document| document.has_unsaved_edits()) {
            self.dialog = Some(Dialog::SaveFirst(document.name.clone()));
            self.pause();
            self.departure = Some(departure);
            return None;
        }
        match departure {
            Departure::Quit => return Some(Effect::Quit),
            Departure::Open(document) => self.open(*document),
            Departure::Replay(analysis) => self.open_recording(*analysis),
            Departure::Follow(link) => self.open_link(&link),
            Departure::Tour(stop) => {
                self.open(tour::document()?);
                let regions = self.regions(self.area);
                self.workspace_mut()?.show_stop(stop, regions);
            }
            Departure::Edit(document) => {
                self.open(*document);
                self.update(Action::Edit);
            }
        }
        None
    }

    pub(super) fn pause(&mut self) {
        if let Some(workspace) = self.workspace_mut() {
            workspace.pause();
        }
    }
}
