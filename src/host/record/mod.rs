//! Recordings of someone's own program: made by running it, or opened from a file.

mod live;
mod progress;
mod saved;
mod tape;

pub use live::Launch;
pub use saved::{holds_recording, open};
pub use tape::Text;
