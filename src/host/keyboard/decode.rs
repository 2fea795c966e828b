//! From a terminal's bytes to input, however they are cut into reads.

use std::{mem, str, time::Duration};

use ratatui::layout::Position as Spot;

use crate::{
    app::{Gesture, Key, ui::input::Input, view::scene::Background},
    engine::{
        Direction,
        Direction::{Down, Left, Right, Up},
    },
};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How long the rest of a sequence may take. Alt-[ sends a beginning that has no rest.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(100);
const PASTE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct KeyDecoder {
    /// The beginning of a character, a sequence or a paste.
    pending: Vec<u8>,
    follows_return: bool,
}

enum Decoded {
    Whole(Input),
    Unfinished,
    Meaningless,
    /// The last byte does not belong to the sequence before it, and begins something new.
    BrokenOff,
}

impl KeyDecoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &byte in bytes {
            let follows_return = mem::replace(&mut self.follows_return, byte == b'\r');
            match (&*self.pending, byte) {
                ([], b'\n') if follows_return => {}
                ([ESC], ESC) => inputs.push(Input::Key(Key::Esc)),
                _ => inputs.extend(self.push(byte)),
            }
        }
        inputs
    }

    /// Settles what is pending, now that nothing has come for `length`.
    pub fn silence(&mut self, length: Duration) -> Option<Input> {
        let pasted = self.pending.strip_prefix(PASTE_START);
        let input = match pasted {
            None if self.pending == [ESC] => Some(Input::Key(Key::Esc)),
            _ if length < SEQUENCE_PATIENCE => return None,
            // A paste would have gone on, so this is the user, trying to get out of one.
            Some(&[.., last @ (CTRL_C | CTRL_Z)]) => Some(Input::Key(key(last.into()))),
            Some(_) if length < PASTE_PATIENCE => return None,
            _ => pasted.map(paste),
        };
        *self = Self::default();
        input
    }

    fn push(&mut self, byte: u8) -> Option<Input> {
        self.pending.push(byte);
        let decoded = decode(&self.pending);
        if !matches!(decoded, Decoded::Unfinished) {
            self.pending.clear();
        }
        match decoded {
            Decoded::Whole(input) => Some(input),
            Decoded::BrokenOff => self.push(byte),
            Decoded::Unfinished | Decoded::Meaningless => None,
        }
    }
}

/// Decodes `bytes`, which without its last byte is already known to be unfinished.
fn decode(bytes: &[u8]) -> Decoded {
    use Decoded::{BrokenOff, Meaningless, Unfinished, Whole};
    if let Some(rest) = bytes.strip_prefix(PASTE_START) {
        return rest.strip_suffix(PASTE_END).map_or(Unfinished, |text| Whole(paste(text)));
    }
    let if_known = |input: Option<Input>| input.map_or(Meaningless, Whole);
    match *bytes {
        // A terminal's answer to a question.
        [ESC, b']', ref answer @ .., BELL] | [ESC, b']', ref answer @ .., ESC, b'\\'] => {
            if_known(background(answer))
        }
        // The release of a mouse button.
        [ESC, b'[', b'<', .., b'm'] => Meaningless,
        [ESC, b']', .., ESC] => Unfinished,
        [ESC, b']', .., ESC, _] | [_, .., 0..0x20] => BrokenOff,
        [ESC, b'[', b'M', button, x, y] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte) - 32);
            if_known(pointer(button, x, y))
        }
        [ESC]
        | [ESC, b'[' | b'O']
        | [ESC, b']', ..]
        | [ESC, b'[', b'M', ..]
        | [ESC, b'[', b'[']
        | [ESC, b'[', .., 0x20..0x40] => Unfinished,
        // The Linux console's function keys.
        [ESC, b'[', b'[', _] => Whole(Input::Key(Key::Other)),
        [ESC, b'[', ref parameters @ .., b'M'] => if_known(mouse_report(parameters)),
        [ESC, b'[' | b'O', ref parameters @ .., last] => {
            Whole(Input::Key(named_key(&numbers(parameters), last)))
        }
        // This is a key with Alt. If Esc itself had been pressed, a pause would have followed it.
        [ESC, ref letter @ ..] => match decode(letter) {
            Whole(_) => Whole(Input::Key(Key::Other)),
            undecided => undecided,
        },
        _ => match str::from_utf8(bytes).map(|text| text.chars().next()) {
            Ok(letter) => letter.map_or(Unfinished, |letter| Whole(Input::Key(key(letter)))),
            Err(error) if error.error_len().is_none() => Unfinished,
            Err(_) if bytes.len() > 1 => BrokenOff,
            Err(_) => Meaningless,
        },
    }
}

fn paste(text: &[u8]) -> Input {
    Input::Paste(String::from_utf8_lossy(text).into())
}

/// Reads the terminal's background colour from an answer such as `11;rgb:1e1e/1e1e/1e1e`.
fn background(answer: &[u8]) -> Option<Input> {
    let (_, levels) = str::from_utf8(answer).ok()?.strip_prefix("11;rgb")?.split_once(':')?;
    let sixteenths = levels.split('/').take(3).map(|level| level.chars().next()?.to_digit(16));
    // The palettes are made for near black and near white.
    Some(Input::Background(match sixteenths.collect::<Option<Vec<u32>>>()?[..] {
        [0..=1, 0..=1, 0..=3] => Background::Dark,
        [15, 15, 14..=15] => Background::Light,
        _ => Background::Unknown,
    }))
}

