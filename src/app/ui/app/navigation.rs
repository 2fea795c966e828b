//! Actions that lead from one screen or maze to another. The rest go to the screen that is showing.

use super::{App, Departure, Effect, Screen, Workspace};
use crate::{
    app::{
        document::Document,
        ui::{
            action::Action,
            dialog::{Dialog, Question},
            keymap::Scope,
            notice::Notice,
            screens::versus::Versus,
        },
    },
    engine::{BUILTINS, Maze},
};

const NEW_MAZE_SIDE: usize = 10;

impl App {
    pub(super) fn update(&mut self, action: Action) -> Option<Effect> {
        match (action, self.screen) {
            (Action::Suspend, _) => return Some(Effect::Suspend),
            _ if self.dialog.is_some() => return self.answer(action),
            (Action::Quit, _) => return self.depart(Departure::Quit),
            (Action::Help, _) => self.help = Some(0),
            (Action::OpenBuiltin(index), _) => {
                self.selector.highlight(index);
                return self.depart(Departure::Open(
                    Document::builtin(*BUILTINS.get(index)?).into(),
                    Screen::Run,
                ));
            }
            (Action::NewMaze, _) => {
                let document =
                    Document::new("new maze", Maze::empty(NEW_MAZE_SIDE, NEW_MAZE_SIDE).ok()?);
                return self.depart(Departure::Open(document.into(), Screen::Editor));
            }
            (Action::Accept, Screen::Generator) => {
                return self
                    .depart(Departure::Open(self.generator.document()?.into(), Screen::Run));
            }
            (Action::RandomMaze, _) => self.screen = Screen::Generator,
            (Action::Resume, _) if self.workspace.is_some() => self.screen = Screen::Run,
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
            (Action::Compare, _) => self.flip_split(),
            (Action::Close, _) if self.scope() == Scope::Versus => self.flip_split(),
            (Action::Edit, _) => self.enter_editor(),
            (Action::Close, Screen::Editor) => self.leave_editor(),
            (Action::Close, _) if matches!(self.scope(), Scope::Run | Scope::Generator) => {
                self.pause();
                self.screen = Screen::Selector;
            }
            _ => return self.delegate(action),
        }
        None
    }

    fn delegate(&mut self, action: Action) -> Option<Effect> {
        let stage = self.stage(self.area);
        match (self.screen, &mut self.workspace) {
            (Screen::Selector, workspace) => {
                let chosen = self.selector.update(action, workspace.is_some())?;
                return self.update(chosen);
            }
            (Screen::Generator, _) => self.generator.update(action),
            (Screen::Run, Some(Workspace { versus: Some(versus), .. })) => {
                versus.update(action, stage);
            }
            (Screen::Run, Some(Workspace { run, .. })) => run.update(action, stage),
            (Screen::Editor, Some(Workspace { editor, document, .. })) => {
                self.notice =
                    editor.update(action, &mut document.maze).err().as_ref().map(Notice::error);
            }
            (_, None) => {}
        }
        None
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
            Departure::Open(document, screen) => {
                self.open(*document);
                self.screen = screen;
            }
        }
        None
    }

    pub(super) fn pause(&mut self) {
        if let Some(Workspace { run, versus, .. }) = &mut self.workspace {
            run.playback.pause();
            if let Some(versus) = versus {
                versus.playback.pause();
            }
        }
    }

    fn flip_split(&mut self) {
        self.pause();
        if let Some(Workspace { run, versus, .. }) = &mut self.workspace {
            *versus = versus.is_none().then(|| Versus::new(&run.lane.timeline, run.playback));
        }
    }

    fn enter_editor(&mut self) {
        self.pause();
        if let Some(Workspace { editor, .. }) = &mut self.workspace {
            editor.forget_verdict();
            self.screen = Screen::Editor;
        }
    }

    fn leave_editor(&mut self) {
        if let Some(workspace) = &mut self.workspace {
            let search = workspace.search_for_edits(self.overrides);
            workspace.run.restart(&workspace.document.maze, search);
            self.screen = Screen::Run;
        }
    }
}
