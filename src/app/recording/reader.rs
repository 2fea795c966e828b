//! Reads a recording as its bytes arrive.

use serde::Deserialize;

use super::{Ending, Recording, Stop, builder::Builder, recent_events::RecentEvents};
use crate::app::words::grouped;

/// The most lines of the program that a recording holds.
pub const MAX_LINES: usize = 5_000_000;
pub const MAX_RECORDING_BYTES: u64 = 1 << 30;
const LONGEST_LINE: usize = 16 << 20;
/// The most steps, accesses, tests and writes together. A few events can stand for a great many writes.
const MOST_ENTRIES: usize = 40_000_000;
/// A running program is stopped once its distinct strings and tuples take this many bytes.
const MOST_LITERAL_BYTES: usize = 128 << 20;
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error("this is not a recording: its first line is not a recording's header")]
    NoHeader,
    #[error(
        "the recording has version {0}, and this mazestep reads up to {VERSION}: get a newer one"
    )]
    Version(u32),
    #[error("line {line} of the recording is damaged: {cause}")]
    Damaged { line: usize, cause: &'static str },
    #[error("the recording is cut off after line {0}")]
    CutOff(usize),
    #[error(
        "the recording is past the limit of 1 GiB, or of {} lines of the program",
        grouped(MAX_LINES)
    )]
    TooLarge,
}

#[derive(Deserialize)]
struct Header {
    mazestep: String,
    version: u32,
    #[serde(default)]
    language: String,
}

/// Whether a file that begins with `head` is meant as a recording.
pub fn is_recording(head: &[u8]) -> bool {
    let first_line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let text = String::from_utf8_lossy(&first_line[..first_line.len().min(1000)]);
    text.trim_start_matches('\u{feff}').starts_with('{') && text.contains("\"mazestep\"")
}

#[derive(Debug, Default)]
pub struct RecordingReader {
    /// The limit on lines, if the program is running and can be stopped.
    live_limit: Option<usize>,
    builder: Builder,
    recent: RecentEvents,
    partial: Vec<u8>,
    lines_read: usize,
    /// The length of the whole lines that it has accepted.
    pub bytes_taken: u64,
}

impl RecordingReader {
    /// A reader for a program that is still running, which is stopped after `max_lines`.
    pub fn live(max_lines: usize) -> Self {
        Self { live_limit: Some(max_lines.min(MAX_LINES)), ..Self::default() }
    }

    pub fn saved() -> Self {
        Self::default()
    }

    /// How many lines the program has run.
    pub fn lines(&self) -> usize {
        self.builder.lines
    }

    pub fn has_ended(&self) -> bool {
        self.builder.ending.is_some()
    }

    /// Takes the next bytes, cut anywhere. Tells why the program must be stopped, if it must.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Option<Stop>, RecordingError> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend(piece);
            let length = self.partial.len();
            // A live recording keeps 100 bytes free for the event that ends it.
            let is_too_large = length > LONGEST_LINE
                || self.bytes_taken + length as u64
                    > MAX_RECORDING_BYTES - if self.live_limit.is_some() { 100 } else { 0 };
            let stop = match piece.last() {
                _ if is_too_large => Some(Stop::Limit),
                Some(b'\n') => self.take_line()?,
                _ => None,
            };
            match (stop, self.live_limit) {
                (Some(Stop::Limit), None) => return Err(RecordingError::TooLarge),
                (Some(_), Some(_)) => return Ok(stop),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Ends the recording here, and returns the line that says so.
    pub fn stop(&mut self, stop: Stop) -> &'static str {
        self.partial.clear();
        self.builder.ending.get_or_insert(Ending::Stopped(stop));
        match stop {
            Stop::Limit => "[\"stop\",\"limit\"]\n",
            Stop::Circle => "[\"stop\",\"circle\"]\n",
            Stop::Interrupted => "[\"stop\",\"interrupted\"]\n",
        }
    }

    pub fn finish(mut self) -> Result<Recording, RecordingError> {
        // A last line may lack its line end, but half a line is a file that was cut off.
        let _ = self.take_line();
        match (self.lines_read, self.builder.ending.take()) {
            (0, _) => Err(RecordingError::NoHeader),
            (lines, None) => Err(RecordingError::CutOff(lines)),
            (_, Some(ending)) => Ok(self.builder.finish(ending)),
        }
    }

    fn take_line(&mut self) -> Result<Option<Stop>, RecordingError> {
        // A program's other threads may go on after its end. None of that is kept.
        let is_late = self.has_ended() && self.live_limit.is_some();
        let stop = if is_late { None } else { self.read_line()? };
        if stop.is_none() && !is_late {
            self.bytes_taken += self.partial.len() as u64;
            self.lines_read += 1;
        }
        self.partial.clear();
        Ok(stop)
    }

    fn read_line(&mut self) -> Result<Option<Stop>, RecordingError> {
        let (builder, line) = (&mut self.builder, self.lines_read + 1);
        if line == 1 {
            *builder = begin(&self.partial)?;
            return Ok(None);
        } else if self.partial.trim_ascii().is_empty() {
            return Ok(None);
        }
        let damaged = |cause| RecordingError::Damaged { line, cause };
        let event =
            self.recent.parse(&self.partial).ok_or(damaged("it is not an array in JSON"))?;
        let (name, fields) = event.split_first().ok_or(damaged("the event is empty"))?;
        let name = name.as_str().unwrap_or_default();
        let is_full = builder.size() > MOST_ENTRIES
            || self.live_limit.is_some() && builder.literal_bytes() > MOST_LITERAL_BYTES
            || matches!(name, "at" | "line")
                && builder.lines == self.live_limit.unwrap_or(MAX_LINES);
        let is_last = matches!(name, "end" | "crash" | "stop");
        if builder.ending.is_some() {
            Err(damaged("it comes after the last event"))
        } else if is_full && !is_last {
            Ok(Some(Stop::Limit))
        } else if builder.is_in_a_circle && self.live_limit.is_some() && !is_last {
            Ok(Some(Stop::Circle))
        } else {
            builder.add(name, fields).map(|()| None).map_err(damaged)
        }
    }
}

fn begin(line: &[u8]) -> Result<Builder, RecordingError> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let header = serde_json::from_slice::<Header>(line).ok();
    match header.filter(|header| header.mazestep == "recording") {
        Some(header) if (1..=VERSION).contains(&header.version) => {
            Ok(Builder::new(header.language == "python"))
        }
        Some(header) => Err(RecordingError::Version(header.version)),
        None => Err(RecordingError::NoHeader),
    }
}
