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
    /// The run, with a cell picked by key. The arrows move the pick.
    Cell,
    /// The run, with a cell clicked. The arrows still step.
    Clicked,
    /// The run, with an entry of the stack, or a line of the log or the source, picked.
    List,
    Predict,
    Tour(TourTask),
    SideBySide,
    /// Side by side, with a program on the left.
    AgainstReference,
    Prompt,
    SaveFirst,
    Replace,
}

/// What a stop of the tour asks the user to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourTask {
    Nothing,
    Backtrack,
    Mode,
    Compare,
    Predict,
    Answer,
}

/// A narrow key bar drops the least needed hints first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Always,
    Usual,
    /// The last that still gets a button of its own.
    Handy,
    IfRoom,
}

impl Need {
    /// Removes the least needed of `items`, the last first, for as long as they are too many.
    pub fn drop_least<T>(items: &mut Vec<(Self, T)>, are_too_many: impl Fn(&[(Self, T)]) -> bool) {
        while let Some(least) = (0..items.len()).max_by_key(|&at| items[at].0)
            && are_too_many(items)
        {
            items.remove(least);
        }
    }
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

    /// The hint for the way out of a screen, which is never dropped.
    pub const fn way_out(self, words: &'static str) -> Self {
        self.hint_as("esc", words, Need::Always)
    }

    /// The key that a click on character `at` of `label` means. A label such as `←→` names several,
    /// and a click past it means the last.
    pub fn key_at(&self, label: &str, at: usize) -> Option<Key> {
        let named =
            |name: &str| self.keys.iter().map(|it| it.0).find(|key| key.to_string() == name);
        let word_start =
            label.chars().take(at).collect::<String>().rfind(' ').map_or(0, |it| it + 1);
        let word = label[word_start..].split(' ').next().filter(|_| at < label.chars().count());
        let sign =
            || label.chars().nth(at).or(label.chars().last()).filter(|it| !it.is_alphabetic());
        (word.and_then(named))
            .or_else(|| named(&sign()?.to_string()))
            .or(self.keys.first().map(|it| it.0))
    }

    pub const fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }
}
