//! A recorded step, and a recorded run's end, in words.

use super::state::ReplayData;
use crate::{
    app::{
        recording::{Ending, Exit},
        view::track::{Naming, Sentence, Step, Tone},
    },
    engine::{Event, EventKind, Obstacle},
};

impl ReplayData {
    pub fn tell(&self, step: Step, naming: Naming) -> Sentence {
        let (recording, number) = (self.recording(), step.number as u32);
        let (line, call) = (recording.line_at(number), recording.call_at(number));
        let action = step.event.map(|event| self.action(event, number, naming));
        let verb =
            if recording.call(call).exit == Exit::Thrown { "is ended by" } else { "returns" };
        let result = self
            .result(call, number)
            .filter(|_| naming == Naming::Position)
            .map(|result| format!("{verb} {result}"));
        let begins = (recording.call(call).first == number)
            .then(|| format!("calls {}", recording.function_of(call).name));
        let detail = match (naming, begins.or(action), result) {
            (Naming::Pronoun, Some(action), _) => format!("{action}: {}", recording.text_of(line)),
            (_, Some(action), Some(result)) => format!("{action}, and {result}"),
            (_, action, result) => action.or(result).unwrap_or_default(),
        };
        let headline =
            if detail.is_empty() { String::new() } else { format!("Line {}", line.number) };
        let tone = step.event.map_or(Tone::Progress, |event| event.kind.into());
        Sentence { headline, detail, tone }
    }

    fn action(&self, Event { kind, position, .. }: Event, step: u32, naming: Naming) -> String {
        let cell = if naming == Naming::Pronoun { "it".into() } else { position.to_string() };
        if let Some(board) = self.analysis.shown_board() {
            return self.board_action(board, kind, position, &cell, step);
        }
        let events = self.between(step.saturating_sub(1), step);
        let is_mark = events.iter().any(|event| event.cell == position && event.is_mark);
        match kind {
            EventKind::Pop => format!("leaves {cell}"),
            EventKind::Return => format!("is done with {cell}"),
            EventKind::PushAgain => format!("enters {cell} again"),
            _ if is_mark => format!("marks {cell}"),
            EventKind::Push => format!("enters {cell}"),
            EventKind::Enqueue => format!("keeps {cell} for later"),
            EventKind::Blocked(Obstacle::OffGrid) => format!("tries {cell}, off the grid"),
            EventKind::Blocked(_) => format!("looks at {cell}, a wall"),
            _ => format!("looks at {cell}"),
        }
    }

    /// It says SOLVED only of a run that ends well, with no finding.
    pub fn ending(&self) -> Sentence {
        let (analysis, recording) = (&self.analysis, self.recording());
        let search = analysis.search.as_ref();
        let reports_path = search.is_some_and(|it| it.returned.or(it.printed) == Some(true));
        let (headline, tone) = match &recording.ending {
            Ending::Crashed { text, .. } => {
                let (headline, detail) = ("CRASHED".into(), text.clone());
                return Sentence { headline, detail, tone: Tone::Alarm };
            }
            Ending::Stopped(_) => ("STOPPED", Tone::Setback),
            Ending::Finished if search.is_some_and(|search| search.has_failed(recording)) => {
                ("NOT SOLVED", Tone::Setback)
            }
            Ending::Finished if reports_path && !analysis.has_findings() => {
                ("SOLVED", Tone::Success)
            }
            Ending::Finished => ("FINISHED", Tone::Progress),
        };
        Sentence { headline: headline.into(), detail: analysis.how_it_ends().into(), tone }
    }
}
