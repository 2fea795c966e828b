//! The one table of keys. Dispatch, the key bar, the help and the manual all come from it.

mod table;

use super::{
    action::Action,
    input::Key::{self, Ctrl},
};

pub use table::GROUPS;

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Selector,
    Generator,
    Editor,
    Run,
    /// The run, with a cell picked.
    Cell,
    /// The run, with an entry of the stack or a line of the log picked.
    List,
    Predict,
    Versus,
    Prompt,
    SaveFirst,
    Replace,
}

/// Keys that share one line of the help.
#[derive(Debug)]
pub struct Binding {
    pub label: &'static str,
    pub help: &'static str,
    /// Its word in the key bar, if it is there.
    pub hint: Option<&'static str>,
    pub keys: &'static [(Key, Action)],
    pub scopes: &'static [Scope],
}

const fn bind(
    scopes: &'static [Scope],
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { label, help, hint: None, keys, scopes }
}

impl Binding {
    const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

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
