//! Someone's own run as plain data. The format is in `docs/recordings.md`.

mod builder;
mod circle;
mod code;
mod descriptions;
mod fields;
mod flat_texts;
mod heap;
mod memory;
mod reader;
mod recent_events;
mod run;
#[cfg(test)]
mod tests;
mod value;
mod variables;

pub use code::{Code, Expression, Form, Operator, Statement, StatementId, StatementKind, TestId};
pub use memory::{Kind, Memory, Owner, Write};
pub use reader::{MAX_LINES, MAX_RECORDING_BYTES, RecordingError, RecordingReader, is_recording};
pub use run::{
    Access, Act, Call, CallId, CrashKind, Ending, Exit, Index, Recording, SourceLine, Stop, Stray,
    Tested,
};
pub use value::{ObjectId, Value};
