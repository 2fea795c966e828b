//! Decides whether one run was right, from its output and from how the program ended.

use std::mem::discriminant;

use super::run::{ProgramRun, RunEnd};
use crate::{
    app::{
        model::{Cause, Exercise, Task},
        rules::output::{Judged, judge_output},
        transcript::JudgeError,
    },
    engine::{Maze, Search},
};

/// Only this much is judged of a program that was stopped, since its fault shows early.
const JUDGED_BYTES: usize = 1 << 15;

/// A run that went wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    pub maze: Maze,
    pub run: ProgramRun,
    pub cause: Cause,
    pub kind: FailureKind,
}

#[derive(Clone, Debug)]
pub enum FailureKind {
    /// The output shows no fault, but the program crashed or had to be stopped.
    Ending,
    Output(Box<Judged>),
    Unjudged(JudgeError),
}

impl Failure {
    /// Whether both have one cause. `incomplete` covers a hang, a missing part and no answer at all,
    /// so those are told apart.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_same_kind = discriminant(&self.kind) == discriminant(&other.kind);
        self.cause == other.cause && (self.cause != Cause::Incomplete || is_same_kind)
    }
}

pub fn task_for<'a>(exercise: &'a Exercise, maze: &'a Maze) -> Task<'a> {
    Task { strict: true, ..Task::new(maze, Search::for_maze(maze), exercise) }
}

/// What is wrong with `run`, if anything is.
pub fn mark(exercise: &Exercise, maze: &Maze, run: ProgramRun) -> Option<Failure> {
    let (task, transcript) = (task_for(exercise, maze), run.transcript());
    let in_output = |judged: Judged| Some((judged.cause()?, FailureKind::Output(judged.into())));
    let (cause, kind) = match &run.ending {
        RunEnd::Killed(_) => (Cause::Crash, FailureKind::Ending),
        // We cut this output off, so stopping early is no fault. Only a wrong line in it counts.
        RunEnd::OutOfTime | RunEnd::Flooded => judge_output(task, first_lines(&transcript), true)
            .ok()
            .and_then(in_output)
            .filter(|(cause, _)| {
                !matches!(cause, Cause::GivesUp | Cause::Incomplete | Cause::Unknown)
            })
            .unwrap_or((Cause::Incomplete, FailureKind::Ending)),
        RunEnd::Exited { is_success } => match judge_output(task, &transcript, false) {
            Ok(judged) => in_output(judged)?,
            Err(_) if !is_success && !run.errors.is_empty() => (Cause::Crash, FailureKind::Ending),
            Err(error) => (Cause::Incomplete, FailureKind::Unjudged(error)),
        },
    };
    Some(Failure { maze: maze.clone(), run, cause, kind })
}

/// The start of `output`, without a line that was cut in two.
fn first_lines(output: &[u8]) -> &[u8] {
    let start = &output[..output.len().min(JUDGED_BYTES)];
    &start[..start.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}
