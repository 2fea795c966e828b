//! The keys as buttons, for a mouse or a finger.

use super::{Binding, Keymap, Need};
use crate::app::ui::{
    action::{Action, Heading},
    input::Key,
};

/// How many buttons two rows of a phone hold, beside the one that shows the rest.
const MOST: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub key: Key,
    /// What it shows.
    pub label: String,
    /// What a screen reader calls it.
    pub name: String,
}

impl Keymap {
    /// A button for each of the most needed keys that the key bar names.
    pub fn main_buttons(self, is_playing: bool) -> Vec<Button> {
        let mut buttons = Vec::new();
        for binding in self.bindings() {
            let Some((shown, words, need)) = binding.hint.filter(|it| it.2 < Need::IfRoom) else {
                continue;
            };
            // A hint such as `←→` names several keys, and one such as `0-9` none in particular.
            let is_several = shown.chars().all(|sign| !sign.is_ascii_alphanumeric());
            let is_named = |name: String| shown == name || is_several && shown.contains(&name);
            for &(key, action) in binding.keys.iter().filter(|it| is_named(it.0.to_string())) {
                let name = match action {
                    Action::Help => continue,
                    Action::Step(Heading::Forward) => "step forward".into(),
                    Action::Step(Heading::Backward) => "step back".into(),
                    Action::Play(_) if is_playing => "pause".into(),
                    Action::Move(direction) => format!("{words} {direction}"),
                    Action::Visit(Heading::Forward) => "its next step".into(),
                    Action::Visit(Heading::Backward) => "its last step".into(),
                    _ => words.to_owned(),
                };
                let name = name[..1].to_uppercase() + &name[1..];
                let is_arrow = matches!(action, Action::Move(_));
                let label = if is_arrow { format!("{key} {words}") } else { name.clone() };
                buttons.push((need, Button { key, label, name }));
            }
        }
        Need::drop_least(&mut buttons, |buttons| buttons.len() > MOST);
        buttons.into_iter().map(|(_, button)| button).collect()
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
    keys.map(|(_, &(key, _))| Button { key, label: binding.help.into(), name: key.to_string() })
}
