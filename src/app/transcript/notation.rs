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

    /// The first notation other than ours under which the `written` cells fit.
    pub fn other_than_ours(
        written: &[Position],
        fits: impl Fn(&[Position]) -> bool,
    ) -> Option<Self> {
        Self::ALL.into_iter().skip(1).find(|notation| fits(&notation.read_all(written)))
    }

    /// The cell that `written` means.
    pub fn read(self, written: Position) -> Position {
        let shift = i32::from(self.from_one);
        let (first, second) = (written.row - shift, written.col - shift);
        if self.column_first { Position::new(second, first) } else { Position::new(first, second) }
    }

    pub fn read_all(self, written: &[Position]) -> Vec<Position> {
        written.iter().map(|&cell| self.read(cell)).collect()
    }

    pub fn phrase(self) -> &'static str {
        match (self.column_first, self.from_one) {
            (false, false) => "with the row first, and counted from 0",
            (true, false) => "with the column before the row",
            (false, true) => "counted from 1",
            (true, true) => "with the column first, and counted from 1",
        }
    }
}
