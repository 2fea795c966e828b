//! The tree that a search has grown so far, for the app to draw.

#![cfg_attr(not(feature = "app"), expect(dead_code, reason = "only the app draws"))]

use super::{Timeline, shown::Mark};
use crate::engine::maze::{Direction, Position};

impl Timeline {
    /// The move by which the search came to a cell, if it has.
    pub(crate) fn arrival(&self, cell: Position) -> Option<Direction> {
        let (board, mark) = (&self.board, self.mark(cell));
        let index = self.maze().contains(cell).then(|| self.maze().index(cell))?;
        match &board.frontier {
            Some(frontier) => mark.and_then(|_| frontier.arrival(cell)),
            None if mark == Some(Mark::Path) || cell == self.maze().goal() => {
                board.arrivals.latest(index)
            }
            None => board.arrivals.first(index).filter(|_| self.times_entered(cell) > 0),
        }
    }

    /// How far from the start a search with a frontier has found a cell to be.
    pub(crate) fn distance(&self, cell: Position) -> Option<f64> {
        let frontier = self.board.frontier.as_ref()?;
        self.mark(cell).and_then(|_| frontier.distance(cell))
    }

    /// How many distinct cells have been given up as dead ends.
    pub(crate) fn dead_ends(&self) -> usize {
        self.board.dead_ends
    }
}
