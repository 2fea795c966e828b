//! Decides whether one run was right, from its output and from how the program ended.

use std::mem::discriminant;

use super::run::{ProgramRun, RunEnd};
use crate::{
    app::{
        model::{Cause, Exercise, ProgramInput, Task},
        rules::output::{Judged, judge_output},
        transcript::JudgeError,
    },
    engine::{Maze, Position},
};

/// Only this much is judged of a program that was stopped, since its fault shows early.
const JUDGED_BYTES: usize = 1 << 15;

/// A run that went wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    pub maze: Maze,
    pub input: ProgramInput,
    pub run: ProgramRun,
    pub cause: Cause,
    pub kind: FailureKind,
    pub context: Context,
}

#[derive(Clone, Debug)]
pub enum FailureKind {
    /// The output shows no fault, but the program crashed or had to be stopped.
    Ending,
    Output(Box<Judged>),
    Unjudged(JudgeError),
}

/// What it takes for the program to get the maze wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Context {
    Alone,
    /// It has solved another maze in the same run.
    AfterAnother,
    /// This cell was changed in the source's own copy of the maze.
    Edited(Position),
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
    Task::new(maze, exercise.search(), exercise).graded()
}

/// What is wrong with `run`, if anything is.
pub fn fault_in(task: Task<'_>, run: &ProgramRun) -> Option<(Cause, FailureKind)> {
    let transcript = run.transcript();
    let in_output = |judged: Judged| Some((judged.cause()?, FailureKind::Output(judged.into())));
    match &run.ending {
        RunEnd::Killed(_) => Some((Cause::Crash, FailureKind::Ending)),
        // We cut this output off, so stopping early is no fault. Only a wrong line in it counts.
        RunEnd::OutOfTime | RunEnd::Flooded => judge_output(task, first_lines(&transcript), true)
            .ok()
            .and_then(in_output)
            .filter(|(cause, _)| {
                !matches!(cause, Cause::GivesUp | Cause::Incomplete | Cause::Unknown)
            })
            .or(Some((Cause::Incomplete, FailureKind::Ending))),
        RunEnd::Exited { is_success } => {
            let judged = judge_output(task, &transcript, false);
            let has_failed = !is_success && !run.errors.is_empty();
            // A failing status may stand for "no path", with mere remarks on standard error.
            let has_crashed = judged.as_ref().is_ok_and(|it| it.transcript.crash.is_some());
            match judged {
                _ if has_failed && !has_crashed && is_right(task, &run.output) => None,
                Ok(judged) => in_output(judged),
                Err(_) if has_failed => Some((Cause::Crash, FailureKind::Ending)),
                Err(error) => Some((Cause::Incomplete, FailureKind::Unjudged(error))),
            }
        }
    }
}

/// Whether the program had printed a whole, right answer before it had to be stopped.
pub fn stalls_after_answer(task: Task<'_>, run: &ProgramRun) -> bool {
    run.was_stopped() && is_right(task, first_lines(&run.output))
}

fn is_right(task: Task<'_>, output: &[u8]) -> bool {
    judge_output(task, output, false).is_ok_and(|judged| judged.cause().is_none())
}

/// The start of `output`, without a line that was cut in two.
fn first_lines(output: &[u8]) -> &[u8] {
    let start = &output[..output.len().min(JUDGED_BYTES)];
    &start[..start.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}