fn key(letter: char) -> Key {
    match letter {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\x01'..='\x1a' => Key::Ctrl(char::from(letter as u8 - 1 + b'a')),
        _ if letter.is_control() => Key::Other,
        _ => Key::Char(letter),
    }
}

fn numbers(parameters: &[u8]) -> Vec<u16> {
    String::from_utf8_lossy(parameters).split(';').map_while(|text| text.parse().ok()).collect()
}

fn named_key(numbers: &[u16], last: u8) -> Key {
    // The modifiers are sent as one more than their bits, of which Shift is the lowest.
    let is_shifted = numbers.get(1).is_some_and(|modifiers| modifiers % 2 == 0);
    let arrow: fn(Direction) -> Key = if is_shifted { Key::ShiftArrow } else { Key::Arrow };
    match (last, numbers.first()) {
        (b'A', _) => arrow(Up),
        (b'B', _) => arrow(Down),
        (b'C', _) => arrow(Right),
        (b'D', _) => arrow(Left),
        (b'H', _) | (b'~', Some(1 | 7)) => Key::Home,
        (b'F', _) | (b'~', Some(4 | 8)) => Key::End,
        (b'~', Some(3)) => Key::Delete,
        (b'~', Some(5)) => Key::PageUp,
        (b'~', Some(6)) => Key::PageDown,
        (b'~', Some(15)) => Key::F5,
        _ => Key::Other,
    }
}

/// Reads a mouse report in xterm's form, which starts with `<`, or rxvt's, which adds 32.
fn mouse_report(parameters: &[u8]) -> Option<Input> {
    let (parameters, added) =
        parameters.strip_prefix(b"<").map_or((parameters, 32), |rest| (rest, 0));
    let [button, x, y] = numbers(parameters).try_into().ok()?;
    pointer(button.checked_sub(added)?, x, y)
}

fn pointer(button: u16, x: u16, y: u16) -> Option<Input> {
    const MODIFIERS: u16 = 0b1_1100;
    let gesture = match button & !MODIFIERS {
        0 => Gesture::Press,
        32 => Gesture::Drag,
        64 => Gesture::Scroll(Up),
        65 => Gesture::Scroll(Down),
        _ => return None,
    };
    Some(Input::Pointer(gesture, Spot::new(x.checked_sub(1)?, y.checked_sub(1)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_is_the_same_however_it_is_cut() {
        let keys = |keys: &[Key]| keys.iter().copied().map(Input::Key).collect::<Vec<_>>();
        let pointer = |gesture| vec![Input::Pointer(gesture, Spot::new(2, 4))];
        let cases: [(&[u8], _); 13] = [
            ("é迷".as_bytes(), keys(&[Key::Char('é'), Key::Char('迷')])),
            (b"\r\n\n\r", keys(&[Key::Enter; 3])),
            (b"\x1bOA\x1b[1;2D", keys(&[Key::Arrow(Up), Key::ShiftArrow(Left)])),
            (b"\x1b\x1b[6~\x1b[[A", keys(&[Key::Esc, Key::PageDown, Key::Other])),
            (b"\x1b[\x03\x1b]\x03\x1bO\x03", keys(&[Key::Ctrl('c'); 3])),
            (b"q\xff\xc3q", keys(&[Key::Char('q'); 2])),
            ("\x1bx\x1bé".as_bytes(), keys(&[Key::Other; 2])),
            (b"\x1b]11;rgb:0/0/0\x1b\\\x1b]11;?\x07", vec![Input::Background(Background::Dark)]),
            (b"\x1b[<0;3;5M\x1b[<0;3;5m\x1b[<0;0;0M\x1b[<35;3;5M", pointer(Gesture::Press)),
            (b"\x1b[<65;3;5M", pointer(Gesture::Scroll(Down))),
            (b"\x1b[64;3;5M", pointer(Gesture::Drag)),
            (b"\x1b[M #%", pointer(Gesture::Press)),
            (b"\x1b[200~q\r\n\x1b[A\x1b[201~", vec![Input::Paste("q\r\n\x1b[A".into())]),
        ];
        for (bytes, expected) in cases {
            for size in 1..=bytes.len() {
                let mut decoder = KeyDecoder::default();
                let inputs: Vec<_> = bytes.chunks(size).flat_map(|cut| decoder.feed(cut)).collect();
                assert_eq!(inputs, expected, "{}", bytes.escape_ascii());
            }
        }
    }

    #[test]
    fn silence_ends_what_was_begun() {
        for (begun, patience, settled) in [
            ("\x1b", Duration::ZERO, Some(Input::Key(Key::Esc))),
            ("\x1b[", SEQUENCE_PATIENCE, None),
            ("\x1b]", SEQUENCE_PATIENCE, None),
            ("\x1b[200~>.\x03", SEQUENCE_PATIENCE, Some(Input::Key(Key::Ctrl('c')))),
            ("\x1b[200~>.<", PASTE_PATIENCE, Some(Input::Paste(">.<".into()))),
        ] {
            let mut decoder = KeyDecoder::default();
            assert_eq!(decoder.feed(begun.as_bytes()), []);
            assert_eq!(decoder.silence(patience), settled);
            assert_eq!(decoder.feed(b"q"), [Input::Key(Key::Char('q'))]);
        }
    }
}
