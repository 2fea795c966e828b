//! Debugs someone's own program.
//!
//! ```text
//! bytes --> recording --> understanding --> findings --> Inquiry --> report, or a track to replay
//! ```

mod findings;
mod inquiry;
mod printed;
mod recording;
mod replay;
mod report;
mod understanding;

pub use inquiry::{Guidance, Inquiry, InquiryError};
pub use printed::PrintedRun;
pub use recording::{
    MAX_LINES, MAX_RECORDING_BYTES, Recording, RecordingError, RecordingReader, Stop, is_recording,
};
pub use replay::{Difference, Remark, Replay};
pub use report::Report;
