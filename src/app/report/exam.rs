//! An exam in words.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{WIDTH, check::CheckReport, right_answer::right_answer, wrapping};
use crate::app::{
    exam::{
        CaseResult, CaseVerdict, Context, ExamResult, Failure, FailureKind, ProgramRun, RunEnd,
        Smallest, SourceFault, task_for,
    },
    model::{AnswerForm, Points, Task, reach::open_cells},
    words::{beginning, counted, without_escape_codes},
};

/// The most lines that are shown of a maze or an answer.
const HEIGHT: usize = 36;

impl Display for ExamResult {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (total, name) = (counted(self.total(), "maze"), &self.exercise.name);
        write!(out, "Passed {} of {total}", self.passed())?;
        if self.cases.iter().any(|case| case.max_points != Points::ONE) {
            write!(out, ", for {} of {} points", self.points(), self.max_points())?;
        }
        writeln!(out, " (exercise: {name}).")?;
        write_failures(out, &self.cases)?;
        self.smallest.iter().try_for_each(|smallest| self.write_smallest(out, smallest))
    }
}

/// One entry for each cause, with the mazes that it was given for.
fn write_failures(out: &mut Formatter<'_>, cases: &[CaseResult]) -> fmt::Result {
    let mut groups = indexmap::IndexMap::<String, Vec<&str>>::new();
    for case in cases {
        let heading = match &case.verdict {
            CaseVerdict::Passed => continue,
            CaseVerdict::Failed(failure) => failure.cause.to_string(),
            CaseVerdict::FailedHidden(cause) => format!("{cause}, on a maze that is not shown"),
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
        match &case.verdict {
            CaseVerdict::Passed => None,
            CaseVerdict::Failed(failure) => Some(self.message(failure)),
            CaseVerdict::FailedHidden(_) => {
                Some("The program fails this maze, which is hidden.".into())
            }
            CaseVerdict::NotRun => Some("Not run, since the program hung on earlier mazes.".into()),
        }
    }

    fn message(&self, Failure { maze, run, kind, context, .. }: &Failure) -> String {
        let ending = match &run.ending {
            RunEnd::Killed(signal) => format!("The program crashed with {signal}."),
            RunEnd::OutOfTime => "The program did not end in time, and was stopped.".into(),
            RunEnd::Flooded => "The program did not stop printing, and was stopped.".into(),
            RunEnd::Exited { .. } => "The program failed before it had an answer.".into(),
        };
        let fault = match kind {
            FailureKind::Ending if run.was_stopped() => {
                format!("{ending} Look for a loop that never ends, or a read that fails.")
            }
            FailureKind::Ending => ending + &last_error_line(run),
            FailureKind::Output(judged) => {
                let task = Task { syntax: self.syntax, ..task_for(self.exercise, maze) };
                let message = CheckReport::new(task, judged).message;
                if run.was_stopped() { format!("{ending} {message}") } else { message }
            }
            FailureKind::Unjudged(error) => {
                format!("The program ended with no answer that can be judged: {error}.")
            }
        };
        match context {
            Context::Alone if self.exercise.maze.count_from == 0 => fault,
            Context::Alone => format!("{fault} Positions in this message count from 0."),
            Context::AfterAnother => format!(
                "The program solves this maze alone, but not after another in the same run. Does \
                 it go back to its menu, and is all that it remembers set afresh? {fault}"
            ),
            Context::Edited(cell) => format!(
                "The verdict does not come from a search. With the cell at {cell} changed in the \
                 source, the program prints the changed maze, but still the old verdict."
            ),
        }
    }

    /// What the program was given on the smallest failing maze, and what it printed.
    pub fn exchange(&self) -> Option<String> {
        let failure = &self.smallest.as_ref()?.failure;
        Some(self.given(failure) + &self.answer_block("What came back:", failure))
    }

    fn given(&self, Failure { input, .. }: &Failure) -> String {
        let rules = &self.exercise.run;
        let file = rules.file_name.as_deref().unwrap_or("maze.txt");
        let parts = [
            ("Its arguments:".into(), input.args(file).join(" ")),
            (
                format!("The file {file}:"),
                if rules.has_file() { input.file.clone() } else { String::new() },
            ),
            ("Its standard input:".into(), input.stdin(file)),
        ];
        let given = parts.iter().filter(|(_, text): &&(String, String)| !text.is_empty());
        given.map(|(heading, text)| block(heading, text.lines())).collect()
    }

    fn answer_block(&self, heading: &str, failure: &Failure) -> String {
        let transcript = failure.run.transcript();
        let transcript = String::from_utf8_lossy(&transcript);
        let printed = without_escape_codes(&transcript);
        let is_menu = |line: &str| self.menu.lines().any(|shown| shown.trim() == line.trim());
        block(heading, printed.lines().filter(|line| !is_menu(line) && !line.trim().is_empty()))
    }

    fn write_smallest(&self, out: &mut Formatter<'_>, smallest: &Smallest) -> fmt::Result {
        let Smallest { case, failure: failure @ Failure { maze, .. }, is_shrunk, .. } = smallest;
        let (rules, size) = (&self.exercise.maze, counted(open_cells(maze).count(), "open cell"));
        let heading = match (self.exercise.is_held(), is_shrunk) {
            (true, _) => format!(
                "The program has its own mazes, so they cannot be shrunk. The smallest that \
                 fails is {case}, with {size}:"
            ),
            (_, true) => format!("The smallest failing maze found, from {case}, has {size}:"),
            (_, false) => format!("The smallest failing maze is {case}, with {size}:"),
        };
        out.write_str(&block(&heading, rules.text_of(maze).lines()))?;
        if self.exercise.answer.form != AnswerForm::Any
            && (rules.start.is_empty() || rules.goal.is_empty())
        {
            let [start, goal] = [maze.start(), maze.goal()].map(|end| rules.counted(end));
            writeln!(out, "It goes from {start} to {goal}.")?;
        }
        writeln!(out, "\n{}", textwrap::fill(&self.message(failure), wrapping()))?;
        out.write_str(&self.answer_block("Your program's answer:", failure))?;
        let right = right_answer(task_for(self.exercise, maze));
        out.write_str(&block("A right answer:", right.lines().filter(|line| !line.is_empty())))?;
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
            let text = self.exercise.maze.text_of(&failure.maze);
            let grid: Vec<&str> = text.lines().collect();
            let (file, line) = source_fault.as_ref().map(|it| (&it.file, it.line)).unzip();
            let message = self.message(failure);
            json!({"grid": grid, "cause": failure.cause, "message": message, "file": file, "line": line})
        });
        json!({
            "ok": self.ok(),
            "exercise": self.exercise.name,
            "passed": self.passed(),
            "total": self.total(),
            "points": self.points(),
            "max_points": self.max_points(),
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

/// A heading, and the first of `lines` indented below it.
fn block<'a>(heading: &str, mut lines: impl Iterator<Item = &'a str>) -> String {
    let shown = lines.by_ref().take(HEIGHT).map(|line| beginning(line.trim_end(), 2 * WIDTH));
    let mut shown: Vec<String> = shown.collect();
    match lines.count() {
        0 if shown.is_empty() => shown.push("(nothing)".into()),
        0 => {}
        more => shown.push(format!("(and {})", counted(more, "more line"))),
    }
    format!(
        "\n{}\n{}\n",
        textwrap::fill(heading, wrapping()),
        textwrap::indent(&shown.join("\n"), "    ")
    )
}
