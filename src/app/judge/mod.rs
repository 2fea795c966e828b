//! Judges what someone's own program printed, in three steps.
//!
//! ```text
//! bytes --read--> Transcript --decide--> Judgement --words--> Report
//! ```
//!
//! A host drives them through a [`TranscriptReader`], or all at once with [`judge_output`].
//!
//! A *verdict* is what the judged program says about whether it solved the maze. What the judge
//! says is a [`Report`].

mod cause;
mod decide;
mod error;
mod notation;
mod read;
mod reader;
mod task;
#[cfg(test)]
mod tests;
mod verdict;
mod walk;
mod words;

pub use cause::Cause;
pub use error::JudgeError;
#[cfg(feature = "cli")]
pub use read::pick_run;
pub use reader::{Demand, TranscriptReader, judge_output};
pub use task::{Exercise, Task};
pub use verdict::verdict_in;
#[cfg(feature = "cli")]
pub use words::Moment;
pub use words::Report;
