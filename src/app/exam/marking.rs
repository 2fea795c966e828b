//! Whether one run was right: the judge's word on its output, and how the program ended.

use super::run::{ProgramRun, RunEnd};
use crate::{
    app::{
        model::{Cause, Exercise, Task},
        rules::output::{Judged, judge_output},
        transcript::JudgeError,
    },
    engine::{Maze, Search},
};

/// A program that prints for ever has gone wrong within this many bytes.
const TELLING_BYTES: usize = 1 << 15;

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
    /// The way that it ended is all there is to tell.
    Ending,
    Output(Box<Judged>),
    Unjudged(JudgeError),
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
        // Output that we cut off says nothing by stopping, so only a fault within it counts.
        RunEnd::OutOfTime | RunEnd::Flooded => judge_output(task, telling_lines(&transcript), true)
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
fn telling_lines(output: &[u8]) -> &[u8] {
    let start = &output[..output.len().min(TELLING_BYTES)];
    &start[..start.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}
