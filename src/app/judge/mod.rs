//! Judges what someone's own program printed.
//!
//! ```text
//! bytes -> split -> line -> transcript -> difference -> diagnosis -> Report
//! ```
//!
//! A host drives all of it through a [`TranscriptReader`].
//!
//! A *verdict* is what the judged program says about whether it solved the maze. What the judge
//! says is a [`Report`].

mod any_path;
mod calls;
mod cause;
mod choice_rule;
mod diagnosis;
mod difference;
mod error;
mod explain;
mod follow;
mod line;
mod menu_input;
mod moves;
mod reader;
mod report;
mod split;
mod task;
#[cfg(test)]
mod tests;
mod transcript;
mod verdict;

pub use cause::Cause;
pub use error::JudgeError;
pub use menu_input::pick_run;
pub use reader::{Demand, TranscriptReader, judge_output};
pub use report::Report;
pub use task::{Exercise, Task};
pub use verdict::verdict_in;
