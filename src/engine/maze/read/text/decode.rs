//! Bytes to text in which lines end in `\n` and every symbol is one byte.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{
    Fault, ReadOptions,
    alphabet::{Alphabet, STAND_INS},
    line::holds,
    symbol::JUNK,
    unread,
};

/// How many bytes are enough to tell a file's encoding.
const SAMPLE: usize = 1 << 16;

pub fn decode<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
) -> Result<(Cow<'a, str>, Alphabet), Fault> {
    unread::refuse_documents(bytes)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
    let (mut text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if holds(&*text, b"\0") {
        return Err(Fault::new(
            "this is neither text nor a PNG, JPEG, GIF or BMP picture; if it is text, save it as UTF-8",
        ));
    }
    if holds(&*text, b"\r") {
        // CR CR LF is what a program on Windows makes of CR LF when it writes in text mode.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // No early exit, so that the usual file, which needs no change, is checked at memory speed.
    let is_plain =
        text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    let mut alphabet = Alphabet::named(options);
    if is_plain && !alphabet.has_named() {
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
            ('\u{200b}' | '\u{fe0f}' | '\u{feff}' | '\u{1a}', _) => {}
            // These would pass for the stand-ins.
            (..' ' | '\x7f', Some(byte)) if byte == JUNK || STAND_INS.contains(&byte) => {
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
