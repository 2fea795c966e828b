//! Splits a program's output into lines as it comes.

use std::mem;

use crate::engine::maze::encoding::Decoder;

/// A longer line is cut into pieces. This holds a path of 300,000 cells on one line.
const LONGEST_LINE: usize = 1 << 22;

#[derive(Debug, Default)]
pub struct LineSplitter {
    decoder: Decoder,
    unfinished: String,
}

impl LineSplitter {
    /// The lines that `chunk` completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Vec<String> {
        let text = self.decoder.push(chunk);
        self.split(&text)
    }

    /// The lines that are left when the input ends.
    pub fn finish(&mut self) -> Vec<String> {
        let text = self.decoder.finish();
        let mut lines = self.split(&text);
        lines.extend(self.take_unfinished());
        lines
    }

    /// Ends the line that has begun, if one has.
    pub fn take_unfinished(&mut self) -> Option<String> {
        Some(mem::take(&mut self.unfinished)).filter(|line| !line.is_empty())
    }

    fn split(&mut self, text: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for letter in text.chars() {
            if letter == '\n' || self.unfinished.len() > LONGEST_LINE {
                lines.push(mem::take(&mut self.unfinished));
            }
            if letter != '\n' {
                self.unfinished.push(letter);
            }
        }
        lines
    }
}
