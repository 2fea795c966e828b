//! Examines someone's program on many mazes. The host runs it; every decision is made here.
//!
//! ```text
//! cases -> (the host's ProgramRun) -> marking -> shrink -> ExamResult
//! ```

mod assessment;
mod cases;
mod marking;
mod pace;
mod result;
mod run;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod vote;

pub use assessment::Assessment;
pub use cases::Case;
pub use marking::{Failure, FailureKind, task_for};
pub use result::{CaseResult, CaseVerdict, ExamError, ExamResult, Smallest, SourceFault};
pub use run::{Input, Limits, ProgramRun, RunEnd};
pub use session::{ExamProgress, Settings, run_exam};
pub use vote::ExerciseVote;
