//! Examines someone's program on many mazes. The host runs it; every decision is made here.
//!
//! ```text
//! cases -> (the host's Run) -> marking -> shrink -> Outcome
//! ```

mod assessment;
mod cases;
mod marking;
mod outcome;
mod pace;
mod poll;
mod run;
mod session;
mod shrink;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Examination};
pub use cases::Case;
pub use marking::{Failure, FailureKind, task_for};
pub use outcome::{CaseResult, CaseVerdict, ExamResult, Smallest};
pub use poll::Poll;
pub use run::{Limits, ProgramRun, RunEnd};
pub use session::{ExamProgress, Examiner, Settings, run_exam};
