//! What a [`Timeline`] shows at its current step.

use super::{CellSet, Counters, Timeline};
use crate::engine::{
    maze::{Direction, Position},
    solver::{EventKind, Obstacle},
};

/// What a search has made of a floor cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It is on the path.
    Path,
    /// The search has finished with it: in a depth-first search, it is a dead end.
    Closed,
    /// It is waiting in the frontier.
    Frontier,
}

/// One entry of the stack, or of the frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Its cell. A recursive call may be on a wall or off the grid.
    pub position: Position,
    /// The direction that it is trying, or has just tried in vain.
    pub face: Option<Direction>,
    /// Its costs, in a frontier.
    pub costs: Option<Costs>,
}

/// What a search with a frontier knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Costs {
    /// g: the distance from the start by the best route so far. Breadth first, every move counts 1.
    pub so_far: f64,
    /// h: the distance to the goal if there were no walls. Only A* goes by it.
    pub to_go: f64,
}

/// How a timeline ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The search found a path.
    Solved,
    /// There is no path.
    Unsolvable,
    /// The search was cut off at the step limit.
    LimitReached,
}

impl Timeline {
    /// The size of the stack, or of the frontier.
    #[inline]
    pub fn depth(&self) -> usize {
        self.cursor.depth
    }

    /// The totals up to the current step.
    #[inline]
    pub fn counters(&self) -> Counters {
        self.board.counters()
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
        if self.board.path.contains(position) {
            Some(Mark::Path)
        } else if self
            .board
            .frontier
            .as_ref()
            .is_some_and(|frontier| frontier.cells.contains(position))
        {
            Some(Mark::Frontier)
        } else {
            self.board.closed.contains(position).then_some(Mark::Closed)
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
        let stack = &self.board.stack;
        // An event that is not at the top is at the neighbour that the top faces.
        let beyond_top = self.event().filter(|event| event.direction.is_some());
        let stacked = (0..stack.len().saturating_sub(skip)).rev().map(move |level| {
            let next = stack.get(level + 1).copied().or(beyond_top.map(|event| event.position));
            Entry {
                position: stack[level],
                face: next.and_then(|next| stack[level].direction_to(next)),
                costs: None,
            }
        });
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
