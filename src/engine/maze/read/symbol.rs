//! The characters that mazes are written in. After decoding, each is one byte.

/// Stands for `█`.
pub const BLOCK: u8 = 0x7F;
/// Stands for a `--wall` character that is not ASCII.
pub const CHOSEN: u8 = 0x01;
/// Stands for a cell that holds something other than one symbol.
pub const JUNK: u8 = 0x02;

/// The first of these that a file uses is its wall.
pub const WALLS: &[u8] = &[b'#', BLOCK, b'@', b'%', b'+', b'X', b'*', b'x'];
pub const FLOORS: &[u8] = b".- ";
/// What a solver leaves on the floor.
pub const TRAILS: &[u8] = b"xX*+O";
pub const DIGITS: &[u8] = b"01";
pub const STARTS: &[u8] = b">SsAaPp";
pub const GOALS: &[u8] = b"<GgEeBb";
/// What may stand between cells, apart from a space.
pub const DELIMITERS: &[u8] = b"\t;,";

/// A set of bytes.
#[derive(Clone, Debug)]
pub struct Set([bool; 256]);

impl Set {
    pub fn of(parts: &[&[u8]]) -> Self {
        let mut set = [false; 256];
        for part in parts {
            for &byte in *part {
                set[usize::from(byte)] = true;
            }
        }
        Self(set)
    }

    /// Whatever can be a cell.
    pub fn symbols(wall: Option<u8>) -> Self {
        Self::of(&[WALLS, FLOORS, TRAILS, DIGITS, STARTS, GOALS, wall.as_slice()])
    }

    pub fn with(mut self, bytes: &[u8]) -> Self {
        for &byte in bytes {
            self.0[usize::from(byte)] = true;
        }
        self
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }

    pub fn has_any(&self, bytes: &[u8]) -> bool {
        bytes.iter().any(|&byte| self.has(byte))
    }

    pub fn has_all(&self, bytes: &[u8]) -> bool {
        bytes.iter().all(|&byte| self.has(byte))
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(&mine, theirs)| theirs || !mine)
    }
}

pub fn of_wall(wall: char) -> u8 {
    match wall {
        '█' => BLOCK,
        _ if wall.is_ascii() => wall as u8,
        _ => CHOSEN,
    }
}

/// What the file had where the decoded text has `letter`.
pub fn shown(letter: char, wall: Option<char>) -> char {
    match u8::try_from(letter) {
        Ok(BLOCK) => '█',
        Ok(CHOSEN) => wall.unwrap_or(letter),
        _ => letter,
    }
}

/// The symbol that a whole cell of a spreadsheet or an array spells, such as `#`, `1.0` or `True`.
pub fn of_word(word: &str) -> u8 {
    match word.as_bytes() {
        [] => b' ',
        &[symbol] => symbol,
        _ if word.eq_ignore_ascii_case("true") => b'1',
        _ if word.eq_ignore_ascii_case("false") => b'0',
        // `00` and `01` are two cells run together, not one number.
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => JUNK,
        _ => match word.parse::<f64>() {
            _ if !word.starts_with(['0', '1']) => JUNK,
            Ok(0.0) => b'0',
            Ok(1.0) => b'1',
            _ => JUNK,
        },
    }
}
