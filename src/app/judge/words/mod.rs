//! Step three: puts a judgement into words.

mod clue;
mod explain;
mod fault;
mod hint;
mod pass;
mod picture;
mod report;

#[cfg(feature = "cli")]
pub use report::Moment;
pub use report::Report;
