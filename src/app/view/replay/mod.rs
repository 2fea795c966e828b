//! A recording as a track.

mod board;
mod difference;
mod frames;
mod listing;
mod sentences;
mod state;
mod track;

pub use difference::Difference;
pub use state::{Remark, Replay};
