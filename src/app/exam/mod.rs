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
mod shrink;
mod sitting;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Attempt};
pub use cases::{Case, open_cells};
pub use marking::{Failure, FailureKind, task_for};
pub use outcome::{CaseResult, Mark, Outcome, Smallest};
pub use poll::Poll;
pub use run::{Ending, Limits, Run};
pub use sitting::{Examiner, Progress, Settings, sit};
