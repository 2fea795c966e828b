//! The one table of keys. Dispatch, the key bar, buttons, the help, messages and the manual all come
//! from it.

mod binding;
mod buttons;
mod table;

use super::{
    action::Action,
    dialog::Question,
    host::Host,
    input::Key::{self, Ctrl},
};
pub use binding::{Binding, Need, Scope, TourTask};
pub use buttons::Button;
pub use table::GROUPS;

/// The two keys that work everywhere, as in any terminal program.
const ALWAYS: [(Key, Action); 2] = [(Ctrl('c'), Action::Quit), (Ctrl('z'), Action::Suspend)];

/// The keys that work just now.
#[derive(Clone, Copy, Debug)]
pub struct Keymap {
    pub scope: Scope,
    pub host: Host,
    pub is_board: bool,
    pub is_program: bool,
    pub can_rerun: bool,
}

impl Keymap {
    pub fn new(scope: Scope, host: Host) -> Self {
        Self { scope, host, is_board: false, is_program: false, can_rerun: false }
    }

    /// Whether an action makes sense here, whatever the scope.
    fn allows(self, action: Action) -> bool {
        use Action::{
            Ask, Edit, EditSource, NextChange, Predict, RunAgain, Set, ShowShortest, SideBySide,
        };
        match action {
            EditSource | RunAgain => self.can_rerun,
            Ask(Question::Variable) | NextChange(_) => self.is_program,
            Edit => !self.is_board && !self.can_rerun,
            Ask(Question::Order) | Predict | Set(_) | ShowShortest | SideBySide => !self.is_board,
            _ => self.host.offers(action),
        }
    }

    pub fn has(self, binding: &Binding) -> bool {
        binding.scopes.contains(&self.scope)
            && binding.keys.iter().all(|&(_, action)| self.allows(action))
    }

    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        all_bindings().filter(move |binding| self.has(binding))
    }

    pub fn action(self, key: Key) -> Option<Action> {
        let mut keys = ALWAYS.iter().chain(self.bindings().flat_map(|binding| binding.keys));
        let &(_, action) = keys.find(|&&(bound, _)| bound == key)?;
        self.allows(action).then_some(action)
    }

    pub fn offers(self, action: Action) -> bool {
        self.action(key_in(self.scope, action)) == Some(action)
    }

    /// What to say about a key that has no action.
    pub fn explain_unbound(self, key: Key) -> String {
        let hint = match key {
            Key::Char(letter) if self.action(Key::Char(letter.to_ascii_lowercase())).is_some() => {
                " Is Caps Lock on?".into()
            }
            Key::Char(letter) if !letter.is_ascii() => " The keys need a Latin layout.".into(),
            _ if self.offers(Action::Help) => format!(" {} lists the keys.", key_for(Action::Help)),
            _ => String::new(),
        };
        format!("Nothing happens here with {key}.{hint}")
    }
}

fn all_bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|(_, bindings)| *bindings)
}

/// The key for a message on the run screen to name.
pub fn key_for(action: Action) -> Key {
    key_in(Scope::Run, action)
}

/// The key of `action` in `scope`, or else its first in the table.
pub fn key_in(scope: Scope, action: Action) -> Key {
    let here = all_bindings().filter(|binding| binding.scopes.contains(&scope));
    let found = here.chain(all_bindings()).flat_map(|it| it.keys).find(|it| it.1 == action);
    debug_assert!(found.is_some(), "{action:?} has no key");
    found.map_or(Key::Other, |&(key, _)| key)
}
