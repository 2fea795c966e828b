//! Examines someone's program on many mazes. The host runs it; every decision is made here.
//!
//! ```text
//! cases -> dialogue -> (the host's Run) -> marking -> shrink -> Outcome
//! ```

mod cases;
mod dialogue;
mod gradescope;
mod marking;
mod outcome;
mod pace;
mod run;
mod shrink;
mod sitting;
#[cfg(test)]
mod tests;
mod words;

pub use cases::Case;
pub use dialogue::name as exercise_name;
pub use gradescope::Gradescope;
pub use outcome::{Outcome, Smallest};
pub use run::{Ending, Limits, Run};
pub use sitting::{Examiner, Progress, Settings, sit};
