use crate::app::ui::{action::Action, input::Key};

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
    SideBySide,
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

pub const fn bind(
    scopes: &'static [Scope],
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { label, help, hint: None, keys, scopes }
}

impl Binding {
    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }
}
