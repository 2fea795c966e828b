//! What `debug` prints, for a person and for a script.

use std::{collections::HashMap, fmt};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{
    app::{
        recording::{Ending, Stop},
        rules::{
            Analysis, Why,
            program::{Answer, Examination, Finding},
        },
        words::{counted, listed},
    },
    engine::{Maze, Position},
};

/// A larger maze is left to the screen.
const LARGEST_SHOWN: usize = 60;

impl Analysis {
    pub(crate) fn how_it_ends(&self) -> &'static str {
        match self.recording.ending {
            Ending::Finished => "It ran to its end.",
            Ending::Crashed { .. } => "It crashed.",
            Ending::Stopped(Stop::Circle) => {
                "It was stopped, since it was going round in a circle."
            }
            Ending::Stopped(Stop::Limit) => "It was stopped at the limit.",
            Ending::Stopped(Stop::Interrupted) => "It was interrupted.",
        }
    }

    /// For a run with no finding: how much that says.
    pub(crate) fn what_was_checked(&self) -> String {
        let is_maze = self.search.as_ref().is_some_and(|it| it.layout.is_confirmed);
        let has_hint = !self.examination.hints.is_empty();
        let checked = match (&self.examination.answer, is_maze) {
            (Answer::Right(parts), _) => {
                let verb = if parts.len() > 1 { "were" } else { "was" };
                let parts = listed(parts, "and");
                format!("Its moves were checked, and so {verb} {parts}, but no other output.")
            }
            (_, false) => {
                "Neither its moves nor its answer were checked, as its walls are not known.".into()
            }
            _ if self.recording.ending != Ending::Finished => {
                "Its moves so far were checked, but it gave no answer.".into()
            }
            _ if self.goal().is_none() => {
                "Its moves were checked, but not its answer, as its goal is not known.".into()
            }
            _ if has_hint => "Its moves were checked, but its answer was not confirmed.".into(),
            _ => "Its moves were checked, but not its answer, which was not understood.".into(),
        };
        let result = if has_hint {
            "No fault was proved on this maze, but there is a hint."
        } else {
            "No fault was found on this maze."
        };
        let assumed = if is_maze && self.examination.only_descends {
            " It only moves down and right, and is taken to be meant so."
        } else {
            ""
        };
        format!("{result} {checked}{assumed}")
    }
}

/// A run's analysis, with the answer to `--why` if a cell was asked about.
#[derive(Clone, Copy, Debug)]
pub struct DebugReport<'a> {
    pub analysis: &'a Analysis,
    pub why: Option<Position>,
}

impl DebugReport<'_> {
    fn why(&self) -> Option<Why> {
        Some(self.analysis.why_cell(self.why?, u32::MAX))
    }
}

impl Serialize for DebugReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Analysis { recording, search, examination, .. } = self.analysis;
        let Examination { findings, hints, .. } = examination;
        let maze = search.as_ref().map(|search| &search.layout.maze);
        let pair = |cell: &Position| [cell.row, cell.col];
        let finding = |finding: &Finding| {
            json!({
                "cause": finding.cause,
                "file": recording.file_name(finding.line),
                "line": finding.line.number,
                "step": finding.step,
                "message": self.analysis.message(finding),
            })
        };
        json!({
            "ending": match recording.ending {
                Ending::Finished => "finished",
                Ending::Crashed { .. } => "crashed",
                Ending::Stopped(_) => "limit",
            },
            "output": recording.output,
            "puzzle": search.as_ref().map(|it| if it.layout.is_confirmed { "maze" } else { "board" }),
            "rows": maze.map(Maze::rows),
            "cols": maze.map(Maze::cols),
            "grid": maze.map_or(Vec::new(), |maze| drawn(maze, &HashMap::new())),
            "start": search.as_ref().map(|search| pair(&search.start)),
            "entered": search.iter().flat_map(|search| &search.entered).map(pair).collect::<Vec<_>>(),
            "answer": match examination.answer {
                Answer::Right(_) => "right",
                Answer::Wrong => "wrong",
                Answer::Unchecked => "unchecked",
            },
            "findings": findings.iter().map(finding).collect::<Vec<_>>(),
            "hints": hints.iter().map(finding).collect::<Vec<_>>(),
            "notes": recording.notes,
            "why": self.why().map(|Why { cause, is_entered, message }| json!({
                "entered": cause.map(|_| is_entered),
                "file": cause.map(|(line, _)| recording.file_name(line)),
                "line": cause.map(|(line, _)| line.number),
                "step": cause.map(|(_, step)| step),
                "message": message,
            })),
        })
        .serialize(serializer)
    }
}

impl fmt::Display for DebugReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Analysis { recording, search, examination, .. } = self.analysis;
        let Examination { findings, hints, .. } = examination;
        let mut summary = String::from(self.analysis.how_it_ends());
        if let Some(search) = search {
            let (maze, fault) = (&search.layout.maze, findings.first().and_then(|it| it.cell));
            if maze.rows().max(maze.cols()) <= LARGEST_SHOWN {
                let mut marks: HashMap<_, _> = search.entered.iter().map(|&it| (it, 'o')).collect();
                marks.insert(search.start, 'S');
                marks.extend(fault.zip(Some('!')));
                drawn(maze, &marks).iter().try_for_each(|row| writeln!(f, "  {row}"))?;
                writeln!(f, "  S start   o entered{}\n", fault.map_or("", |_| "   ! fault"))?;
            }
            let entered = counted(search.entered.len(), "cell");
            summary = format!("{summary} Its search entered {entered}.");
        }
        writeln!(f, "{summary}")?;
        recording.notes.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        if findings.is_empty() && search.is_some() {
            writeln!(f, "{}", self.analysis.what_was_checked())?;
        }
        for finding @ Finding { cause, line, step, is_proved, .. } in findings.iter().chain(hints) {
            let doubt = if *is_proved { "" } else { "Hint, not proved: " };
            writeln!(f, "\n{doubt}{} ({cause}, step {step})", self.analysis.message(finding))?;
            writeln!(f, "  {} | {}", line.number, recording.text_of(*line))?;
        }
        if let Some(Why { cause, message, .. }) = self.why() {
            writeln!(f, "\nWhy: {message}")?;
            if let Some((line, _)) = cause {
                writeln!(f, "  {} | {}", line.number, recording.text_of(line))?;
            }
        }
        Ok(())
    }
}

/// The maze's rows in `#` and `.`, with `marks` drawn over them.
fn drawn(maze: &Maze, marks: &HashMap<Position, char>) -> Vec<String> {
    let letter = |cell| *marks.get(&cell).unwrap_or(if maze.is_wall(cell) { &'#' } else { &'.' });
    let row = |row| (0..maze.cols() as i32).map(|col| letter(Position::new(row, col))).collect();
    (0..maze.rows() as i32).map(row).collect()
}
