//! The keys as buttons, for a screen that is touched.

use super::{Binding, Keymap, Need};
use crate::app::ui::{action::Action, input::Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub key: Key,
    pub label: String,
}

impl Keymap {
    /// A button for each key that a narrow key bar names.
    pub fn main_buttons(self, is_playing: bool) -> Vec<Button> {
        let mut buttons = Vec::new();
        for binding in self.bindings() {
            let Some((shown, words, Need::Always | Need::Usual)) = binding.hint else { continue };
            // A hint such as `←→` names several keys, and one such as `0-9` none in particular.
            let is_several = shown.chars().all(|sign| !sign.is_ascii_alphanumeric());
            for &(key, action) in binding.keys {
                let name = key.to_string();
                let label = match action {
                    Action::Help => continue,
                    Action::Play(_) if is_playing => "pause".into(),
                    _ if shown == name => words.into(),
                    _ if is_several && shown.contains(&name) => format!("{name} {words}"),
                    _ => continue,
                };
                buttons.push(Button { key, label });
            }
        }
        buttons
    }

    /// A button for each thing that a key can do, labelled with its line of the help.
    pub fn all_buttons(self) -> Vec<Button> {
        self.bindings().flat_map(buttons_of).collect()
    }
}

fn buttons_of(binding: &'static Binding) -> impl Iterator<Item = Button> {
    let is_first = |&(index, &(key, action)): &(usize, &(Key, Action))| {
        !matches!(key, Key::Ctrl(_)) && binding.keys[..index].iter().all(|other| other.1 != action)
    };
    let keys = binding.keys.iter().enumerate().filter(is_first);
    keys.map(|(_, &(key, _))| Button { key, label: binding.help.into() })
}
