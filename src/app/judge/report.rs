//! The judgement, for a person and for a script.

use std::fmt;

use serde::Serialize;

use super::{
    cause::{Cause, Diagnosis},
    difference::{Difference, Part},
    explain,
    task::Task,
    transcript::Transcript,
};
use crate::{
    app::{
        scene::{Flag, Scene},
        words::{counted, digits, in_ascii, listed},
    },
    engine::{Mode, Position, Search, Timeline},
};

/// The picture shows this many rows and columns on each side of the cell in question.
const REACH: i32 = 11;
const WIDTH: usize = 79;

#[derive(Debug, Serialize)]
pub struct Report {
    pub ok: bool,
    line: Option<usize>,
    cause: Option<Cause>,
    message: String,
    /// What is wrong and why, and then what may cause it.
    #[serde(skip)]
    paragraphs: [Vec<String>; 2],
    #[serde(skip)]
    pub moment: Option<Moment>,
}

/// The step of the right search at which a program goes wrong.
#[derive(Debug)]
pub struct Moment {
    pub search: Search,
    pub step: usize,
    pub flags: Vec<(Position, Flag)>,
    pub caption: String,
    picture: String,
}

impl Report {
    pub fn cause(&self) -> Option<Cause> {
        self.cause
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub(super) fn right(transcript: &Transcript) -> Self {
        let parts = [
            (!transcript.tries.is_empty(), counted(transcript.tries.len(), "\"Trying\" line")),
            (transcript.verdict.is_some(), "the verdict".into()),
            (!transcript.path.is_empty(), "the path".into()),
            (!transcript.grid.is_empty(), "the final grid".into()),
            (transcript.count.is_some(), "the step count".into()),
        ];
        let judged = listed(
            parts.into_iter().filter_map(|(is_there, part)| is_there.then_some(part)),
            "and",
        );
        let message = format!("Right: {judged}.");
        Self {
            ok: true,
            line: None,
            cause: None,
            paragraphs: [vec![message.clone()], Vec::new()],
            message,
            moment: None,
        }
    }

    pub(super) fn wrong(
        task: Task<'_>,
        transcript: &Transcript,
        difference: &Difference,
        diagnosis: &Diagnosis,
    ) -> Self {
        let Difference { part, line, yours, right, mut search, step, .. } = *difference;
        // The last step looks the same either way, and is reached without the repetition.
        search.keep_dead_ends |=
            search.mode == Mode::Recursive && step == usize::MAX && is_long(task, search);
        let mut timeline = Timeline::new(task.maze, search);
        timeline.seek(step);

        let place = line.map_or("Wrong at the end".into(), |line| format!("Wrong at line {line}"));
        let mut finding = vec![format!("{place}: {}", difference.what)];
        finding.extend((part == Part::Tries).then(|| explain::next_try(&timeline, right)));
        finding.extend(
            transcript
                .crash
                .as_ref()
                .map(|crash| format!("The output has a crash message: {}", crash.value)),
        );
        if transcript.is_cut_short {
            finding
                .push("The program did not end, so the rest of its output was not awaited.".into());
        }
        let mut advice = vec![format!("Likely cause: {}.", diagnosis.cause.name())];
        advice.extend(diagnosis.evidence.clone());
        advice.push(format!("Hint: {}", diagnosis.cause.hint(search.mode)));

        let flags: Vec<(Position, Flag)> = [(yours, Flag::YOURS), (right, Flag::RIGHT)]
            .into_iter()
            .filter_map(|(cell, flag)| Some((cell?, flag)))
            .collect();
        let mut scene = Scene::of_track(&timeline);
        scene.flags.clone_from(&flags);
        let focus = if part == Part::Tries {
            scene.focus()
        } else {
            yours.or(right).unwrap_or(scene.focus())
        };
        let caption = format!("{} {}", finding[..finding.len().min(2)].join(" "), advice[0]);
        Self {
            ok: false,
            line,
            cause: Some(diagnosis.cause),
            message: [finding.join(" "), advice.join(" ")].join(" "),
            paragraphs: [finding, advice],
            moment: Some(Moment {
                search,
                step: timeline.step(),
                caption,
                picture: picture(&scene, focus),
                flags,
            }),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An order is one word, to be copied whole.
        let wrapping =
            textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let wrap = |sentences: &[String]| {
            sentences
                .iter()
                .map(|sentence| textwrap::fill(sentence, &wrapping) + "\n")
                .collect::<String>()
        };
        let picture =
            self.moment.as_ref().map_or(String::new(), |moment| format!("\n{}\n", moment.picture));
        write!(out, "{}{picture}{}", wrap(&self.paragraphs[0]), wrap(&self.paragraphs[1]))
    }
}

fn is_long(task: Task<'_>, search: Search) -> bool {
    crate::engine::Solver::new(task.maze, search).nth(1_000_000).is_some()
}

/// The grid around `focus`, as the screen would show it.
fn picture(scene: &Scene<'_>, focus: Position) -> String {
    let span = |middle: i32, size: usize, shown: fn(Position) -> i32| {
        // One more row or column, if a cell just off the grid is singled out.
        let (first, last) = scene
            .singled_out()
            .map(shown)
            .filter(|at| (-1..=size as i32).contains(at))
            .fold((0, size as i32 - 1), |(first, last), at| (first.min(at), last.max(at)));
        let from = (middle - REACH).min(last - 2 * REACH).max(first);
        from..=last.min(from + 2 * REACH)
    };
    let rows = span(focus.row, scene.maze.rows(), |cell| cell.row);
    let cols = span(focus.col, scene.maze.cols(), |cell| cell.col);
    let margin = digits(scene.maze.rows()) + 2;
    let numbers: Vec<String> = cols.clone().map(|col| format!("{:>2} ", col % 100)).collect();
    let mut lines = vec![format!("{:margin$} {}", "", numbers.concat())];
    for row in rows {
        let cells: String =
            cols.clone().flat_map(|col| scene.look(Position::new(row, col)).letters()).collect();
        lines.push(format!("{row:>margin$} {cells}"));
    }
    let legend: Vec<String> = scene
        .legend()
        .iter()
        .map(|item| format!("{} {}", String::from_iter(item.look.letters()).trim(), item.brief))
        .collect();
    lines.push(format!("{:margin$} {}", "", legend.join("   ")));
    lines.iter().flat_map(|line| line.trim_end().chars().map(in_ascii).chain(['\n'])).collect()
}
