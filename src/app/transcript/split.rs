//! Splits a stream of bytes into lines of text as it comes.

use std::mem;

use encoding_rs::{Decoder, UTF_8};

/// A longer line is cut into pieces. This holds a path of 300,000 cells on one line.
const LONGEST_LINE: usize = 1 << 22;

pub struct LineSplitter {
    /// It reads UTF-8, unless a byte-order mark says otherwise.
    decoder: Decoder,
    unfinished: String,
    /// Any number of carriage returns, and the line feed after them, end only one line.
    is_after_return: bool,
}

impl Default for LineSplitter {
    fn default() -> Self {
        Self { decoder: UTF_8.new_decoder(), unfinished: String::new(), is_after_return: false }
    }
}

impl LineSplitter {
    /// The lines that `chunk` completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Vec<String> {
        let room = self.decoder.max_utf8_buffer_length(chunk.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        let _ = self.decoder.decode_to_string(chunk, &mut text, false);
        let mut lines = Vec::new();
        for letter in text.chars() {
            let ends_line = letter == '\r' || letter == '\n';
            if (ends_line && !self.is_after_return) || self.unfinished.len() > LONGEST_LINE {
                lines.push(mem::take(&mut self.unfinished));
            }
            self.unfinished.extend((!ends_line).then_some(letter));
            self.is_after_return = letter == '\r';
        }
        lines
    }

    /// Ends the line that has begun, if one has.
    pub fn take_unfinished(&mut self) -> Option<String> {
        Some(mem::take(&mut self.unfinished)).filter(|line| !line.is_empty())
    }
}
