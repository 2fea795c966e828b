//! Where a program's search first parts from the textbook's.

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
        // Forgetting dead ends discovers the same cells, but may take for ever.
        let events = Solver::new(maze, Search { keep_dead_ends: true, ..reference });
        let mut textbook = events
            .filter(|event| matches!(event.kind, EventKind::Push | EventKind::Enqueue))
            .map(|event| event.position);
        let mut own = self.data.marks.discoveries.iter().map(|&(_, cell)| cell);
        let pairs = std::iter::from_fn(|| {
            Some((own.next(), textbook.next())).filter(|&pair| pair != (None, None))
        });
        let (index, (own, textbook)) =
            pairs.enumerate().find(|(_, (own, textbook))| own != textbook)?;
        let text = match (own, textbook) {
            (Some(only), None) | (None, Some(only)) if only == maze.goal() => return None,
            (Some(own), Some(textbook)) => {
                format!("Your search goes to {own} here, and the reference to {textbook}.")
            }
            (Some(own), None) => {
                format!("Your search goes on to {own} here, but the reference has finished.")
            }
            (None, textbook) => format!(
                "Your search finds no more cells, but the reference goes on to {}.",
                textbook?
            ),
        };
        Some(Difference { discovery: index + 1, text })
    }
}
