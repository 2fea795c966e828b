//! What the search printed or returned, before the same judge as `check` uses.

use std::{iter, num::NonZeroUsize};

use super::{finding::Finding, trial::Trial};
use crate::app::{
    model::{Cause, Part, verdict::verdict_of},
    recording::{Ending, Exit, Value},
    rules::output::{
        Demand, FaultKind, Judged, Judgement, OutputFault, TranscriptReader, judge_output,
    },
    transcript::{LengthKind, Transcript, is_end_of_input},
};

use crate::engine::{Mode, Search, solve};

/// The judge is given the output in pieces of this size, so that it can stop in a flood.
const PIECE: usize = 1 << 16;

/// A longer line, in words, only mentions a verdict.
const LONGEST_VERDICT: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    /// The names of its parts that were checked.
    Right(Vec<String>),
    Wrong,
    #[default]
    Unchecked,
}

pub struct Judging<'a> {
    trial: Trial<'a>,
    judged: Option<Judged>,
    /// Where in the output each of the judged lines begins.
    line_starts: Vec<usize>,
    /// Whether the program prints that there is a path.
    pub said: Option<bool>,
    /// The same, or else what its search returns.
    pub claim: Option<bool>,
}

impl<'a> Judging<'a> {
    pub fn new(trial: Trial<'a>) -> Self {
        let Trial { recording, search, course, .. } = trial;
        let start = output_start(trial);
        let text = &recording.output_until(search.last)[start..];
        // If a program makes all its searches first, its reports cannot be matched up with them.
        let printed = |step: u32| recording.output_until(step).len();
        let previous = trial.all.iter().rfind(|it| it.first < search.first);
        let is_own = previous.is_none_or(|it| printed(it.first) < printed(it.last));
        let maze = course.task.maze;
        let has_ends = maze.start() == search.start && maze.goal() != search.start;
        let can_judge = trial.exercise.is_some() || (is_own && has_ends && trial.is_maze());
        let judged = can_judge.then(|| judge(trial, text)).flatten();

        let said = judged.as_ref().and_then(|it| claim_in(&it.transcript, maze.area()));
        let is_no_verdict = prints_no_result(trial, text)
            || (asks_the_opposite(trial) && text.lines().next_back().is_some_and(is_bare));
        let said = said.or(search.printed.filter(|_| is_own)).filter(|_| !is_no_verdict);
        let claim = said.or(search.returned.filter(|_| !asks_the_opposite(trial)));
        let later_lines = text.match_indices('\n').map(|(at, _)| start + at + 1);
        Self {
            trial,
            judged,
            line_starts: iter::once(start).chain(later_lines).collect(),
            said,
            claim,
        }
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        Some(&self.judged.as_ref()?.transcript)
    }

    /// The first thing that is wrong in the output, with the cause that `check` would name.
    pub fn fault(&self) -> Option<(&OutputFault, Cause)> {
        match &self.judged.as_ref()?.judgement {
            Judgement::Wrong { fault, diagnosis, .. } => Some((fault, diagnosis.cause)),
            Judgement::Right { .. } => None,
        }
    }

    /// Whether the run ends by asking for more input than there was, after a whole, right answer.
    pub fn only_waits_for_enter(&self) -> bool {
        let Trial { recording, course, .. } = self.trial;
        let is_whole_and_right = || {
            let text = &recording.output_until(recording.last_step())[self.line_starts[0]..];
            judge_output(course.task.graded(), text.as_bytes(), false)
                .is_ok_and(|it| it.cause().is_none())
        };
        matches!(&recording.ending, Ending::Crashed { text, .. } if is_end_of_input(text))
            && self.judged.is_some()
            && is_whole_and_right()
    }

    /// The step that prints the last character of a judged line, or else the search's last print.
    pub fn printing(&self, line: Option<usize>) -> u32 {
        let Trial { recording, search, .. } = self.trial;
        let all = recording.output_until(search.last);
        let end = line.and_then(|line| self.line_starts.get(line)).map_or(all.len(), |&it| it);
        let last_letter = all[..end].trim_end().len().checked_sub(1);
        last_letter.and_then(|it| recording.step_printing(it)).unwrap_or(search.first)
    }

    /// The step that says whether there is a path.
    pub fn verdict_step(&self) -> u32 {
        self.printing(self.transcript().and_then(|it| it.verdict).map(|it| it.line))
    }

    /// Whether the verdict is said outright: after the search, in a few words, and with no path
    /// beside it that says otherwise. A legend, a summary or a test's report may only sound like one.
    pub fn is_outright(&self) -> bool {
        let Trial { recording, search, exercise, .. } = self.trial;
        let step = self.verdict_step();
        let printed =
            &recording.output_until(step)[recording.output_until(step.saturating_sub(1)).len()..];
        let line = printed.trim_end().lines().next_back().unwrap_or_default().trim().to_lowercase();
        let is_plain = if is_bare(&line) {
            search.returned.is_none() || search.returned == self.said
        } else {
            let is_figure = |it: char| ":=?".contains(it) || it.is_ascii_digit();
            line.split_whitespace().count() <= LONGEST_VERDICT
                && !line.trim_end_matches(':').contains(is_figure)
                && !line.contains("success")
        };
        let shows_path = self
            .transcript()
            .is_some_and(|it| it.shows_path() || it.routes.is_some_and(|it| it.value > 0));
        let is_last_word = self.trial.visits().last().is_none_or(|it| it.step < step);
        let is_said = self.said.is_some() && verdict_of(&line) == self.said;
        exercise.is_some()
            || (is_said && is_plain && is_last_word && !(shows_path && self.said == Some(false)))
    }

