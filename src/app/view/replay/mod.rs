//! A recording as a track.

mod board;
mod difference;
mod frames;
mod homemade;
mod listing;
mod marks;
mod sentences;
mod state;
mod track;

pub use difference::Difference;
pub use state::Replay;
