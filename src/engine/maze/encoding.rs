//! Bytes in UTF-8, UTF-16 or a legacy code page, to text whose lines end in `\n` and which has no
//! byte-order marks.

use std::{borrow::Cow, iter, mem};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// UTF-16 that has half a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this looks like UTF-16 text, but is damaged")]
pub struct Damaged;

/// Decodes a whole input. One that is neither UTF-16 nor UTF-8 has one byte to each character.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Damaged> {
    let encoding = match (Encoding::of(bytes), str::from_utf8(bytes)) {
        // A byte-order mark begins with 0xEF.
        (Encoding::Utf8, Ok(text)) if memchr::memchr2(b'\r', 0xEF, bytes).is_none() => {
            return Ok(Cow::Borrowed(text));
        }
        (Encoding::Utf8, Err(_)) => Encoding::Legacy,
        (encoding, _) => encoding,
    };
    let mut decoder = Decoder { encoding: Some(encoding), ..Decoder::default() };
    let text = decoder.push(bytes) + &decoder.finish();
    if decoder.is_damaged { Err(Damaged) } else { Ok(Cow::Owned(text)) }
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    /// With the way that two bytes make a unit.
    Utf16(fn([u8; 2]) -> u16),
    Legacy,
}

impl Encoding {
    /// The first two bytes tell: they are a byte-order mark, or ASCII beside a zero.
    fn of(head: &[u8]) -> Self {
        match head {
            [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }
}

/// Decodes an input as it comes, to the same text wherever its chunks are cut.
///
/// It never fails. A byte that is not UTF-8 is a legacy letter, and damaged UTF-16 is U+FFFD.
#[derive(Clone, Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The first bytes of a character, or too few to tell the encoding.
    held: Vec<u8>,
    line_ends: LineEnds,
    is_damaged: bool,
}

impl Decoder {
    /// The text that `chunk` completes. A line's end is never held back.
    pub fn push(&mut self, chunk: &[u8]) -> String {
        self.take(chunk, false)
    }

    /// The text that was held back in case more came.
    pub fn finish(&mut self) -> String {
        let mut text = self.take(&[], true);
        self.line_ends.settle(&mut text);
        text
    }

    fn take(&mut self, chunk: &[u8], is_last: bool) -> String {
        let held = mem::take(&mut self.held);
        let bytes: Cow<'_, [u8]> =
            if held.is_empty() { chunk.into() } else { [&held, chunk].concat().into() };
        if self.encoding.is_none() && bytes.len() < 2 && !is_last {
            self.held = bytes.into_owned();
            return String::new();
        }
        let (letters, rest) = match self.encoding.get_or_insert(Encoding::of(&bytes)) {
            Encoding::Utf8 => utf8(&bytes, is_last),
            Encoding::Utf16(unit) => utf16(&bytes, *unit, is_last, &mut self.is_damaged),
            Encoding::Legacy => (bytes.iter().copied().map(legacy).collect(), &[][..]),
        };
        self.held = rest.to_vec();
        let mut text = String::with_capacity(letters.len());
        for piece in letters.split(BYTE_ORDER_MARK) {
            self.line_ends.unify(piece, &mut text);
        }
        text
    }
}

/// The text, and the bytes of a character that the next chunk may complete.
fn utf8(bytes: &[u8], is_last: bool) -> (Cow<'_, str>, &[u8]) {
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), &[]);
    }
    let (mut text, mut chunks) = (String::new(), bytes.utf8_chunks().peekable());
    while let Some(chunk) = chunks.next() {
        text.push_str(chunk.valid());
        let is_cut = str::from_utf8(chunk.invalid()).is_err_and(|why| why.error_len().is_none());
        if is_cut && !is_last && chunks.peek().is_none() {
            return (text.into(), chunk.invalid());
        }
        text.extend(chunk.invalid().iter().copied().map(legacy));
    }
    (text.into(), &[])
}

/// The text, and the bytes of a character that the next chunk may complete.
fn utf16<'a>(
    bytes: &'a [u8],
    unit: fn([u8; 2]) -> u16,
    is_last: bool,
    is_damaged: &mut bool,
) -> (Cow<'a, str>, &'a [u8]) {
    let opens_pair = |bytes: &[u8; 2]| (0xD800..0xDC00).contains(&unit(*bytes));
    let units = match bytes.as_chunks().0 {
        [whole @ .., last] if opens_pair(last) => whole,
        whole => whole,
    };
    let rest = &bytes[2 * units.len()..];
    let cut_short = (is_last && !rest.is_empty()).then_some(None);
    let letters = char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok);
    let text = letters.chain(cut_short).map(|letter| {
        *is_damaged |= letter.is_none();
        letter.unwrap_or(char::REPLACEMENT_CHARACTER)
    });
    (text.collect(), if is_last { &[] } else { rest })
}

/// Windows' Western code page, but with the DOS console's full block.
fn legacy(byte: u8) -> char {
    match byte {
        0xDB => '█',
        0x85 => '…',
        0x91..=0x94 => '"',
        _ => char::from(byte),
    }
}

/// Each CR ends a line, except that a run of them and the LF after it end only one: CR CR LF is
/// what a text-mode write makes of CR LF.
#[derive(Clone, Copy, Debug, Default)]
struct LineEnds {
    /// The length of the run of CRs just seen. Only its first has been written.
    returns: usize,
}

impl LineEnds {
    fn unify(&mut self, text: &str, unified: &mut String) {
        for (index, piece) in text.split('\r').enumerate() {
            if index > 0 {
                unified.extend((self.returns == 0).then_some('\n'));
                self.returns += 1;
            }
            if let Some(rest) = piece.strip_prefix('\n').filter(|_| self.returns > 0) {
                self.returns = 0;
                unified.push_str(rest);
            } else if !piece.is_empty() {
                self.settle(unified);
                unified.push_str(piece);
            }
        }
    }

    /// Writes the rest of a run of CRs that no LF follows.
    fn settle(&mut self, unified: &mut String) {
        unified.extend(iter::repeat_n('\n', mem::take(&mut self.returns).saturating_sub(1)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_chunks(bytes: &[u8], size: usize) -> String {
        let mut decoder = Decoder::default();
        bytes.chunks(size).map(|chunk| decoder.push(chunk)).collect::<String>() + &decoder.finish()
    }

    #[test]
    fn every_encoding_gives_the_same_text_wherever_it_is_cut() {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}a█🙂\r\rb\r\r\nc\r\n\nd\r\r");
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in [text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                let (bytes, expected): (Vec<u8>, _) = (bytes, "a█🙂\n\nb\nc\n\nd\n\n");
                assert_eq!(decode(&bytes), Ok(expected.into()));
                (1..=bytes.len()).for_each(|size| assert_eq!(in_chunks(&bytes, size), expected));
            }
        }
    }

    #[test]
    fn bytes_that_are_not_utf8_are_legacy_letters() {
        assert_eq!(decode(b"\xDB\xDB.\xE9"), Ok("██.é".into()));
        assert_eq!(in_chunks(b"\xDB\xDB.\xE9", 1), "██.é");
    }

    #[test]
    fn damaged_utf16_is_refused_whole_and_marked_in_chunks() {
        for bytes in [&b"a\0b"[..], b"a\0\x00\xD8", b"a\0\x00\xDC"] {
            assert_eq!(decode(bytes), Err(Damaged));
            assert_eq!(in_chunks(bytes, 1), "a\u{fffd}");
        }
    }
}
