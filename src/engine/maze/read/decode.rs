//! Bytes to text in which lines end in `\n` and every symbol is one byte.

use std::borrow::Cow;

use super::{error::Fault, symbol};
use crate::engine::maze::encoding;

/// How other kinds of file begin.
const FOREIGN: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "an Office document or a zip file: save the maze as plain text or CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document: save the maze as plain text or CSV"),
    (b"{\\rtf", "rich text: save the maze as plain text"),
    (b"%PDF-", "a PDF: copy the maze into a text file"),
];

pub fn decode(bytes: &[u8], wall: Option<char>) -> Result<Cow<'_, str>, Fault> {
    if let Some((_, kind)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Fault::new(format!("this is {kind}")));
    }
    let text = encoding::decode(bytes).map_err(|damaged| Fault::new(damaged.to_string()))?;
    if text.contains('\0') {
        return Err(Fault::new("this is neither text nor a PNG, JPEG, GIF or BMP picture"));
    }
    // No early exit, so that the usual file, which needs no change, is checked at memory speed.
    let is_plain =
        text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    Ok(if is_plain { text } else { Cow::Owned(normalise(&text, wall)) })
}

/// Gives a wall its one byte, and undoes what word processors do to spaces, dots and quotes.
fn normalise(text: &str, wall: Option<char>) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            ' '..='~' => plain.push(letter),
            _ if Some(letter) == wall || letter == '█' => {
                plain.push(symbol::of_wall(letter).into());
            }
            '\u{b}' | '\u{c}' | '\u{2028}' => plain.push('\n'),
            '\u{200b}' | '\u{1a}' => {}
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
