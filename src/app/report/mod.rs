//! Findings, verdicts and grades in words, for a person and for a script.

pub mod check;
pub mod debug;
#[cfg(feature = "cli")]
pub(crate) mod exam;
#[cfg(feature = "cli")]
pub(crate) mod feedback;
#[cfg(feature = "cli")]
pub(crate) mod feedback_names;
#[cfg(feature = "cli")]
pub(crate) mod grade_sheet;
#[cfg(feature = "cli")]
pub(crate) mod gradescope;
