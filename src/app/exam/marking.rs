//! Whether one run was right: the judge's word on its output, and how the program ended.

use super::run::{Ending, Run};
use crate::{
    app::{
        judge::{Cause, Exercise, Report, Task, judge_output},
        words::{beginning, grouped},
    },
    engine::{Maze, Search},
};

/// A program that prints for ever has gone wrong within this many bytes.
const TELLING_BYTES: usize = 1 << 15;

#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub message: String,
}

/// What is wrong with `run`, if anything is.
pub fn mark(exercise: Exercise, maze: &Maze, run: &Run) -> Option<Fault> {
    let any_order = exercise != Exercise::Stack;
    let task = Task { maze, search: Search::for_maze(maze), exercise, any_order, strict: true };
    let transcript = run.transcript();
    let stopped = |how: &str| {
        let report = judge_output(task, telling_lines(&transcript), true);
        Some(runaway(how, report.ok().as_ref()))
    };
    match &run.ending {
        Ending::Killed(signal) => Some(Fault {
            cause: Cause::Crash,
            message: format!("The program crashed with {signal}.{}", last_words(run)),
        }),
        Ending::OutOfTime => stopped("The program did not end in time, and was stopped."),
        Ending::Flooded => stopped(&format!(
            "The program did not end, and was stopped after {} KiB of output.",
            grouped((run.output.len() + run.errors.len()) >> 10)
        )),
        Ending::Exited { is_success } => match judge_output(task, &transcript, false) {
            Ok(report) if report.ok => None,
            Ok(report) => Some(Fault {
                cause: report.cause().unwrap_or(Cause::Unknown),
                message: report.message().into(),
            }),
            Err(_) if !is_success && !run.errors.is_empty() => Some(Fault {
                cause: Cause::Crash,
                message: format!("The program failed before it had an answer.{}", last_words(run)),
            }),
            Err(error) => Some(Fault {
                cause: Cause::Incomplete,
                message: format!("The program ended with no answer that can be judged: {error}."),
            }),
        },
    }
}

/// Output that we cut off says nothing by stopping, so only a fault within it is passed on.
fn runaway(how: &str, report: Option<&Report>) -> Fault {
    match report.and_then(|report| Some((report.cause()?, report.message()))) {
        None | Some((Cause::GivesUp | Cause::Incomplete | Cause::Unknown, _)) => Fault {
            cause: Cause::Incomplete,
            message: format!("{how} Look for a loop that never ends, or a read that fails."),
        },
        Some((cause, message)) => Fault { cause, message: format!("{how} {message}") },
    }
}

/// The start of `output`, without a line that was cut in two.
fn telling_lines(output: &[u8]) -> &[u8] {
    let start = &output[..output.len().min(TELLING_BYTES)];
    &start[..start.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}

fn last_words(run: &Run) -> String {
    let errors = String::from_utf8_lossy(&run.errors);
    let line = errors.trim().lines().next_back();
    line.map_or_else(String::new, |line| format!(" It said: {}", beginning(line.trim(), 200)))
}
