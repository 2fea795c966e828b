//! The ways in which people write a position.

use crate::engine::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub column_first: bool,
    pub from_one: bool,
}

impl Notation {
    /// Ours comes first.
    pub const ALL: [Self; 4] = [
        Self { column_first: false, from_one: false },
        Self { column_first: true, from_one: false },
        Self { column_first: false, from_one: true },
        Self { column_first: true, from_one: true },
    ];

    pub fn others() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().skip(1)
    }

    /// The cell that `written` means.
    pub fn read(self, written: Position) -> Position {
        let shift = i32::from(self.from_one);
        let (first, second) = (written.row - shift, written.col - shift);
        if self.column_first { Position::new(second, first) } else { Position::new(first, second) }
    }
}
