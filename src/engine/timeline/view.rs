//! What a [`Timeline`] shows at its current step.

use super::{
    Timeline,
    board::{Board, Counters},
    cell_set::CellSet,
    shown::{Entry, Mark, Outcome},
};
use crate::engine::{
    maze::{Direction, Position},
    solver::{EventKind, Obstacle},
};

impl Timeline {
    /// The size of the stack, or of the frontier.
    #[inline]
    pub fn depth(&self) -> usize {
        self.cursor.depth
    }

    /// The totals up to the current step.
    #[inline]
    pub fn counters(&self) -> Counters {
        self.board.counters
    }

    /// How the run ends, if this is its last step.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.total() == Some(self.step())).then(|| match self.event().map(|event| event.kind) {
            Some(EventKind::Solved) => Outcome::Solved,
            Some(EventKind::Unsolvable) => Outcome::Unsolvable,
            _ => Outcome::LimitReached,
        })
    }

    /// The cells on the path. The goal joins them at the last step, and with a frontier they all do.
    pub fn path_cells(&self) -> &CellSet {
        &self.board.path
    }

    /// How many cells are on the path.
    pub fn path_len(&self) -> usize {
        self.board.path_len
    }

    /// The mark on a cell, if it has one.
    pub fn mark(&self, position: Position) -> Option<Mark> {
        let Board { path, frontier, closed, .. } = &self.board;
        if path.contains(position) {
            Some(Mark::Path)
        } else if frontier.as_ref().is_some_and(|frontier| frontier.cells.contains(position)) {
            Some(Mark::Frontier)
        } else {
            closed.contains(position).then_some(Mark::Closed)
        }
    }

    /// How often the search has entered a cell. Only one that forgets dead ends does so twice.
    pub fn times_entered(&self, position: Position) -> usize {
        match &self.board.entered {
            Some(entered) if self.maze().contains(position) => {
                entered[self.maze().index(position)] as usize
            }
            _ => usize::from(self.mark(position).is_some()),
        }
    }

    /// The stack from the top down, or the frontier from the next cell out, leaving out the first
    /// `skip` entries.
    pub fn entries(&self, skip: usize) -> impl Iterator<Item = Entry> + '_ {
        // An event that is not at the top is at the neighbour that the top faces.
        let beyond_top = self.event().filter(|event| event.direction.is_some());
        let stacked = self.board.stack.entries(skip, beyond_top.map(|event| event.position));
        stacked.chain(self.board.frontier.iter().flat_map(move |frontier| frontier.entries(skip)))
    }

    /// What keeps the search from moving from `from` in `direction`, if anything does.
    pub fn obstacle(&self, from: Position, direction: Direction) -> Option<Obstacle> {
        let (maze, to) = (self.maze(), from.step(direction));
        match self.mark(to) {
            _ if !maze.contains(to) => Some(Obstacle::OffGrid),
            _ if maze.is_wall(to) => Some(Obstacle::Wall),
            _ if self.search.corner_blocks(maze, from, direction) => Some(Obstacle::Corner),
            Some(Mark::Path) => Some(Obstacle::OnPath),
            Some(_) => Some(Obstacle::Visited),
            None => None,
        }
    }
}
