//! Actions that lead from one screen or maze to another. The rest go to the screen that is showing.

use super::{App, Departure, Effect, Screen};
use crate::{
    app::{
        model::Document,
        ui::{
            action::Action,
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
                let document = Document::builtin(*BUILTINS.get(index)?);
                return self.depart(Departure::Open(document.into()));
            }
            (Action::Tour, _) => return self.depart(Departure::Tour(0)),
            (Action::TourStop(heading), _) => {
                let (next, regions) = (heading.next(self.shown()?.tour?), self.regions(self.area));
                if next == tour::STOPS.len() {
                    return self.update(Action::OpenBuiltin(SIMPLEST_MAZE));
                }
                self.workspace.as_mut()?.show_stop(next, regions);
            }
            (Action::NewMaze, _) => {
                let maze = Maze::empty(NEW_MAZE_SIDE, NEW_MAZE_SIDE).ok()?;
                return self.depart(Departure::Edit(Document::new("new maze", maze).into()));
            }
            (Action::Accept, Scope::Generator) => {
                return self.depart(Departure::Open(self.generator.document()?.into()));
            }
            (Action::AskRoles, _) => self.ask_roles(),
            (Action::RandomMaze, _) => self.show(Screen::Generator),
            (Action::Resume, _) | (Action::Close, Scope::Import) => self.show(Screen::Maze),
            (Action::Ask(Question::FileToOpen), _) if self.host == Host::Browser => {
                return Some(Effect::Pick);
            }
            (Action::Ask(question), _) => self.ask(question),
            (Action::EditSource, _) => return Some(Effect::Mend(self.place_to_edit())),
            (Action::RunAgain, _) => return Some(Effect::Mend(None)),
            (Action::Save, _) => return self.save(),
            (Action::HowToPaste, _) => {
                self.notice = Some(Notice::note(
                    "Use the terminal's own paste: often Ctrl-Shift-V or Cmd-V.",
                ));
            }
            (Action::Close, Scope::Run | Scope::Program | Scope::Generator | Scope::Tour(_)) => {
                self.show(Screen::Selector);
            }
            _ => return self.delegate(action),
        }
        None
    }

    fn delegate(&mut self, action: Action) -> Option<Effect> {
        let regions = self.regions(self.area);
        match &mut self.screen {
            Screen::Selector => {
                let chosen = self.selector.update(action, &self.choices())?;
                return self.update(chosen);
            }
            Screen::Generator => self.generator.update(action),
            Screen::Import(import) if action == Action::Accept => {
                let document = import.document()?;
                self.take_in(document);
            }
            Screen::Import(import) => import.update(action),
            Screen::Maze => {
                self.notice =
                    self.workspace.as_mut()?.update(action, regions).or(self.notice.take());
            }
        }
        None
    }

    /// Goes to `screen`, which ends the tour. The selector stands in for a maze if none is open.
    pub(super) fn show(&mut self, screen: Screen) {
        self.pause();
        self.workspace.take_if(|open| open.tour.is_some());
        let has_nothing = matches!(screen, Screen::Maze) && self.workspace.is_none();
        self.screen = if has_nothing { Screen::Selector } else { screen };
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
            Departure::Follow(link) => {
                self.open_search(link.document.clone(), link.search);
                self.go_to_moment(&link);
            }
            Departure::Tour(stop) => {
                self.open(tour::document()?);
                let regions = self.regions(self.area);
                self.workspace.as_mut()?.show_stop(stop, regions);
            }
            Departure::Edit(document) => {
                self.open(*document);
                self.update(Action::Edit);
            }
        }
        None
    }

    pub(super) fn pause(&mut self) {
        if let Some(workspace) = &mut self.workspace {
            workspace.pause();
        }
    }
}
