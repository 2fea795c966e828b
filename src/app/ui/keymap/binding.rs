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

    /// The key that a click on character `at` of `label` means. Past a label of several signs, such
    /// as `←→`, it is the last. Past a range of digits it is none, since each is another choice.
    pub fn key_at(&self, label: &str, at: usize) -> Option<Key> {
        let mut keys = self.keys.iter().map(|&(key, _)| (key, key.to_string()));
        let before: String = label.chars().take(at).collect();
        let word = label[before.rfind(' ').map_or(0, |space| space + 1)..].split(' ').next();
        let is_range = label.starts_with(|it: char| it.is_ascii_digit());
        let sign = label.chars().nth(at).or(label.chars().last().filter(|_| !is_range));
        let by_word = keys.clone().find(|it| word == Some(&it.1) && before != label);
        let by_sign = keys
            .clone()
            .find(|it| sign.is_some_and(|sign| !sign.is_alphabetic() && it.1.ends_with(sign)));
        by_word.or(by_sign).or(keys.next().filter(|_| !is_range)).map(|(key, _)| key)
    }

    pub const fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }
}
