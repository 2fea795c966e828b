//! The move by which a depth-first search came to each cell: the edges of its tree.

use crate::engine::maze::Direction;

/// A byte for each cell. Its low half is the first move there, which is the one that an abandoned
/// branch keeps, and its high half the latest. Neither needs undoing: a half is read only while the
/// cell's mark says that it holds.
#[derive(Clone, Debug)]
pub(super) struct Arrivals(Vec<u8>);

impl Arrivals {
    pub fn new(cells: usize) -> Self {
        Self(vec![0; cells])
    }

    #[inline]
    pub fn note_first(&mut self, index: usize, direction: Option<Direction>) {
        self.0[index] = half(direction) * 0x11;
    }

    #[inline]
    pub fn note_latest(&mut self, index: usize, direction: Option<Direction>) {
        self.0[index] = half(direction) << 4 | self.0[index] & 0xF;
    }

    pub fn first(&self, index: usize) -> Option<Direction> {
        direction(self.0[index] & 0xF)
    }

    pub fn latest(&self, index: usize) -> Option<Direction> {
        direction(self.0[index] >> 4)
    }
}

#[inline]
fn half(direction: Option<Direction>) -> u8 {
    direction.map_or(0, |direction| direction as u8 + 1)
}

fn direction(half: u8) -> Option<Direction> {
    Direction::ALL.get(usize::from(half.checked_sub(1)?)).copied()
}
