//! What the search printed or returned, before the same judge as `check` uses.

use std::num::NonZeroUsize;

use super::case::{Blame, Case, Finding};
use crate::{
    app::{
        model::{Cause, Exercise, Part, Task},
        recording::Ending,
        rules::output::{FaultKind, Judged, Judgement, OutputFault, TranscriptReader},
        transcript::{LengthKind, Transcript},
    },
    engine::solve,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    /// These parts of it were checked.
    Right(Vec<Part>),
    Wrong,
    #[default]
    Unchecked,
}

pub struct Judging {
    judged: Option<Judged>,
    /// Where in the output each of the judged lines begins.
    line_starts: Vec<usize>,
    /// Whether the program says that there is a path, in print or else by its result.
    pub claim: Option<bool>,
}

impl Judging {
    pub fn new(case: Case<'_>) -> Self {
        let Case { recording, search, course, .. } = case;
        let (before, through) =
            (recording.output_until(search.first - 1), recording.output_until(search.last));
        // An exercise prints the untouched maze between its menu and its search.
        let lines = before.rsplit_terminator('\n').scan(before.len(), |end, line| {
            *end = end.saturating_sub(line.len() + 1);
            Some((*end, line))
        });
        let menu = lines
            .filter(|_| case.exercise.is_some_and(|it| !it.prompts.is_empty()))
            .find(|(_, line)| Exercise::recognise(line).is_some());
        let start = menu
            .and_then(|(at, _)| Some(at + before.get(at..)?.find('\n')? + 1))
            .unwrap_or(before.len());
        let text = &through[start..];
        // A program that makes all its searches first, and then reports, cannot be matched up.
        let is_silent = |it: &&crate::app::infer::FoundSearch| {
            recording.output_until(it.first).len() == recording.output_until(it.last).len()
        };
        let follows_silence =
            case.all.iter().rfind(|it| it.first < search.first).filter(is_silent).is_some();
        let has_ends =
            course.task.maze.start() == search.start && course.task.maze.goal() != search.start;
        let can_judge =
            case.exercise.is_some() || (has_ends && search.layout.is_confirmed && !follows_silence);
        let judged = can_judge.then(|| {
            let is_whole = !case.is_last() || recording.ending == Ending::Finished;
            let task = Task { strict: case.exercise.is_some() && is_whole, ..course.task };
            let mut reader = TranscriptReader::new(task, NonZeroUsize::new(1));
            text.as_bytes()
                .chunks(1 << 16)
                .find(|chunk| reader.feed(chunk) == crate::app::rules::output::Demand::Enough);
            reader.finish().ok()
        });
        let judged = judged.flatten();
        let printed = judged.as_ref().and_then(|it| {
            let shows_path =
                it.transcript.has(Part::Path) && it.transcript.is_path_named
                    || it.transcript.length.is_some_and(|length| {
                        (1..=course.task.maze.area()).contains(&length.value)
                    }) && it.transcript.length_kind >= LengthKind::OfPath;
            it.transcript.said_solved().or(shows_path.then_some(true))
        });
        let claim = printed.or(search.printed.filter(|_| !follows_silence)).or(search.returned);
        let line_starts = [start]
            .into_iter()
            .chain(text.match_indices('\n').map(|(at, _)| start + at + 1))
            .collect();
        Self { judged, line_starts, claim }
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        Some(&self.judged.as_ref()?.transcript)
    }

    pub fn fault(&self) -> Option<(&OutputFault, Cause)> {
        match &self.judged.as_ref()?.judgement {
            Judgement::Wrong { fault, diagnosis, .. } => Some((fault, diagnosis.cause)),
            Judgement::Right { .. } => None,
        }
    }

    /// The step that prints the last character of a judged line, or else the search's last print.
    pub fn printing(&self, case: Case<'_>, line: Option<usize>) -> u32 {
        let (recording, last) =
            (case.recording, case.recording.output_until(case.search.last).len());
        let end = line.and_then(|line| self.line_starts.get(line)).map_or(last, |&it| it);
        let offset = recording.output[..end].trim_end().len().checked_sub(1);
        offset.and_then(|it| recording.step_printing(it)).unwrap_or(0).max(case.search.first)
    }

    /// The step that says whether there is a path, if the program prints that.
    pub fn verdict_step(&self, case: Case<'_>) -> Option<u32> {
        Some(self.printing(case, Some(self.transcript()?.verdict?.line)))
    }

    /// A fault that no rule could follow back is laid at the line that prints it. Only an exercise
    /// says what the output means, so without one this is a hint.
    pub fn unexplained(&self, case: Case<'_>) -> Option<Finding> {
        let (fault, cause) = self.fault().filter(|_| case.exercise.is_some())?;
        let because = if matches!(fault.kind, FaultKind::Lacks(_)) {
            "this is the last line that prints"
        } else {
            "this line prints that"
        };
        Some(Blame::at(case.recording, self.printing(case, fault.line), because).proves(
            cause,
            fault.yours,
            &fault.clause(),
        ))
    }

    pub fn answer(&self, case: Case<'_>, findings: &[Finding]) -> Answer {
        let (task, is_wrong) = (case.course.task, self.fault().is_some());
        let is_plain = case.search.layout.is_plain || case.exercise.is_some();
        let is_solvable =
            || task.maze.start() == case.search.start && solve(task.maze, task.search).is_solved();
        let is_blocked = case.search.layout.is_confirmed && task.maze.is_wall(case.search.start);
        let is_claim_right = self
            .claim
            .filter(|_| is_blocked || case.course.knows_goal && is_plain)
            .map(|claim| claim == is_solvable());
        let has_ended = !case.is_last() || case.recording.ending == Ending::Finished;
        match self.transcript() {
            _ if !has_ended => Answer::Unchecked,
            _ if !findings.is_empty()
                && (is_wrong
                    || is_claim_right == Some(false)
                    || matches!(
                        findings[0].cause,
                        Cause::FalsePath
                            | Cause::BrokenPath
                            | Cause::StepCount
                            | Cause::ThroughWall
                    )) =>
            {
                Answer::Wrong
            }
            Some(transcript)
                if !is_wrong && (case.course.knows_goal || transcript.shows_path()) =>
            {
                Answer::Right(transcript.claims().collect())
            }
            _ if is_claim_right == Some(true) && findings.is_empty() && !is_wrong => {
                Answer::Right(vec![Part::Verdict])
            }
            _ => Answer::Unchecked,
        }
    }
}

impl OutputFault {
    /// Its sentence, with no capital and no full stop.
    pub(super) fn clause(&self) -> String {
        let mut letters = self.what.trim_end_matches('.').chars();
        letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
    }
}
