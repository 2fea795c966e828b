//! What `debug` prints, for a person and for a script.

use std::{collections::HashMap, fmt, path::Path};

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{
    app::{
        infer::{Board, Content},
        recording::{Ending, Recording, Stop},
        rules::{
            Analysis, Why,
            program::{Answer, Examination, Finding},
        },
        words::{counted, grouped, listed},
    },
    engine::{Maze, Position},
};

/// A larger maze is left to the screen.
const LARGEST_SHOWN: usize = 60;

/// A finding and its place, for a host to put a path to.
#[derive(Clone, Debug, Serialize)]
pub struct Located {
    pub source: String,
    pub line: u32,
    pub message: String,
}

impl Located {
    /// `PATH:LINE: MESSAGE`, as editors read it.
    pub fn in_file(&self, path: &Path) -> String {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let cell = self.source.strip_prefix(&*name).and_then(|it| it.strip_prefix(", "));
        let cell = cell.map_or(String::new(), |cell| format!("in {cell}, "));
        format!("{}:{}: {cell}{}", path.display(), self.line, self.message)
    }
}

impl Analysis {
    pub fn located_findings(&self) -> Vec<Located> {
        self.examination.findings.iter().map(|it| self.located(it)).collect()
    }

    pub fn located_hints(&self) -> Vec<Located> {
        self.examination.hints.iter().map(|it| self.located(it)).collect()
    }

    fn located(&self, finding: &Finding) -> Located {
        let source = self.recording.file_name(finding.line).into();
        Located { source, line: finding.line.number, message: finding.sentence() }
    }

    pub fn source_names(&self) -> impl Iterator<Item = &str> {
        self.recording.sources.iter().map(|it| it.name.as_str())
    }

    /// What has become of the first finding of an `earlier` run, or else of its first hint.
    pub(crate) fn change_since(&self, earlier: &Self) -> String {
        let [old, new] = [earlier, self]
            .map(|it| it.examination.findings.iter().chain(&it.examination.hints).next());
        let noun = |it: &Finding| if it.is_proved { "finding" } else { "hint" };
        let text =
            |analysis: &'_ Self, it: &Finding| analysis.recording.text_of(it.line).to_owned();
        // An edit may move the line, or change it and not help.
        let is_same = |old: &Finding, new: &Finding| {
            old.cause == new.cause
                && (old.line == new.line || text(earlier, old) == text(self, new))
        };
        let is_whole = self.recording.ending == Ending::Finished;
        let change = match (old, new) {
            (None, None) => "there is still no finding".into(),
            (None, Some(new)) => format!("a {} has come", noun(new)),
            (Some(old), Some(new)) if is_same(old, new) => {
                format!("the {} is still there", noun(new))
            }
            (Some(old), None) if is_whole => format!("the {} is gone", noun(old)),
            (Some(old), Some(new)) if is_whole => {
                format!("that {} is gone, but a new {} has come", noun(old), noun(new))
            }
            // The run may have ended before it came to the old fault.
            (Some(_), None) => "it did not get to its end, and has no finding so far".into(),
            (Some(_), Some(new)) => format!("there is now another {}", noun(new)),
        };
        format!("Ran again: {change}.")
    }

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
        let checked = match (&self.examination.answer, self.examination.own_rule) {
            _ if self.shown_board().is_some() => {
                "Its answer was not checked, as mazestep does not know the puzzle's rules.".into()
            }
            (Answer::Right(parts), _) => {
                let verb = if parts.len() > 1 { "were" } else { "was" };
                let parts = listed(parts, "and");
                format!("Its moves were checked, and so {verb} {parts}, but no other output.")
            }
            (_, Some(line)) => format!(
                "Neither its moves nor its answer were checked, as line {} seems to have a rule \
                 beyond walls.",
                line.number
            ),
            _ if !is_maze => {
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
        let other = if self.shown_board().is_some() { "board" } else { "grid" };
        let puzzle = if is_maze { "maze" } else { other };
        let result = if has_hint {
            format!("No fault was proved on this {puzzle}, but there is a hint.")
        } else {
            format!("No fault was found on this {puzzle}.")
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
        let Analysis { recording, search, board, examination, .. } = self.analysis;
        let Examination { findings, hints, .. } = examination;
        let shown = self.analysis.shown_board();
        let entered = search.as_ref().map(|it| it.entered.clone()).or(shown.map(Board::entered));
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
            "puzzle": search.as_ref().map(|it| if it.layout.is_confirmed { "maze" } else { "board" }).or(shown.map(|_| "board")),
            "rows": maze.map(Maze::rows).or(shown.map(|it| it.rows)),
            "cols": maze.map(Maze::cols).or(shown.map(|it| it.cols)),
            "grid": shown.is_none().then(|| maze.map_or(Vec::new(), |maze| drawn(maze, &HashMap::new()))),
            "board": board.as_ref().map(|board| last_values(recording, board)),
            "start": search.as_ref().map(|search| pair(&search.start)),
            "entered": entered.iter().flatten().map(pair).collect::<Vec<_>>(),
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
        if let Some(board) = self.analysis.shown_board() {
            write_board(f, &last_values(recording, board))?;
            let taken_back = board.moves.iter().filter(|it| it.undone < u32::MAX).count();
            summary = format!(
                "{summary} Its search made {}, and took back {}.",
                counted(board.moves.len(), "move"),
                grouped(taken_back)
            );
        }
        writeln!(f, "{summary}")?;
        recording.notes.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        if findings.is_empty() && self.analysis.has_grid() {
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

fn last_values(recording: &Recording, board: &Board) -> Vec<Vec<Content>> {
    let values =
        board.cells().map(|cell| board.content(&recording.memory, cell, recording.last_step()));
    values.chunks(board.cols).into_iter().map(Iterator::collect).collect()
}

fn write_board(f: &mut fmt::Formatter<'_>, rows: &[Vec<Content>]) -> fmt::Result {
    let text = |it: &Content| it.to_string().trim_matches('\'').to_owned();
    let width = rows.iter().flatten().map(|it| text(it).chars().count()).max().unwrap_or(0);
    if rows.len() > LARGEST_SHOWN || rows.iter().any(|row| row.len() > LARGEST_SHOWN) {
        return Ok(());
    }
    for row in rows {
        writeln!(f, "  {}", row.iter().map(|it| format!("{:>width$}", text(it))).join(" "))?;
    }
    writeln!(f)
}
