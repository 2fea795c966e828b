use std::{fmt, str::FromStr};

use super::{Direction, ValueError};

/// A row and a column, from (0, 0) at the top left.
///
/// They are signed because a recursive call may step off the grid.
///
/// ```
/// use mazestep::{Direction, Position};
///
/// let position: Position = "4,0".parse()?;
/// assert_eq!(position.step(Direction::Left).to_string(), "(4, -1)");
/// # Ok::<(), mazestep::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Position {
    /// The position at `row` and `col`.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The neighbour one move away.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add(down), self.col.wrapping_add(right))
    }

    /// The move that leads to `other`, if it is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// The position of the `index`th cell, in reading order, of a grid `cols` wide.
    pub(crate) const fn of_index(index: usize, cols: usize) -> Self {
        Self::new((index / cols) as i32, (index % cols) as i32)
    }

    /// The same two numbers, the other way round.
    pub(crate) const fn swapped(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl FromStr for Position {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
        bare.split_once(',')
            .and_then(|(row, col)| {
                Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
            })
            .ok_or_else(|| ValueError("a position is a row and a column, such as 4,0".into()))
    }
}
