//! Bytes to text in which lines end in `\n` and every symbol is one byte.

use std::borrow::Cow;

use super::{
    alphabet::{Alphabet, STAND_INS},
    error::Fault,
    line::holds,
    options::ReadOptions,
};
use crate::engine::maze::encoding;

/// How other kinds of file begin.
const FOREIGN: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "an Office document or a zip file: save the maze as plain text or CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document: save the maze as plain text or CSV"),
    (b"{\\rtf", "rich text: save the maze as plain text"),
    (b"%PDF-", "a PDF: copy the maze into a text file"),
];

pub fn decode<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
) -> Result<(Cow<'a, str>, Alphabet), Fault> {
    if let Some((_, kind)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Fault::new(format!("this is {kind}")));
    }
    let text = encoding::decode(bytes).map_err(|damaged| Fault::new(damaged.to_string()))?;
    if holds(&*text, b"\0") {
        return Err(Fault::new("this is neither text nor a PNG, JPEG, GIF or BMP picture"));
    }
    // No early exit, so that the usual file, which needs no change, is checked at memory speed.
    let is_plain =
        text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    let mut alphabet = Alphabet::named(options);
    if is_plain && alphabet.is_empty() {
        return Ok((text, alphabet));
    }
    let mut text = normalise(&text, &alphabet);
    if !text.is_ascii() {
        alphabet.learn(&text);
        text =
            text.chars().map(|letter| alphabet.byte(letter).map_or(letter, char::from)).collect();
    }
    Ok((Cow::Owned(text), alphabet))
}

/// Gives each known symbol its one byte, and undoes what word processors do to spaces, dots and
/// quotes.
fn normalise(text: &str, alphabet: &Alphabet) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match (letter, alphabet.byte(letter)) {
            ('\u{b}' | '\u{c}' | '\u{2028}', _) => plain.push('\n'),
            ('\u{200b}' | '\u{fe0f}' | '\u{1a}', _) => {}
            // These would pass for the stand-ins.
            ('\u{2}' | '\u{7f}', _) => plain.push(char::REPLACEMENT_CHARACTER),
            (..' ', Some(byte)) if STAND_INS.contains(&byte) => {
                plain.push(char::REPLACEMENT_CHARACTER);
            }
            (_, Some(byte)) => plain.push(byte.into()),
            ('\u{a0}' | '\u{202f}', _) => plain.push(' '),
            ('…', _) => plain.push_str("..."),
            ('‘' | '’', _) => plain.push('\''),
            ('“' | '”', _) => plain.push('"'),
            _ => plain.push(letter),
        }
    }
    plain
}
