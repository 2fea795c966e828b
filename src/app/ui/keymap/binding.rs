use crate::app::ui::{action::Action, input::Key};

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Selector,
    Generator,
    Import,

    Editor,
    Run,
    /// The run of someone's own program.
    Program,
    /// The run, with a cell picked.
    Cell,
    /// The run, with an entry of the stack, or a line of the log or the source, picked.
    List,
    Predict,
    Tour,
    SideBySide,
    /// Side by side, with a program on the left.
    AgainstReference,
    Prompt,
    SaveFirst,
    Replace,
}

/// A narrow key bar drops the least needed hints first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Always,
    Usual,
    IfRoom,
}

/// Keys that share one line of the help.
#[derive(Debug)]
pub struct Binding {
    pub label: &'static str,
    pub help: &'static str,
    /// Its label and its words in the key bar, if it is there.
    pub hint: Option<(&'static str, &'static str, Need)>,
    /// Whether it is on the help's first page.
    pub is_essential: bool,
    pub keys: &'static [(Key, Action)],
    pub scopes: &'static [Scope],
}

pub const fn bind(
    scopes: &'static [Scope],
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { label, help, hint: None, is_essential: false, keys, scopes }
}

impl Binding {
    pub const fn hint(self, words: &'static str) -> Self {
        let label = self.label;
        self.hint_as(label, words, Need::Usual)
    }

    pub const fn hint_as(self, label: &'static str, words: &'static str, need: Need) -> Self {
        Self { hint: Some((label, words, need)), ..self }
    }

    pub const fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }
}
