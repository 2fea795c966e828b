//! Searches in words: a sentence for each event, and the exercises' printouts.

pub(crate) mod narration;
mod printout;

pub use narration::narrate;
pub use printout::{result_rows, write_result};
