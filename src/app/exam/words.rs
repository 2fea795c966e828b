//! An exam in words.

use std::fmt::{self, Display, Formatter};

use super::{
    cases::open_cells,
    dialogue,
    outcome::{CaseResult, Mark, Outcome, Smallest},
    sitting::Progress,
};
use crate::{
    app::{
        judge::Exercise,
        words::{beginning, counted, without_escape_codes},
    },
    engine::{EventKind, Maze, Search, Solver, narrate, solve, write_result},
};

const WIDTH: usize = 79;
/// The most lines that are shown of a maze or an answer.
const HEIGHT: usize = 36;

impl Display for Progress {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Building => write!(out, "building"),
            Self::Recognised { exercise, prompt } => {
                let name = dialogue::name(*exercise);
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
            Self::Shrinking { open_cells } => {
                write!(out, "shrinking a maze that fails: {}", counted(*open_cells, "open cell"))
            }
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (total, name) = (counted(self.total(), "maze"), dialogue::name(self.exercise));
        writeln!(out, "Passed {} of {total} (exercise: {name}).", self.passed())?;
        write_failures(out, &self.cases)?;
        self.smallest.iter().try_for_each(|smallest| self.write_smallest(out, smallest))
    }
}

/// One entry for each cause, with the mazes that it was given for.
fn write_failures(out: &mut Formatter<'_>, cases: &[CaseResult]) -> fmt::Result {
    let mut groups = indexmap::IndexMap::<&str, Vec<&str>>::new();
    for case in cases {
        let heading = match &case.mark {
            Mark::Passed => continue,
            Mark::Failed(fault) => fault.cause.name(),
            Mark::NotRun => "not run, after those hangs",
        };
        groups.entry(heading).or_default().push(&case.name);
    }
    let wrapping = wrapping().initial_indent("  ").subsequent_indent("    ");
    groups.iter().try_for_each(|(heading, names)| {
        writeln!(out, "{}", textwrap::fill(&format!("{heading}: {}", names.join(", ")), &wrapping))
    })
}

impl Outcome {
    fn write_smallest(&self, out: &mut Formatter<'_>, smallest: &Smallest) -> fmt::Result {
        let Smallest { case, maze, fault, run, is_shrunk } = smallest;
        let size = counted(open_cells(maze).count(), "open cell");
        let heading = match (self.exercise, is_shrunk) {
            (Exercise::Recursive, _) => format!(
                "The program has its own mazes, so they cannot be shrunk. The smallest that \
                 fails is {case}, with {size}:"
            ),
            (_, true) => format!("The smallest failing maze found, from {case}, has {size}:"),
            (_, false) => format!("The smallest failing maze is {case}, with {size}:"),
        };
        write_block(out, &heading, maze.to_text().lines())?;
        writeln!(out, "\n{}", textwrap::fill(&fault.message, wrapping()))?;

        let transcript = run.transcript();
        let transcript = String::from_utf8_lossy(&transcript);
        let printed = without_escape_codes(&transcript);
        let is_menu = |line: &str| self.menu.lines().any(|shown| shown.trim() == line.trim());
        let answer = printed.lines().filter(|line| !is_menu(line));
        write_block(out, "Your program's answer:", answer)?;
        write_block(out, "A right answer:", right_answer(self.exercise, maze).lines())
    }
}

fn right_answer(exercise: Exercise, maze: &Maze) -> String {
    let search = Search::for_maze(maze);
    let solution = solve(maze, search);
    let mut lines = Vec::new();
    match exercise {
        Exercise::Any if solution.is_solved() => {
            let cells: Vec<String> = solution.path().map(|cell| cell.to_string()).collect();
            return textwrap::fill(&format!("Path: {}", cells.join(" ")), WIDTH - 4);
        }
        Exercise::Any => return "No path".into(),
        Exercise::Stack => lines.extend(
            Solver::new(maze, search)
                .filter(|event| event.kind == EventKind::Try)
                .map(|event| narrate(event, maze, search).to_string()),
        ),
        Exercise::Recursive => {}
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

/// A name with a hyphen is one word.
fn wrapping() -> textwrap::Options<'static> {
    textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
