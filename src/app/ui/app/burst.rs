//! Tells quick typing from a paste that arrives as keys, by what the keys would do.

use super::{App, Effect};
use crate::app::{
    model::{Document, Source},
    ui::{
        action::Action,
        input::Key,
        keymap::{Keymap, Scope, TourTask},
        notice::Notice,
        screens::workspace::Workspace,
    },
};

/// A burst of more keys than this is pasted text, unless it is one key held down.
const MOST_KEYS: usize = 256;

impl App {
    pub(super) fn burst(&mut self, text: &str) -> Option<Effect> {
        if self.is_prompting() {
            return self.paste(text);
        }
        let is_held = text.chars().all(|letter| text.starts_with(letter));
        if self.are_all_harmless(text, is_held) {
            for key in text.chars().map(Key::typing) {
                // The check above sees only the keys, so it misses a question that comes up
                // meanwhile.
                if !is_harmless(self.scope(), self.meaning(self.scope(), key), is_held) {
                    return self.ignore_burst();
                }
                if let Some(effect) = self.press(key) {
                    return Some(effect);
                }
            }
            None
        } else if !is_held && self.may_be_maze(text) {
            self.paste(text)
        } else {
            self.ignore_burst()
        }
    }

    fn ignore_burst(&mut self) -> Option<Effect> {
        self.interrupt();
        self.notice = Some(Notice::note("Ignored keys that came all at once, as a paste does."));
        None
    }

    /// Whether to treat it as a pasted maze. Several lines always are, and a plain word never is.
    fn may_be_maze(&self, text: &str) -> bool {
        // Any two keys read as a start and a goal.
        let has_cells = |document: Document| document.maze.area() > 2;
        text.trim().contains('\n')
            || !text.trim().chars().all(char::is_lowercase)
                && Source::new("", text).read(self.reading).is_ok_and(has_cells)
    }

    /// Follows the keys through the scopes that they lead to, without pressing any.
    fn are_all_harmless(&self, text: &str, is_held: bool) -> bool {
        let (mut scope, mut behind_prompt) = (self.scope(), self.scope());
        (is_held || text.len() <= MOST_KEYS)
            && text.chars().map(Key::typing).all(|key| {
                let (here, action) = (scope, self.meaning(scope, key));
                if here != Scope::Prompt {
                    behind_prompt = here;
                }
                scope = match (here, action) {
                    (_, None) => here,
                    (Scope::Prompt, Some(_)) => behind_prompt,
                    (_, Some(action)) => self.scope_after(here, action),
                };
                is_harmless(here, action, is_held)
            })
    }

    /// A key's action. In the selector, Enter stands for the action of the highlighted choice.
    fn meaning(&self, scope: Scope, key: Key) -> Option<Action> {
        match (scope, Keymap { scope, ..self.keymap() }.action(key)?) {
            (Scope::Selector, Action::Accept) => self.selector.chosen(&self.choices()),
            (_, action) => Some(action),
        }
    }

    fn scope_after(&self, scope: Scope, action: Action) -> Scope {
        match (scope, action) {
            (_, Action::OpenBuiltin(_) | Action::Close)
            | (Scope::Generator | Scope::Import, Action::Accept) => Scope::Run,
            (_, Action::Ask(_)) => Scope::Prompt,
            (_, Action::Edit | Action::NewMaze) => Scope::Editor,
            (_, Action::RandomMaze) => Scope::Generator,
            (_, Action::Resume) => self.workspace.as_ref().map_or(scope, Workspace::scope),
            (_, Action::AskRoles) => Scope::Import,
            (_, Action::Tour) => Scope::Tour(TourTask::Nothing),
            (_, Action::Predict) => Scope::Predict,
            (_, Action::SideBySide) => Scope::SideBySide,
            (_, Action::PickCell) | (Scope::Run, Action::NextPane) => Scope::Cell,
            (Scope::Cell | Scope::Clicked, Action::NextPane) => Scope::List,
            _ => scope,
        }
    }
}

/// Whether a key is safe to act on even if it was pasted by accident. In the editor, few are.
fn is_harmless(scope: Scope, action: Option<Action>, is_held: bool) -> bool {
    match (scope, action) {
        (Scope::SaveFirst | Scope::Replace, _) | (_, Some(Action::Quit)) => false,
        (Scope::Prompt, _) => true,
        (_, None) | (Scope::Editor, Some(Action::Undo | Action::Redo)) => is_held,
        (Scope::Editor, Some(action)) => matches!(action, Action::Close | Action::Help),
        (_, Some(_)) => true,
    }
}
