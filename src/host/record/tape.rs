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

pub struct Tape {
    file: File,
    reader: RecordingReader,
    chunk: Vec<u8>,
    /// The line that ends a recording which we have stopped.
    last_line: Option<&'static str>,
}

impl Tape {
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

    /// Ends the recording of a program that has gone without a last word, and tells if it had.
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

    /// Of the whole file, read or not.
    pub fn size(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    pub fn finish(self) -> Result<(Recording, Text)> {
        let last_line = self.last_line.unwrap_or_default();
        let text = Text { file: self.file, length: self.reader.bytes_taken(), last_line };
        Ok((self.reader.finish()?, text))
    }
}

/// A finished recording as it is saved, left on disk until it is wanted.
pub struct Text {
    file: File,
    length: u64,
    last_line: &'static str,
}

impl Text {
    pub fn into_bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.length as usize + self.last_line.len());
        self.file.rewind()?;
        self.file.take(self.length).chain(self.last_line.as_bytes()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
