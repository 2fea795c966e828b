//! Reads what a program printed into tries and claims, and judges none of them.
//!
//! ```text
//! bytes -> split -> line -> block -> gather -> settle -> Transcript
//! ```

mod block;
mod claims;
mod crash;
mod directions;
mod error;
mod figures;
mod formats;
mod gather;
mod grid;
mod layout;
mod line;
mod menu_input;
mod notation;
mod prose;
mod runs;
mod series;
mod settle;
mod split;
pub(super) mod stated;

pub use claims::{At, PathForm, Transcript};
pub use crash::{Crash, is_end_of_input};
pub use error::{JudgeError, MOST_CELLS};
pub use figures::LengthKind;
pub use grid::{END_MARKS, PrintedGrid};
pub use line::is_try;
pub use menu_input::pick_run;
pub use notation::Notation;
pub use runs::{LineNews, Runs};
pub use split::LineSplitter;
