//! Distances as whole numbers, so that equal ones tie exactly, and on every machine.

use crate::engine::maze::{Direction, Order, Position};

/// `DIAGONAL / STRAIGHT` is a convergent of the square root of 2. It is so close that no two paths
/// in any maze compare differently than they would with the real thing.
pub const STRAIGHT: u64 = 225_058_681;
const DIAGONAL: u64 = 318_281_039;

#[inline]
pub fn of_move(direction: Direction) -> u64 {
    if direction.is_diagonal() { DIAGONAL } else { STRAIGHT }
}

/// The distance that would be left if there were no walls.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    goal: Position,
    /// The cheapest way to get one row and one column closer.
    both: u64,
}

impl Estimate {
    pub fn new(goal: Position, order: Order) -> Self {
        Self { goal, both: if order.has_diagonals() { DIAGONAL } else { 2 * STRAIGHT } }
    }

    #[inline]
    pub fn from(self, cell: Position) -> u64 {
        let (rows, cols) = (cell.row.abs_diff(self.goal.row), cell.col.abs_diff(self.goal.col));
        u64::from(rows.min(cols)) * self.both + u64::from(rows.abs_diff(cols)) * STRAIGHT
    }
}

pub fn in_cells(cost: u64) -> f64 {
    cost as f64 / STRAIGHT as f64
}
