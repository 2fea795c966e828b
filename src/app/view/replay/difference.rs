//! Where a program's search first parts from the textbook's.

use itertools::Itertools;

use super::state::Replay;
use crate::engine::{EventKind, Maze, Search, Solver};

#[derive(Clone, Debug)]
pub struct Difference {
    /// The first of their discoveries that differs, counted from 1.
    pub discovery: usize,
    pub text: String,
}

impl Replay {
    /// It is `None` if both enter the same cells in the same order. Either may leave out the goal.
    pub fn first_difference(&self, maze: &Maze, reference: Search) -> Option<Difference> {
        use itertools::EitherOrBoth::{Both, Left, Right};
        // Forgetting dead ends discovers the same cells, but may take for ever.
        let events = Solver::new(maze, Search { keep_dead_ends: true, ..reference });
        let textbook = events
            .filter(|event| matches!(event.kind, EventKind::Push | EventKind::Enqueue))
            .map(|event| event.position);
        let own = self.data.marks.discoveries.iter().map(|&(_, cell)| cell);
        let mut pairs = own.zip_longest(textbook);
        let (index, pair) =
            pairs.find_position(|pair| pair.as_ref().left() != pair.as_ref().right())?;
        let text = match pair {
            Left(only) | Right(only) if only == maze.goal() => return None,
            Both(own, other) => {
                format!("Your search goes to {own} here, and the reference to {other}.")
            }
            Left(own) => {
                format!("Your search goes on to {own} here, but the reference has finished.")
            }
            Right(other) => {
                format!("Your search finds no more cells, but the reference goes on to {other}.")
            }
        };
        Some(Difference { discovery: index + 1, text })
    }
}
