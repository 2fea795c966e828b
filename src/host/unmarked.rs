//! Text that begins with a byte-order mark, as Windows PowerShell writes it, made plain UTF-8.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
    process::Stdio,
    thread,
};

use crate::engine::maze::encoding::Decoder;

const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// Decodes its source if that is marked, and otherwise passes on the very same bytes.
pub struct Unmarked<R> {
    source: R,
    state: State,
    ready: Cursor<Vec<u8>>,
}

enum State {
    Unread,
    Decoding(Decoder),
    Passing,
    Ended,
}

impl<R: Read> Unmarked<R> {
    pub fn new(source: R) -> Self {
        Self { source, state: State::Unread, ready: Cursor::default() }
    }
}

impl<R: Read> Read for Unmarked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.ready.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            self.ready = Cursor::new(match &mut self.state {
                State::Unread => {
                    let head = head_of(&mut self.source)?;
                    let mut decoder = Decoder::default();
                    let (ready, state) = match &*head {
                        [] => (head, State::Ended),
                        mark if MARKS.contains(&mark) => {
                            (decoder.push(mark).into(), State::Decoding(decoder))
                        }
                        _ => (head, State::Passing),
                    };
                    self.state = state;
                    ready
                }
                State::Decoding(decoder) => match self.source.read(buffer)? {
                    0 => {
                        let rest = decoder.finish();
                        self.state = State::Ended;
                        rest.into()
                    }
                    count => decoder.push(&buffer[..count]).into(),
                },
                State::Passing => return self.source.read(buffer),
                State::Ended => return Ok(0),
            });
        }
    }
}

/// Reads no further than it must to know of a mark, since more may come only after a prompt.
fn head_of(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while MARKS.iter().any(|mark| mark.len() > head.len() && mark.starts_with(&head))
        && source.by_ref().take(1).read_to_end(&mut head)? > 0
    {}
    Ok(head)
}

/// Leaves a pipe alone, since looking would use up its beginning.
pub fn is_marked(path: &Path) -> bool {
    let head = || head_of(&mut File::open(path)?);
    path.is_file() && head().is_ok_and(|head| MARKS.contains(&&*head))
}

/// A child's standard input. The thread that fills it ends with the source or with the child.
pub fn piped(source: impl Read + Send + 'static) -> io::Result<Stdio> {
    let (theirs, mut ours) = io::pipe()?;
    thread::Builder::new().spawn(move || io::copy(&mut Unmarked::new(source), &mut ours))?;
    Ok(theirs.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_marked_text_is_changed_however_it_is_read() {
        let text = "\u{feff}█ é\r\n🐭\r\n";
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let marked = [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        let marked = marked.map(|bytes: Vec<u8>| (bytes, "█ é\n🐭\n".into()));
        let plain = [&b""[..], b"\xff", b"\xef\xbbx", b"1\0\xe9\r\n"];
        for (bytes, expected) in marked.into_iter().chain(plain.map(|it| (it.into(), it.to_vec())))
        {
            for size in 1..8 {
                let (mut source, mut read) = (Unmarked::new(&*bytes), Vec::new());
                while source.by_ref().take(size).read_to_end(&mut read).unwrap() > 0 {}
                assert_eq!(read, expected, "{}", bytes.escape_ascii());
            }
        }
    }
}
