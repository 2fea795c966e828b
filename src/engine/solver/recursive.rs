//! The recursive `find_path`, with its call stack on the heap: a path can be 16 million calls deep.

use super::{
    Event, EventKind, Obstacle, Search, Solution,
    field::{Cell, Field},
};
use crate::engine::maze::{Direction, Maze, Position};

/// Where the running call has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    FirstCall,
    /// The call has begun, and is about to test its position.
    Test,
    /// The call is in its loop, and has tried this many directions.
    Loop {
        tried: usize,
    },
    /// The exit was found, and this many calls have yet to return true.
    Unwind {
        calls: usize,
    },
    GiveUp,
    Done {
        solved: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Recursive {
    field: Field,
    /// The running call's position.
    here: Position,
    /// The direction that each waiting call is trying.
    moves: Vec<Direction>,
    /// For each direction, how many a call has tried once that one has failed.
    tried_after: [usize; 8],
    visited: usize,
    phase: Phase,
}

impl Recursive {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self {
            field: Field::new(maze, search),
            here: maze.start(),
            moves: Vec::new(),
            tried_after: Direction::ALL
                .map(|way| search.order.rank(way).map_or(0, |rank| rank + 1)),
            visited: 0,
            phase: Phase::FirstCall,
        }
    }

    pub fn into_solution(self) -> Solution {
        let solved = self.phase == Phase::Done { solved: true };
        Solution { field: self.field, moves: solved.then_some(self.moves), visited: self.visited }
    }

    #[inline]
    fn call(&mut self, direction: Option<Direction>) -> Event {
        if let Some(direction) = direction {
            self.moves.push(direction);
            self.here = self.here.step(direction);
        }
        self.phase = Phase::Test;
        Event::new(EventKind::Try, self.here, direction, self.moves.len() + 1)
    }

    #[inline]
    fn test(&mut self) -> Event {
        let index = self.field.index(self.here);
        let past_corner = |way: &Direction| self.field.corner_blocks(index, way.opposite());
        let obstacle = match self.field.get(index) {
            Cell::OffGrid => Obstacle::OffGrid,
            Cell::Wall => Obstacle::Wall,
            _ if self.moves.last().is_some_and(past_corner) => Obstacle::Corner,
            _ if self.here == self.field.maze.goal() => {
                return self.return_true(self.moves.len() + 1);
            }
            Cell::Open => return self.mark(index, EventKind::Push),
            Cell::Forgotten => return self.mark(index, EventKind::PushAgain),
            Cell::OnPath => Obstacle::OnPath,
            Cell::DeadEnd | Cell::Waiting | Cell::Reached(_) => Obstacle::Visited,
        };
        self.return_false(EventKind::Blocked(obstacle))
    }

    #[inline]
    fn mark(&mut self, index: usize, kind: EventKind) -> Event {
        self.field.set(index, Cell::OnPath);
        self.visited += usize::from(kind == EventKind::Push);
        self.phase = Phase::Loop { tried: 0 };
        Event::new(kind, self.here, None, self.moves.len() + 1)
    }

    #[inline]
    fn unmark(&mut self) -> Event {
        let left = if self.field.search.keep_dead_ends { Cell::DeadEnd } else { Cell::Forgotten };
        self.field.set(self.field.index(self.here), left);
        self.return_false(EventKind::Pop)
    }

    #[inline]
    fn return_false(&mut self, kind: EventKind) -> Event {
        let depth = self.moves.len();
        let event = Event::new(kind, self.here, self.moves.pop(), depth);
        self.phase = match event.direction {
            Some(direction) => {
                self.here = self.here.step(direction.opposite());
                Phase::Loop { tried: self.tried_after[direction as usize] }
            }
            None => Phase::GiveUp,
        };
        event
    }

    /// Leaves `moves` whole, since by now it is the path.
    fn return_true(&mut self, calls: usize) -> Event {
        let direction = self.moves[..calls - 1].last().copied();
        let event = Event::new(EventKind::Return, self.here, direction, calls - 1);
        self.here = direction.map_or(self.here, |direction| self.here.step(direction.opposite()));
        self.phase = Phase::Unwind { calls: calls - 1 };
        event
    }
}

impl Iterator for Recursive {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        Some(match self.phase {
            Phase::FirstCall => self.call(None),
            Phase::Test => self.test(),
            Phase::Loop { tried } => match self.field.search.order.directions().get(tried) {
                Some(&direction) => self.call(Some(direction)),
                None => self.unmark(),
            },
            Phase::Unwind { calls: 0 } => {
                self.phase = Phase::Done { solved: true };
                Event::new(EventKind::Solved, self.field.maze.goal(), None, 0)
            }
            Phase::Unwind { calls } => self.return_true(calls),
            Phase::GiveUp => {
                self.phase = Phase::Done { solved: false };
                Event::new(EventKind::Unsolvable, self.here, None, 0)
            }
            Phase::Done { .. } => return None,
        })
    }
}
