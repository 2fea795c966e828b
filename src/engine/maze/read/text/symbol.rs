//! The characters that mazes are written in. After decoding, each is one byte.

/// Stands for `█`.
pub const BLOCK: u8 = 0x7F;
/// Stands for a cell that holds something other than one symbol.
pub const JUNK: u8 = 0x02;

/// The first of these that a file uses is its wall.
pub const WALLS: &[u8] = &[b'#', BLOCK, b'@', b'%', b'+', b'X', b'*', b'x'];
/// The walls that are never a solver's marks.
pub const SOLID: &[u8] = &[b'#', BLOCK, b'@', b'%'];
pub const FLOORS: &[u8] = b".- ";
/// What a solver leaves on the floor.
pub const TRAILS: &[u8] = b"xX*+O";
pub const DIGITS: &[u8] = b"01";
pub const STARTS: &[u8] = b">SsAaPp";
pub const GOALS: &[u8] = b"<GgEeBb";
/// What may stand between cells, apart from a space.
pub const DELIMITERS: &[u8] = b"\t;,";

pub fn is_box_drawing(letter: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&letter)
}

/// A set of bytes.
#[derive(Clone, Debug)]
pub struct SymbolSet([bool; 256]);

impl SymbolSet {
    pub fn of(parts: &[&[u8]]) -> Self {
        parts.iter().copied().fold(Self([false; 256]), Self::with)
    }

    /// What cells usually are.
    pub fn symbols() -> Self {
        Self::of(&[WALLS, FLOORS, TRAILS, DIGITS, STARTS, GOALS])
    }

    pub fn all_but(byte: u8) -> Self {
        Self(std::array::from_fn(|other| other != usize::from(byte)))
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

    pub fn iter(&self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(|&byte| self.has(byte))
    }

    pub fn has_any(&self, bytes: &[u8]) -> bool {
        bytes.iter().any(|&byte| self.has(byte))
    }

    pub fn has_all(&self, bytes: &[u8]) -> bool {
        bytes.iter().all(|&byte| self.has(byte))
    }
}

/// The constants that source code names its cells with.
const NAMES: [(u8, &[&str]); 4] = [
    (b'#', &["WALL", "BLOCK", "BLOCKED", "CLOSED", "OBSTACLE", "SOLID"]),
    (b'.', &["OPEN", "PATH", "FREE", "EMPTY", "FLOOR", "SPACE", "CLEAR", "PASSAGE"]),
    (b'S', &["START", "ENTRANCE", "ENTRY"]),
    (b'G', &["GOAL", "END", "EXIT", "FINISH"]),
];

/// The symbol for a constant such as `WALL` or `Cell.OPEN`.
fn of_name(word: &str) -> Option<u8> {
    let name = word.rsplit(['.', ':']).next()?;
    NAMES.iter().find(|(_, names)| names.contains(&name)).map(|&(symbol, _)| symbol)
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
        [b'0'..=b'9', ..] => {
            let is_spelled = |digit: &u8| word.parse() == Ok(f64::from(digit - b'0'));
            (b'0'..=b'9').find(is_spelled).unwrap_or(JUNK)
        }
        _ => of_name(word).unwrap_or(JUNK),
    }
}
