use itertools::Itertools;

use crate::{
    app::{
        recording::SourceLine,
        report::check::Moment,
        rules::{
            Analysis,
            program::{Examination, Finding},
        },
        ui::notice::Notice,
        view::{scene::Flag, track::Tone},
    },
    engine::Position,
};

/// A message, and some cells, that show whenever the run is at one step.
#[derive(Clone, Debug)]
pub struct Pin {
    pub step: usize,
    pub notice: Notice,
    pub flags: Vec<(Position, Flag)>,
    /// The line at fault, if it is a finding.
    pub line: Option<SourceLine>,
}

impl From<&Moment> for Pin {
    fn from(Moment { step, caption, flags, .. }: &Moment) -> Self {
        let notice = Notice::new("Check", Tone::Setback, caption);
        Self { step: *step, notice, flags: flags.clone(), line: None }
    }
}

impl Pin {
    /// The findings, and a note on what was guessed, and the hints. The screen opens at the first.
    pub fn all_of(analysis: &Analysis) -> Vec<Self> {
        let Examination { findings, hints, .. } = &analysis.examination;
        let pin = |finding: &Finding| Self {
            step: finding.step as usize,
            notice: if finding.is_proved {
                Notice::new("Fault", Tone::Alarm, analysis.message(finding))
            } else {
                Notice::new(
                    "Hint",
                    Tone::Setback,
                    format!("Not proved: {}", analysis.message(finding)),
                )
            },
            flags: finding.cell.map(|cell| (cell, Flag::FAULT)).into_iter().collect(),
            line: Some(finding.line),
        };
        let (ending, guesses) = (analysis.how_it_ends(), analysis.guessed(|_| String::new()));
        let begins = format!("The search begins here. Guessed: {guesses}.");
        let first = analysis
            .search
            .as_ref()
            .map(|it| it.first)
            .or(analysis.board.as_ref().map(|it| it.first));
        let text = match first {
            Some(_) if analysis.has_findings() => begins,
            Some(_) if !hints.is_empty() => {
                format!(
                    "{ending} No fault was proved, but there is a hint: Enter shows it. {begins}"
                )
            }
            Some(_) => format!("{ending} {} {begins}", analysis.what_was_checked()),
            None => format!("You can step through the code, but {guesses}."),
        };
        let text = [text].iter().chain(&analysis.recording.notes).join(" ");
        let step = first.unwrap_or(1).min(analysis.recording.last_step());
        let note =
            Self { step: step as usize, notice: Notice::note(text), flags: Vec::new(), line: None };
        findings.iter().map(pin).chain([note]).chain(hints.iter().map(pin)).collect()
    }
}
