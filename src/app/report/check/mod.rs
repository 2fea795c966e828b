//! The judgement of a program's output, in words.

mod clue;
mod explain;
mod fault;
mod hint;
mod pass;
mod picture;
mod report;
#[cfg(test)]
mod tests;

pub use report::{CheckReport, Moment};
