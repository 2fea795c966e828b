//! Decides what is wrong with someone's own program: `output` from what it printed, and `program`
//! from its recording.

mod analysis;
pub mod output;
mod printed_run;
pub(crate) mod program;
mod walk;
mod why;

pub use analysis::{Analysis, AnalysisError, Guidance};
pub use printed_run::PrintedRun;
pub use why::Why;
