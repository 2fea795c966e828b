//! Bytes to text in which lines end in `\n` and every symbol is one byte.

use std::borrow::Cow;

use super::{Fault, symbol};

/// How other kinds of file begin.
const FOREIGN: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "an Office document or a zip file: save the maze as plain text or CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document: save the maze as plain text or CSV"),
    (b"{\\rtf", "rich text: save the maze as plain text"),
    (b"%PDF-", "a PDF: copy the maze into a text file"),
    (b"\xFF\xD8\xFF", "a JPEG: a picture must be a PNG with one pixel per cell"),
    (b"GIF8", "a GIF: a picture must be a PNG with one pixel per cell"),
];

pub fn decode(bytes: &[u8], wall: Option<char>) -> Result<Cow<'_, str>, Fault> {
    if let Some((_, kind)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Fault::new(format!("this is {kind}")));
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => std::str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed),
    };
    if text.contains('\0') {
        return Err(Fault::new("this is neither text nor a PNG picture"));
    }
    // No early exit, so that the usual file, which needs no change, is checked at memory speed.
    let is_plain =
        text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    Ok(if is_plain { text } else { Cow::Owned(normalise(&text, wall)) })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Fault> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    let text = text.ok().filter(|_| odd.is_empty());
    text.map(Cow::Owned).ok_or_else(|| Fault::new("this looks like UTF-16 text, but is damaged"))
}

/// One byte per character: Windows' Western code page, but with the DOS console's full block.
fn legacy(bytes: &[u8]) -> Cow<'static, str> {
    let letter = |&byte: &u8| match byte {
        0xDB => '█',
        0x85 => '…',
        0x91..=0x94 => '"',
        _ => char::from(byte),
    };
    bytes.iter().map(letter).collect()
}

/// Also undoes what word processors do to spaces, dots and quotes.
fn normalise(text: &str, wall: Option<char>) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            ' '..='~' => plain.push(letter),
            _ if Some(letter) == wall || letter == '█' => {
                plain.push(symbol::of_wall(letter).into());
            }
            '\r' if matches!(letters.peek(), Some('\n' | '\r')) => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{2028}' => plain.push('\n'),
            '\u{feff}' | '\u{200b}' | '\u{1a}' => {}
            '\u{a0}' | '\u{202f}' => plain.push(' '),
            '…' => plain.push_str("..."),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            // These would pass for the stand-ins.
            '\u{1}' | '\u{2}' | '\u{7f}' => plain.push(char::REPLACEMENT_CHARACTER),
            _ => plain.push(letter),
        }
    }
    plain
}
