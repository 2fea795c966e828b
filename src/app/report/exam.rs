//! An exam in words.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{WIDTH, check::CheckReport, wrapping};
use crate::{
    app::{
        exam::{
            CaseResult, CaseVerdict, ExamProgress, ExamResult, ExerciseVote, Failure, FailureKind,
            ProgramRun, RunEnd, Smallest, SourceFault, task_for,
        },
        model::{Exercise, MazeSupply, Part, reach::open_cells},
        words::{beginning, counted, grouped, without_escape_codes},
    },
    engine::{EventKind, Maze, Search, Solver, narrate, solve, write_result},
};

/// The most lines that are shown of a maze or an answer.
const HEIGHT: usize = 36;

impl Display for ExamProgress {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Building => write!(out, "building"),
            Self::Recognised { exercise, prompt } => {
                let name = &exercise.name;
                match prompt {
                    Some(prompt) => write!(out, "the program's menu says \"{prompt}\""),
                    None => write!(out, "the program shows neither exercise's menu"),
                }?;
                let how = if prompt.is_none() { ", with each maze on standard input" } else { "" };
                write!(out, ", so it is tested as --exercise {name}{how}")
            }
            Self::Running { number, total, name } => {
                write!(out, "maze {number} of {total}: {name}")
            }
            Self::Recording => write!(out, "recording the program on that maze, to find the line"),
            Self::Shrinking { open_cells } => {
                write!(out, "shrinking a maze that fails: {}", counted(*open_cells, "open cell"))
            }
        }
    }
}

impl Display for ExerciseVote {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let name = &self.exercise.name;
        if self.exercise.prompts.is_empty() {
            write!(out, "neither exercise's menu is in the majority")?;
        } else {
            let (votes, examined) = (self.votes, counted(self.examined, "program"));
            write!(out, "{votes} of {examined} showed the {name} exercise's menu")?;
        }
        write!(out, ", so all were graded as --exercise {name}")
    }
}

impl Display for ExamResult {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (total, name) = (counted(self.total(), "maze"), &self.exercise.name);
        writeln!(out, "Passed {} of {total} (exercise: {name}).", self.passed())?;
        write_failures(out, &self.cases)?;
        self.smallest.iter().try_for_each(|smallest| self.write_smallest(out, smallest))
    }
}

/// One entry for each cause, with the mazes that it was given for.
fn write_failures(out: &mut Formatter<'_>, cases: &[CaseResult]) -> fmt::Result {
    let mut groups = indexmap::IndexMap::<String, Vec<&str>>::new();
    for case in cases {
        let heading = match &case.mark {
            CaseVerdict::Passed => continue,
            CaseVerdict::Failed(failure) => failure.cause.to_string(),
            CaseVerdict::NotRun => "not run, after those hangs".into(),
        };
        groups.entry(heading).or_default().push(&case.name);
    }
    let wrapping = wrapping().initial_indent("  ").subsequent_indent("    ");
    groups.iter().try_for_each(|(heading, names)| {
        writeln!(out, "{}", textwrap::fill(&format!("{heading}: {}", names.join(", ")), &wrapping))
    })
}

impl ExamResult {
    /// What went wrong in a case, or `None` if it passed.
    pub fn message_for(&self, case: &CaseResult) -> Option<String> {
        match &case.mark {
            CaseVerdict::Passed => None,
            CaseVerdict::Failed(failure) => Some(self.message(failure)),
            CaseVerdict::NotRun => Some("Not run, since the program hung on earlier mazes.".into()),
        }
    }

    fn message(&self, Failure { maze, run, kind, .. }: &Failure) -> String {
        let ending = match &run.ending {
            RunEnd::Killed(signal) => format!("The program crashed with {signal}."),
            RunEnd::OutOfTime => "The program did not end in time, and was stopped.".into(),
            RunEnd::Flooded => format!(
                "The program did not end, and was stopped after {} KiB of output.",
                grouped((run.output.len() + run.errors.len()) >> 10)
            ),
            RunEnd::Exited { .. } => "The program failed before it had an answer.".into(),
        };
        match kind {
            FailureKind::Ending if run.was_stopped() => {
                format!("{ending} Look for a loop that never ends, or a read that fails.")
            }
            FailureKind::Ending => ending + &last_error_line(run),
            FailureKind::Output(judged) => {
                let message = CheckReport::new(task_for(self.exercise, maze), judged).message;
                if run.was_stopped() { format!("{ending} {message}") } else { message }
            }
            FailureKind::Unjudged(error) => {
                format!("The program ended with no answer that can be judged: {error}.")
            }
        }
    }

