//! From the terminal's events to actions.

use ratatui::layout::Position as Spot;

use super::{App, Departure, Effect, Screen, Workspace};
use crate::app::{
    Input,
    document::Source,
    ui::{
        action::Action,
        dialog::Dialog,
        input::{Gesture, Key},
        keymap,
        notice::Notice,
        panes::help,
        screens::versus::Versus,
    },
};

impl App {
    pub fn handle(&mut self, input: Input) -> Option<Effect> {
        match input {
            Input::Key(key) => return self.press(key),
            Input::Pointer(gesture, spot) => return self.point(gesture, spot),
            Input::Paste(text) => return self.paste(&text),
            Input::Saved(file, result) => return self.saved(file, result),
            Input::Opened(source) => self.opened(source),
            Input::Resize(size) => self.resize(size),
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        let action = keymap::action(self.scope(), key);
        self.interrupt();
        match (self.help.take(), action, &mut self.dialog) {
            (Some(page), Some(Action::Help), _) => {
                self.help =
                    Some(page + 1).filter(|&next| next < help::pages(self.area, self.scope()));
            }
            (Some(_), Some(Action::Close), _) => {}
            (_, Some(action), _) => return self.update(action),
            (_, None, Some(Dialog::Prompt(prompt))) => prompt.press(key),
            _ => {}
        }
        None
    }

    /// Any input clears the last message and stops a seek, before it does its own job.
    fn interrupt(&mut self) {
        self.changed = true;
        self.notice = None;
        if let Some(Workspace { run, versus, .. }) = &mut self.workspace {
            run.lane.stop();
            versus.iter_mut().for_each(Versus::stop);
        }
    }

    fn point(&mut self, gesture: Gesture, spot: Spot) -> Option<Effect> {
        // The layout that was pointed at is the one with the message still in it.
        let stage = self.stage(self.area);
        self.interrupt();
        if self.help.take().is_some() || self.dialog.is_some() || !self.fits() {
            return None;
        }
        match (self.screen, &mut self.workspace) {
            (Screen::Selector, workspace) => {
                let chosen = self.selector.point(gesture, spot, stage, workspace.is_some())?;
                return self.update(chosen);
            }
            (Screen::Editor, Some(Workspace { editor, document, .. })) => {
                editor.point(gesture, spot, stage, &mut document.maze);
            }
            (Screen::Run, Some(Workspace { versus: Some(versus), .. })) => {
                versus.press(spot, stage);
            }
            (Screen::Run, Some(Workspace { run, .. })) => run.point(gesture, spot, stage),
            _ => {}
        }
        None
    }

    fn paste(&mut self, text: &str) -> Option<Effect> {
        self.interrupt();
        self.help = None;
        if let Some(dialog) = &mut self.dialog {
            if let Dialog::Prompt(prompt) = dialog {
                prompt.paste(text);
            }
            return None;
        }
        let pasted = Source::new("the pasted maze", text).read(self.reading);
        match (self.screen, pasted, &mut self.workspace) {
            (Screen::Editor | Screen::Selector, Err(error), _) => {
                self.notice = Some(Notice::error(&error));
            }
            (Screen::Selector, Ok(pasted), _) => {
                return self.depart(Departure::Open(pasted.into(), Screen::Run));
            }
            (Screen::Editor, Ok(pasted), Some(Workspace { editor, document, .. })) => {
                self.notice = pasted.guesses.map(Notice::note);
                editor.replace(&mut document.maze, pasted.maze);
            }
            _ => self.notice = Some(Notice::note("Paste a maze in the selector or in the editor.")),
        }
        None
    }
}
