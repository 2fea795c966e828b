//! From the host's events to actions.

use ratatui::layout::Position as Spot;

use super::{App, Effect, Screen, draw::is_large_enough};
use crate::app::{
    model::Source,
    ui::{
        action::Action,
        dialog::Dialog,
        input::{Gesture, Input, Key},
        keymap::{Button, Scope, TourTask},
        notice::Notice,
        panes::{help, key_bar},
        regions::Regions,
    },
};

impl App {
    pub fn handle(&mut self, input: Input) -> Option<Effect> {
        match input {
            Input::Key(key) => return self.press(key),
            Input::Pointer(gesture, spot) => return self.point(gesture, spot),
            Input::Paste(text) => return self.paste(&text),
            Input::Burst(text) => return self.burst(&text),
            Input::Saved(file, result) => return self.saved(file, result),
            Input::Address(address) => self.follow(&address),
            Input::Opened(source) => self.opened(source),
            Input::Background(background) => {
                (self.theme.background, self.changed) = (background, true);
            }
            Input::Resize(size) => (self.area, self.changed) = (size.into(), true),
        }
        None
    }

    /// Whether `key` does anything just now. A host may have its own use for those that do not.
    pub fn takes(&self, key: Key) -> bool {
        self.keymap().action(key).is_some()
    }

    /// Whether a prompt is waiting for text.
    pub fn is_prompting(&self) -> bool {
        self.scope() == Scope::Prompt
    }

    pub fn is_editing(&self) -> bool {
        self.scope() == Scope::Editor
    }

    /// The few keys that matter most just now.
    pub fn main_buttons(&self) -> Vec<Button> {
        let is_playing = self.workspace.as_ref().is_some_and(|open| open.playback().is_playing());
        self.keymap().main_buttons(is_playing)
    }

    pub fn all_buttons(&self) -> Vec<Button> {
        self.keymap().all_buttons()
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Effect> {
        let action = self.keymap().action(key);
        let is_touring = matches!(self.scope(), Scope::Tour(_));
        self.interrupt();
        match (self.help.take(), action, &mut self.dialog) {
            (Some(page), Some(Action::Help), _) => {
                self.help =
                    Some(page + 1).filter(|&next| next < help::pages(self.area, self.keymap()));
            }
            (Some(_), Some(Action::Close), _) => {}
            (_, Some(action), _) => return self.update(action),
            (_, None, Some(Dialog::Prompt(prompt))) => prompt.press(key),
            (Some(_), None, _) => {}
            // A note would take the place of the tour's caption.
            (None, None, _) if is_touring => {}
            (None, None, _) => {
                self.notice = Some(Notice::note(self.keymap().explain_unbound(key)));
            }
        }
        None
    }

    /// Any input clears the last message and stops a seek, before it does its own job.
    pub(super) fn interrupt(&mut self) {
        self.changed = true;
        self.notice = None;
        if let Some(workspace) = &mut self.workspace {
            workspace.stop_seeking();
        }
    }

    /// The key that a click presses, if it means one.
    fn key_at(&self, spot: Spot, regions: Regions) -> Option<Key> {
        match (self.help, self.scope()) {
            (Some(page), _) if help::covers(self.area, self.keymap(), page, spot) => {
                help::key_at(self.area, self.keymap(), page, spot)
            }
            _ if regions.keys.contains(spot) => {
                key_bar::key_at(regions.keys, self.keymap(), spot.x)
            }
            // On the tour, a click anywhere else goes on, unless it may be an answer.
            (None, Scope::Tour(task)) => (task != TourTask::Answer).then_some(Key::Enter),
            _ => None,
        }
    }

    fn point(&mut self, gesture: Gesture, spot: Spot) -> Option<Effect> {
        // The layout that was pointed at is the one with the message still in it.
        let regions = self.regions(self.area);
        let is_click = gesture == Gesture::Press && is_large_enough(self.area);
        if let Some(key) = is_click.then(|| self.key_at(spot, regions)).flatten() {
            return self.press(key);
        }
        if gesture == Gesture::Drag && self.help.is_some() {
            return None;
        }
        self.interrupt();
        if self.help.take().is_some() || self.dialog.is_some() || !is_large_enough(self.area) {
            return None;
        }
        match (&self.screen, &mut self.workspace) {
            (Screen::Selector, _) => {
                let chosen = self.selector.point(gesture, spot, regions, &self.choices())?;
                return self.update(chosen);
            }
            (Screen::Maze, Some(open)) if open.tour.is_none() || gesture == Gesture::Press => {
                open.point(gesture, spot, regions);
            }
            _ => {}
        }
        None
    }

    pub(super) fn paste(&mut self, text: &str) -> Option<Effect> {
        self.interrupt();
        self.help = None;
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => {
                prompt.paste(text);
                // A host cannot tell a quickly typed line from a pasted one.
                let is_whole_line = text
                    .strip_suffix(['\r', '\n'])
                    .is_some_and(|line| !line.trim_end().contains(['\r', '\n']));
                return is_whole_line.then(|| self.update(Action::Accept))?;
            }
            Some(_) => return None,
            None => {}
        }
        self.is_pasting_into_editor = self.is_editing();
        if !matches!(self.scope(), Scope::Selector | Scope::Editor) {
            self.notice = Some(Notice::note("Paste a maze in the selector or in the editor."));
        } else if let Err(error) = self.open_or_ask(&Source::new("the pasted maze", text)) {
            self.notice = Some(Notice::error(&self.host.refusal(&error)));
        }
        None
    }
}
