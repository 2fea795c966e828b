//! The judgement of a program's output, in words.

mod example;
mod explain;
mod hint;
mod pass;
mod picture;
mod report;
#[cfg(test)]
mod tests;

pub use report::{CheckReport, Moment};
