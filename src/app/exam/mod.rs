//! Examines someone's program on many mazes. The host runs it; every decision is made here.
//!
//! ```text
//! cases -> (the host's ProgramRun) -> marking -> chatter, second_maze, canned -> shrink -> ExamResult
//! ```

mod canned;
mod cases;
mod chatter;
mod marking;
mod pace;
mod paper;
mod proctor;
mod result;
mod run;
mod second_maze;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod vote;

pub use marking::{Context, Failure, FailureKind, task_for};
pub use paper::{Paper, Settings};
pub use result::{CaseResult, CaseVerdict, ExamError, ExamResult, Smallest, SourceFault};
pub use run::{Examinee, Limits, ProgramRun, RunEnd};
pub use session::{ExamProgress, examine_best};
pub use vote::ExerciseVote;
