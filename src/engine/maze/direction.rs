use std::{fmt, str::FromStr};

use super::ValueError;

/// One of the eight moves. `direction as u8` is the stack exercise's face number.
///
/// ```
/// use mazestep::Direction;
///
/// assert_eq!("sw".parse(), Ok(Direction::DownLeft));
/// assert_eq!(Direction::DownLeft.to_string(), "down left");
/// assert_eq!(Direction::DownLeft as u8, 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
    Right,
    DownRight,
}

impl Direction {
    /// Every direction, by face number.
    pub const ALL: [Self; 8] = [
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
    ];

    /// What the move adds to the row and to the column.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 8] =
            [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
        OFFSETS[self as usize]
    }

    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// Whether the move changes both the row and the column.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The two straight moves that a diagonal passes between.
    #[inline]
    pub(crate) const fn sides(self) -> [Self; 2] {
        [self.turned(7), self.turned(1)]
    }

    #[inline]
    const fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % 8]
    }

    /// Its name, and then its other spellings.
    const fn spellings(self) -> [&'static str; 4] {
        match self {
            Self::Down => ["down", "d", "south", "s"],
            Self::DownLeft => ["down left", "dl", "southwest", "sw"],
            Self::Left => ["left", "l", "west", "w"],
            Self::UpLeft => ["up left", "ul", "northwest", "nw"],
            Self::Up => ["up", "u", "north", "n"],
            Self::UpRight => ["up right", "ur", "northeast", "ne"],
            Self::Right => ["right", "r", "east", "e"],
            Self::DownRight => ["down right", "dr", "southeast", "se"],
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spellings()[0])
    }
}

impl FromStr for Direction {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let word = text.replace([' ', '-', '_'], "").to_ascii_lowercase();
        let is_word = |spelling: &&str| spelling.bytes().filter(|&it| it != b' ').eq(word.bytes());
        Self::ALL.into_iter().find(|way| way.spellings().iter().any(is_word)).ok_or_else(|| {
            ValueError(format!("{:?} is not a direction: try down, up-left or ne", text.trim()))
        })
    }
}
