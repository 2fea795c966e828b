//! Setting breakpoints, and running to them.

use super::{Run, focus::Focus};
use crate::app::ui::{
    action::{Action, Heading},
    keymap::key_for,
    seek::{Breakpoint, Seek},
};

impl Run {
    /// Sets or clears a breakpoint on what is picked, or else on the running line or current cell.
    pub(super) fn toggle_breakpoint(&mut self) {
        let running = self.track().current().and_then(|step| step.line);
        let place = match (&self.focus, running) {
            (&Focus::Source(line), _) | (Focus::Time, Some(line)) => Breakpoint::Line(line),
            _ => Breakpoint::Cell(self.subject()),
        };
        if self.breakpoints.remove(&place) {
            return self.player.say(format!("The breakpoint on {place} is gone."));
        }
        self.breakpoints.insert(place);
        let [on, back] = [Heading::Forward, Heading::Backward].map(Action::Continue).map(key_for);
        self.player.say(format!(
            "Breakpoint on {place}: {on} continues to it, and {back} goes back to it."
        ));
    }

    pub(super) fn continue_to_breakpoint(&mut self, heading: Heading) {
        if self.breakpoints.is_empty() {
            let [pick, set] = [Action::PickCell, Action::ToggleBreakpoint].map(key_for);
            return self.player.say(format!(
                "There is no breakpoint yet: pick a cell with {pick} or the mouse, and press {set}."
            ));
        }
        self.go(Seek::Breakpoint(heading, self.breakpoints.clone()));
    }
}
