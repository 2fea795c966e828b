//! What version 0.1.0 released keeps working. Add to these tests, but never change them to pass.
//!
//! All that is in `data/` was written by that version's program.

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod exams;
mod files;
#[cfg(feature = "cli")]
mod recordings;
mod signatures;
mod traits;
