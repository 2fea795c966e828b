//! The one table of keys. Dispatch, the key bar, the help, messages and the manual all come from it.

mod binding;
mod table;

use super::{
    action::Action,
    input::Key::{self, Ctrl},
};
pub use binding::{Binding, Need, Scope};
pub use table::GROUPS;

/// The two keys that work everywhere, as in any terminal program.
const ALWAYS: [(Key, Action); 2] = [(Ctrl('c'), Action::Quit), (Ctrl('z'), Action::Suspend)];

pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    let all = GROUPS.iter().flat_map(|(_, bindings)| *bindings);
    all.filter(move |binding| binding.scopes.contains(&scope))
}

pub fn action(scope: Scope, key: Key) -> Option<Action> {
    let mut keys = ALWAYS.iter().chain(bindings(scope).flat_map(|binding| binding.keys));
    keys.find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
}

/// The key for a message on the run screen to name.
pub fn key_for(action: Action) -> Key {
    key_in(Scope::Run, action)
}

/// The key of `action` in `scope`, or else its first in the table.
pub fn key_in(scope: Scope, action: Action) -> Key {
    let all = GROUPS.iter().flat_map(|(_, bindings)| *bindings);
    let mut keys = bindings(scope).chain(all).flat_map(|binding| binding.keys);
    let key = keys.find(|&&(_, bound)| bound == action).map(|&(key, _)| key);
    debug_assert!(key.is_some(), "{action:?} has no key");
    key.unwrap_or(Key::Other)
}

/// What to say about a key that has no action in `scope`.
pub fn explain_unbound(scope: Scope, key: Key) -> String {
    let hint = match key {
        Key::Char(letter) if action(scope, Key::Char(letter.to_ascii_lowercase())).is_some() => {
            " Is Caps Lock on?".into()
        }
        Key::Char(letter) if !letter.is_ascii() => " The keys need a Latin layout.".into(),
        _ if action(scope, key_for(Action::Help)).is_some() => {
            format!(" {} lists the keys.", key_for(Action::Help))
        }
        _ => String::new(),
    };
    format!("Nothing happens here with {key}.{hint}")
}
