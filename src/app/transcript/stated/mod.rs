//! Finds the answer in a program's output, where the exercise states its form. All else that the
//! program prints is passed over.

mod cells;
mod directions;
mod grid;
mod length;

use std::sync::LazyLock;

use regex::Regex;

use super::{At, LengthKind, PathForm, Transcript, crash::CrashReader};
use crate::{
    app::{
        model::{AnswerForm, Task, verdict::verdict_of},
        words::pattern,
    },
    engine::Position,
};

type Lines<'a> = [At<&'a str>];
type Path = Vec<At<Position>>;

pub fn read(task: Task<'_>, output: &str) -> Transcript {
    let mut crashes = CrashReader::default();
    let lines = (1..).zip(output.lines()).filter(|&(line, text)| !crashes.take(line, text));
    let lines: Vec<At<&str>> = lines.map(|(line, value)| At { line, value }).collect();
    let mut transcript = Transcript { crash: crashes.crash, ..Transcript::default() };

    let answer = &task.exercise.answer;
    let saying = |text: &Option<String>, value: bool| {
        let is_said = |at: &&At<&str>| match text {
            Some(text) => says(at.value, text.trim()),
            None => verdict_of(at.value) == Some(value),
        };
        lines.iter().find(is_said).map(|at| At { line: at.line, value })
    };
    transcript.verdict = saying(&answer.no_path, false);
    match answer.form {
        _ if transcript.verdict.is_some() => {}
        AnswerForm::Grid => transcript.grid = grid::find(task, &lines),
        AnswerForm::Cells => {
            transcript.path = likeliest(task, &lines, &cells::series(task, &lines));
        }
        AnswerForm::Directions => {
            transcript.path = likeliest(task, &lines, &directions::walks(task, &lines));
            transcript.path_form = PathForm::Moves;
        }
        AnswerForm::Length => {
            transcript.length = length::find(&lines);
            (transcript.length_kind, transcript.length_counts_moves) = (LengthKind::OfPath, true);
        }
        AnswerForm::Verdict | AnswerForm::Any => transcript.verdict = saying(&answer.found, true),
    }
    transcript.is_path_named = !transcript.path.is_empty();
    transcript
}

/// Whether `text` stands in `line` as whole words. One short word, such as `NO`, is easily part of
/// a remark, so in another letter case it must end the line. A number must be the line's only one.
fn says(line: &str, text: &str) -> bool {
    if text.parse::<i64>().is_ok() {
        return numbers_in(line).map(|found| found.as_str()).eq([text]);
    }
    let stands_in = |line: &str, text: &str| {
        let is_joined = |one: &str, other: &str| {
            one.ends_with(char::is_alphanumeric) && other.starts_with(char::is_alphanumeric)
        };
        let is_apart =
            |at: usize| !is_joined(&line[..at], text) && !is_joined(text, &line[at + text.len()..]);
        line.match_indices(text).any(|(at, _)| is_apart(at))
    };
    let (lower_line, lower) = (line.to_lowercase(), text.to_lowercase());
    let is_last = lower_line.trim_end_matches([' ', '.', '!']).ends_with(&lower);
    stands_in(line, text) || (is_last || text.contains(' ')) && stands_in(&lower_line, &lower)
}

/// Each number, with any sign or decimals.
fn numbers_in(text: &str) -> regex::Matches<'static, '_> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:\B-)?[0-9]+(?:\.[0-9]+)?"));
    NUMBER.find_iter(text)
}

/// The last of `paths` that leads to the goal, or else the longest. One move could be any stray
/// letter, or the two ends as the program echoes them, so a longer path comes first. A right path
/// among the program's workings does not make up for a wrong one that it then gives as its answer.
fn likeliest(task: Task<'_>, lines: &Lines<'_>, paths: &[Path]) -> Path {
    const UNMISTAKABLE: usize = 3;
    let merit = |path: &&Path| {
        let cells: Vec<Position> = path.iter().map(|at| at.value).collect();
        let is_whole = task.is_whole_path(&cells);
        (is_whole, if is_whole { path.len().min(UNMISTAKABLE) } else { path.len() })
    };
    let Some(best) = paths.iter().max_by_key(merit) else { return Path::new() };
    let (end, standing) = (best.last().map(|at| at.line), Standing::of(best, lines));
    let overrules = |path: &&Path| {
        path.len() >= UNMISTAKABLE
            && Some(path[0].line) > end
            && Standing::of(path, lines) > standing
    };
    paths.iter().filter(overrules).max_by_key(merit).unwrap_or(best).clone()
}

/// What the words before a path make of it.
#[derive(PartialEq, PartialOrd)]
enum Standing {
    Workings,
    Unsaid,
    Answer,
}

impl Standing {
    fn of(path: &Path, lines: &Lines<'_>) -> Self {
        static WORKINGS: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?i)\b(debug|dbg|trace|try|tried|candidate|visit|explor|stack|queue|dead)")
        });
        static ANSWER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\b(final|answer)\b"));
        let own = lines.partition_point(|at| path.first().is_some_and(|it| at.line < it.line));
        let above = lines[..own].last().filter(|at| at.value.trim_end().ends_with(':'));
        let says = |words: &Regex| {
            above.into_iter().chain(lines.get(own)).any(|at| words.is_match(at.value))
        };
        if says(&WORKINGS) {
            Self::Workings
        } else if says(&ANSWER) {
            Self::Answer
        } else {
            Self::Unsaid
        }
    }
}
