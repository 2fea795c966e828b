//! Someone's own run as plain data. The format is in `docs/recordings.md`.

mod builder;
mod circle;
mod event;
mod heap;
mod memory;
mod reader;
mod run;
mod source_line;
#[cfg(test)]
mod tests;
mod value;

pub use memory::{Kind, Memory, Owner};
pub use reader::{MAX_LINES, MAX_RECORDING_BYTES, RecordingError, RecordingReader, is_recording};
pub use run::{Access, Act, Call, CallId, CrashKind, Ending, Exit, Index, Recording, Stop};
pub use source_line::SourceLine;
pub use value::{ObjectId, Value};
