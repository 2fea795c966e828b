//! Standard output and standard error. Names and quoted input pass through here, so this is
//! where control characters are made harmless.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, BufWriter, Write},
};

pub fn note(message: impl Display) {
    write_stderr(&format!("mazestep: {message}\n"));
}

pub fn write_stderr(text: &str) {
    // In one write, so that it is not interleaved with a note from the other end of a pipe. If
    // standard error is gone too, there is nobody left to tell.
    let _ = io::stderr().write_all(&escaped(text.as_bytes()));
}

pub fn buffered_stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, Escaping(io::stdout().lock()))
}

/// Escapes control characters on their way to `W`. Each write must hold whole characters.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(&escaped(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Whether `letter` is a control character other than a line feed or a tab.
pub fn is_command(letter: char) -> bool {
    letter.is_control() && letter != '\n' && letter != '\t'
}

/// Spells control characters as JSON does, so that JSON keeps its meaning.
pub fn escaped(bytes: &[u8]) -> Cow<'_, [u8]> {
    // With no early exit, this checks many bytes at a time.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n');
    if bytes.iter().fold(true, |all, &byte| all & is_plain(byte)) {
        return bytes.into();
    }
    let mut safe = Vec::with_capacity(bytes.len());
    for letter in String::from_utf8_lossy(bytes).chars() {
        if is_command(letter) {
            safe.extend(format!("\\u{:04x}", u32::from(letter)).bytes());
        } else {
            safe.extend(letter.encode_utf8(&mut [0; 4]).bytes());
        }
    }
    safe.into()
}
