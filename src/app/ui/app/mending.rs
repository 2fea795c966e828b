//! A program that the user mends and runs again.

use std::sync::LazyLock;

use regex::Regex;

use super::App;
use crate::app::{
    rules::Analysis,
    ui::{effect::Place, notice::Notice},
    words::pattern,
};

/// A place in a compiler's message, as `javac`, `cc` or Python writes it.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"([^/\\"\n]+\.\w+)(?::(\d+):(?:\d+:)? (?:fatal )?error|", line (\d+))"#)
});

impl App {
    /// As [`Self::open_recording`], for a program that the host can run again.
    pub fn open_program(&mut self, analysis: Analysis) {
        self.open_recording(analysis);
        (self.program_opening, self.broken_at) = (Some(self.openings), None);
    }

    pub fn can_rerun(&self) -> bool {
        self.program_opening == Some(self.openings) && self.shown().is_some()
    }

    /// Shows the new run and what has changed, or else why there is none.
    pub fn show_rerun(&mut self, outcome: Result<Analysis, String>) {
        self.interrupt();
        self.close_overlays();
        match outcome {
            Ok(analysis) => {
                let is_own = self.program_opening == Some(self.openings);
                let earlier = self.workspace.take().filter(|_| is_own);
                self.open_program(analysis);
                if let Some((earlier, now)) = earlier.zip(self.workspace.as_mut()) {
                    now.run.follow_on_from(earlier.run);
                }
            }
            Err(message) => {
                self.broken_at = Place::named_in(&message);
                self.notice = Some(Notice::error(&message));
            }
        }
    }

    pub(super) fn place_to_edit(&self) -> Option<Place> {
        self.broken_at.clone().or_else(|| self.shown()?.run.place())
    }
}

impl Place {
    /// The first place that a compiler's message names.
    pub fn named_in(message: &str) -> Option<Self> {
        let parts = PLACE.captures(message)?;
        let line = parts.get(2).or(parts.get(3))?.as_str().parse().ok()?;
        Some(Self { source: parts[1].trim().into(), line })
    }
}