    /// A fault that no rule could follow back is laid at the line that prints it. Only an exercise
    /// says what all of the output means.
    pub fn unexplained(&self) -> Option<Finding> {
        let (fault, cause) =
            self.fault().filter(|_| self.trial.exercise.is_some() && self.trial.has_reported())?;
        let is_missing = matches!(fault.kind, FaultKind::Lacks(_));
        let because =
            if is_missing { "this is the last line that prints" } else { "this line prints that" };
        let blame = self.trial.recording.blame(self.printing(fault.line), because);
        Some(blame.explains(cause, fault.yours, &fault.clause()))
    }

    pub fn answer(&self, findings: &[Finding]) -> Answer {
        let Trial { search, course, .. } = self.trial;
        let is_walled_in = self.trial.is_maze()
            && course.task.maze.is_wall(search.start)
            // Only its own refusal would say that 0 is a wall, and that may be the fault.
            && search.layout.snapshot.text_at(search.start) != Some("0")
            && self.trial.visits().iter().all(|it| !it.is_expanded);
        let is_decided = is_walled_in || (course.knows_goal && self.trial.is_plain());
        let is_claim_right =
            self.claim.filter(|_| is_decided).map(|it| it == self.trial.is_solvable());
        let is_about_answer = |cause: Cause| {
            matches!(
                cause,
                Cause::FalsePath | Cause::BrokenPath | Cause::StepCount | Cause::ThroughWall
            )
        };
        let is_refuted = self.fault().is_some() || is_claim_right == Some(false);
        match (findings.first(), self.judged.as_ref()) {
            _ if !self.trial.has_reported() => Answer::Unchecked,
            (Some(first), _) if is_refuted || is_about_answer(first.cause) => Answer::Wrong,
            _ if is_refuted => Answer::Unchecked,
            (_, Some(Judged { transcript, judgement: Judgement::Right { figures, .. }, .. }))
                if course.knows_goal || transcript.shows_path() =>
            {
                let parts = transcript.claims().map(|part| part.to_string());
                Answer::Right(parts.chain(figures.iter().map(|&it| it.into())).collect())
            }
            _ if is_claim_right.is_some() => Answer::Right(vec![Part::Verdict.to_string()]),
            _ if is_decided && self.returns_the_fewest_moves() => {
                Answer::Right(vec!["the length".into()])
            }
            _ => Answer::Unchecked,
        }
    }

    /// A length may count the start too.
    fn returns_the_fewest_moves(&self) -> bool {
        let Trial { recording, search, course, .. } = self.trial;
        let Exit::Returned(result) = recording.call(search.root_call).exit else { return false };
        let cells = solve(course.task.maze, Search { mode: Mode::Bfs, ..course.task.search })
            .path()
            .len() as i32;
        result.number().is_some_and(|it| it > 1 && (cells - 1..=cells).contains(&it))
    }
}

/// Where the output about this search begins. An exercise prints the untouched maze between its
/// menu and its search.
fn output_start(trial: Trial<'_>) -> usize {
    let before = trial.recording.output_until(trial.search.first.saturating_sub(1));
    let Some(exercise) = trial.exercise.filter(|it| !it.run.menu.is_empty()) else {
        return before.len();
    };
    let lines = before.split_inclusive('\n').rev();
    let after_menu = lines.take_while(|line| exercise.menu_in(line).is_none());
    before.len() - after_menu.map(str::len).sum::<usize>()
}

/// A Python search that reports by printing has no result, and to print that is no verdict.
fn prints_no_result(trial: Trial<'_>, text: &str) -> bool {
    let recording = trial.recording;
    text.lines().next_back() == Some("None")
        && recording.call(trial.search.root_call).exit == Exit::Returned(Value::ABSENT)
        && !trial.recursive_calls().any(|call| recording.succeeds(call))
}

/// Such a word answers whatever question the program has put.
fn is_bare(line: &str) -> bool {
    ["true", "false", "yes", "no", "none", "-1"].iter().any(|it| line.eq_ignore_ascii_case(it))
}

/// A function such as `is_trapped` returns true if there is no path.
fn asks_the_opposite(trial: Trial<'_>) -> bool {
    let name = trial.recording.function_of(trial.search.root_call).name.to_lowercase();
    ["trap", "dead", "block", "stuck"].iter().any(|it| name.contains(it))
}

fn judge(trial: Trial<'_>, text: &str) -> Option<Judged> {
    let task = trial.course.task;
    let task = if trial.exercise.is_some() && trial.has_reported() { task.graded() } else { task };
    let mut reader = TranscriptReader::new(task, NonZeroUsize::new(1));
    text.as_bytes().chunks(PIECE).find(|piece| reader.feed(piece) == Demand::Enough);
    reader.finish().ok()
}

/// To show a path or its length is also to say that there is one.
fn claim_in(transcript: &Transcript, area: usize) -> Option<bool> {
    let shows_path = transcript.has(Part::Path) && transcript.is_path_named;
    let gives_length = transcript.length_kind >= LengthKind::OfPath
        && transcript.length.is_some_and(|it| (1..=area).contains(&it.value));
    transcript.said_solved().or((shows_path || gives_length).then_some(true))
}

impl OutputFault {
    /// Its sentence, with no capital and no full stop.
    pub(super) fn clause(&self) -> String {
        let mut letters = self.what.trim_end_matches('.').chars();
        letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
    }
}
