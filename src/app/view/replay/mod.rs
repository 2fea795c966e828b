//! A recording as a track.

mod difference;
mod frames;
mod listing;
mod marks;
mod sentences;
mod state;
mod track;

pub use difference::Difference;
pub use state::Replay;
