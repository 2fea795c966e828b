//! The stack of a depth-first search, at little more than a byte for each entry.

use std::iter;

use super::{growth::push_sparingly, shown::Entry};
use crate::engine::maze::{Direction, Position};

/// One position in this many is kept, and the others are walked to.
const SPACING: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    /// The move that led to each entry. The bottom one has none.
    moves: Vec<Option<Direction>>,
    checkpoints: Vec<Position>,
}

impl Stack {
    #[inline]
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Adds `position`, which is one move in `direction` from the top.
    #[inline]
    pub fn push(&mut self, position: Position, direction: Option<Direction>) {
        if self.len().is_multiple_of(SPACING) {
            self.checkpoints.truncate(self.len() / SPACING);
            self.checkpoints.push(position);
        }
        push_sparingly(&mut self.moves, direction);
    }

    /// The move that led to the top.
    #[inline]
    pub fn last_move(&self) -> Option<Direction> {
        *self.moves.last()?
    }

    /// Checkpoints above the top stay until a push replaces them.
    #[inline]
    pub fn truncate(&mut self, depth: usize) {
        self.moves.truncate(depth);
    }

    /// From the top down, but for the first `skip`. The top faces `beyond_top`.
    pub fn entries(
        &self,
        skip: usize,
        beyond_top: Option<Position>,
    ) -> impl Iterator<Item = Entry> {
        let level = self.len().saturating_sub(skip).checked_sub(1);
        let first = level.map(|level| (level, self.position(level)));
        let downwards = iter::successors(first, |&(level, position)| {
            Some((level.checked_sub(1)?, position.step(self.moves[level]?.opposite())))
        });
        downwards.map(move |(level, position)| {
            let face = match self.moves.get(level + 1) {
                Some(&onwards) => onwards,
                None => beyond_top.and_then(|next| position.direction_to(next)),
            };
            Entry { position, face, costs: None }
        })
    }

    fn position(&self, level: usize) -> Position {
        let checkpoint = level / SPACING;
        let moves = self.moves[checkpoint * SPACING..=level].iter().skip(1).flatten();
        moves.copied().fold(self.checkpoints[checkpoint], Position::step)
    }
}
