//! Recordings of someone's own program: made by running it, or opened from a file.

mod live;
mod progress;
mod recording_file;
mod saved;

pub use live::{NotCompiled, Take, record};
pub use recording_file::RecordingText;
pub use saved::{holds_recording, open};
