//! Step one: reads a program's output into tries and claims, and judges none of them.
//!
//! ```text
//! bytes -> split -> line -> block -> gather -> settle -> Transcript
//! ```

mod block;
mod crash;
mod directions;
mod formats;
mod gather;
mod grid;
mod layout;
mod line;
#[cfg(feature = "cli")]
mod menu_input;
mod runs;
mod series;
mod settle;
mod split;
mod transcript;

pub use crash::Crash;
pub use grid::{END_MARKS, Grid};
#[cfg(feature = "cli")]
pub use menu_input::pick_run;
pub use runs::{Progress, Runs};
pub use split::LineSplitter;
pub use transcript::{At, Part, PathForm, Transcript, Way};
