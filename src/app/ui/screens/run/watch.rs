//! Variables that stay in view.

use super::Run;
use crate::app::{
    ui::{
        action::{Action, Heading},
        dialog::Question,
        keymap::key_for,
        panes::variables::Variable,
        seek::Seek,
    },
    view::track::Program,
};

impl Run {
    pub fn toggle_watch(&mut self, name: &str) -> Result<(), String> {
        if self.watched.iter().any(|it| it == name) {
            self.watched.retain(|it| it != name);
            self.player.say(format!("{name} is not watched any more."));
        } else if self.track().analysis().is_some_and(|it| it.recording.has_variable(name)) {
            self.watched.push(name.into());
            let [on, back] =
                [Heading::Forward, Heading::Backward].map(Action::NextChange).map(key_for);
            self.player.say(format!(
                "Watching {name}: {on} runs to its next change, and {back} to its last."
            ));
        } else {
            return Err(format!("the run has no variable named {name}"));
        }
        Ok(())
    }

    pub(super) fn go_to_change(&mut self, heading: Heading) {
        if self.watched.is_empty() {
            let key = key_for(Action::Ask(Question::Variable));
            return self
                .player
                .say(format!("No variable is watched yet: click one, or press {key}."));
        }
        self.go(Seek::Change(heading, self.watched.clone()));
    }

    /// The watched ones come first.
    pub(super) fn variables(&self, program: &Program<'_>) -> Vec<Variable> {
        let watched = self.watched.iter().map(|name| Variable {
            name: name.clone(),
            value: self.track().variable(name).unwrap_or("(not set)".into()),
            is_watched: true,
        });
        let others = program.variables.iter().filter(|(name, _)| !self.watched.contains(name));
        let others =
            others.cloned().map(|(name, value)| Variable { name, value, is_watched: false });
        watched.chain(others).collect()
    }
}