    fn write_smallest(&self, out: &mut Formatter<'_>, smallest: &Smallest) -> fmt::Result {
        let Smallest { case, failure: failure @ Failure { maze, run, .. }, is_shrunk, .. } =
            smallest;
        let size = counted(open_cells(maze).count(), "open cell");
        let heading = match (&self.exercise.supply, is_shrunk) {
            (MazeSupply::Held(_), _) => format!(
                "The program has its own mazes, so they cannot be shrunk. The smallest that \
                 fails is {case}, with {size}:"
            ),
            (_, true) => format!("The smallest failing maze found, from {case}, has {size}:"),
            (_, false) => format!("The smallest failing maze is {case}, with {size}:"),
        };
        write_block(out, &heading, maze.to_text().lines())?;
        writeln!(out, "\n{}", textwrap::fill(&self.message(failure), wrapping()))?;

        let transcript = run.transcript();
        let transcript = String::from_utf8_lossy(&transcript);
        let printed = without_escape_codes(&transcript);
        let is_menu = |line: &str| self.menu.lines().any(|shown| shown.trim() == line.trim());
        let answer = printed.lines().filter(|line| !is_menu(line));
        write_block(out, "Your program's answer:", answer)?;
        write_block(out, "A right answer:", right_answer(self.exercise, maze).lines())?;
        smallest.source_fault.iter().try_for_each(|SourceFault { line, message, code, .. }| {
            writeln!(out, "\n{}\n  {line} | {code}", textwrap::fill(message, wrapping()))
        })
    }
}

/// The JSON of `test`.
impl Serialize for ExamResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let case = |case: &CaseResult| json!({"name": case.name, "ok": case.ok(), "cause": case.cause(), "message": self.message_for(case)});
        let smallest = self.smallest.as_ref().map(|Smallest { failure, source_fault, .. }| {
            let grid: Vec<String> = failure.maze.to_text().lines().map(Into::into).collect();
            let (file, line) = source_fault.as_ref().map(|it| (&it.file, it.line)).unzip();
            let message = self.message(failure);
            json!({"grid": grid, "cause": failure.cause, "message": message, "file": file, "line": line})
        });
        json!({
            "ok": self.ok(),
            "exercise": self.exercise.name,
            "passed": self.passed(),
            "total": self.total(),
            "cases": self.cases.iter().map(case).collect::<Vec<_>>(),
            "smallest": smallest,
        })
        .serialize(serializer)
    }
}

fn last_error_line(run: &ProgramRun) -> String {
    let errors = String::from_utf8_lossy(&run.errors);
    let line = errors.trim().lines().next_back();
    line.map_or_else(String::new, |line| format!(" It said: {}", beginning(line.trim(), 200)))
}

fn right_answer(exercise: &Exercise, maze: &Maze) -> String {
    let search = Search::for_maze(maze);
    let solution = solve(maze, search);
    let mut lines = Vec::new();
    if exercise.parts.is_empty() {
        let path = textwrap::fill(&format!("Path: {}", solution.path().join(" ")), WIDTH - 4);
        return if solution.is_solved() { path } else { "No path".into() };
    }
    if exercise.parts.contains(&Part::Tries) {
        let tries = Solver::new(maze, search).filter(|event| event.kind == EventKind::Try);
        lines.extend(tries.map(|event| narrate(event, maze, search).to_string()));
    }
    let mut result = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_result(&mut result, &solution);
    lines.push(String::from_utf8_lossy(&result).into());
    lines.join("\n")
}

fn write_block<'a>(
    out: &mut Formatter<'_>,
    heading: &str,
    lines: impl Iterator<Item = &'a str>,
) -> fmt::Result {
    writeln!(out, "\n{}", textwrap::fill(heading, wrapping()))?;
    let mut lines = lines.map(str::trim_end).filter(|line| !line.is_empty()).peekable();
    if lines.peek().is_none() {
        return writeln!(out, "    (nothing)");
    }
    for line in lines.by_ref().take(HEIGHT) {
        writeln!(out, "    {}", beginning(line, 2 * WIDTH))?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "    (and {})", counted(more, "more line")),
    }
}
