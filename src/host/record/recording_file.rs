//! A recording's file, and the reader that is working through it.

use std::{
    fs::File,
    io::{self, Read, Seek},
};

use color_eyre::eyre::{Result, eyre};

use crate::{
    app::recording::{Recording, RecordingReader, Stop},
    host::files::plain,
};

const CHUNK: usize = 1 << 18;

pub struct RecordingFile {
    file: File,
    reader: RecordingReader,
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
        let count = self.file.read(&mut self.chunk).map_err(|error| eyre!(plain(&error)))?;
        if count > 0
            && let Some(stop) = self.reader.feed(&self.chunk[..count])?
        {
            self.last_line = Some(self.reader.stop(stop));
        }
        Ok(count > 0)
    }

    pub fn read_to_end(&mut self) -> Result<()> {
        while self.advance()? {}
        Ok(())
    }

    /// Marks the recording as interrupted if it has no last event, and tells whether it did so.
    pub fn cut_off(&mut self) -> bool {
        let is_open = !self.reader.has_ended();
        if is_open {
            self.last_line = Some(self.reader.stop(Stop::Interrupted));
        }
        is_open
    }

    pub fn is_stopped(&self) -> bool {
        self.last_line.is_some()
    }

    pub fn lines(&self) -> usize {
        self.reader.lines()
    }

    /// The size of the whole file, including what has not been read yet.
    pub fn size(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    pub fn finish(self) -> Result<(Recording, RecordingText)> {
        let last_line = self.last_line.unwrap_or_default();
        let text = RecordingText { file: self.file, length: self.reader.bytes_taken(), last_line };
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
        let mut bytes = Vec::with_capacity(self.length as usize + self.last_line.len());
        self.file.rewind()?;
        self.file.take(self.length).chain(self.last_line.as_bytes()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
