//! A recording's file, and the reader that is working through it.

use std::{
    fs::File,
    io::{self, Read, Seek},
};

use color_eyre::Result;

use crate::app::recording::{Recording, RecordingReader, Stop};

const CHUNK: usize = 1 << 18;

pub struct RecordingFile {
    file: File,
    pub reader: RecordingReader,
    chunk: Vec<u8>,
    /// The line that ends a recording which we have stopped.
    last_line: Option<&'static str>,
}

impl RecordingFile {
    pub fn new(file: File, reader: RecordingReader) -> Self {
        Self { file, reader, chunk: vec![0; CHUNK], last_line: None }
    }

    /// Reads some of what is new in the file, and tells whether there was anything.
    pub fn advance(&mut self) -> Result<bool> {
        if self.is_stopped() {
            return Ok(false);
        }
        let count = self.file.read(&mut self.chunk)?;
        if let Some(stop) = self.reader.feed(&self.chunk[..count])? {
            self.stop(stop);
        }
        Ok(count > 0)
    }

    pub fn stop(&mut self, stop: Stop) {
        self.last_line = Some(self.reader.stop(stop));
    }

    pub fn is_stopped(&self) -> bool {
        self.last_line.is_some()
    }

    /// The size of the whole file, including what has not been read yet.
    pub fn size(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    pub fn finish(self) -> Result<(Recording, RecordingText)> {
        let last_line = self.last_line.unwrap_or_default();
        let text = RecordingText { file: self.file, length: self.reader.bytes_taken, last_line };
        Ok((self.reader.finish()?, text))
    }
}

/// A finished recording as it is saved, left on disk until it is wanted.
pub struct RecordingText {
    file: File,
    length: u64,
    last_line: &'static str,
}

impl RecordingText {
    pub fn into_bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        // Under a cap on memory, this must be an error and not an abort.
        bytes.try_reserve_exact(self.length as usize + self.last_line.len())?;
        self.file.rewind()?;
        self.file.take(self.length).chain(self.last_line.as_bytes()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
