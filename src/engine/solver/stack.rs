//! Depth-first search with an explicit stack.

use std::mem;

use super::{
    Event, EventKind, Search, Solution,
    field::{Cell, Field},
};
use crate::engine::maze::{Direction, Maze, Position};

/// What the next step will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    PushStart,
    Announce,
    Advance,
    GiveUp,
    Done,
}

#[derive(Clone, Debug)]
pub(super) struct Stack {
    field: Field,
    /// The face number of each entry. Their positions follow from those, so an entry is one byte.
    ///
    /// There is room for the deepest stack from the start. Pages that are never written cost
    /// nothing, and with no call to grow it, a loop over the steps can stay in registers.
    faces: Box<[u8]>,
    depth: usize,
    top: Position,
    /// Where the field keeps the top.
    index: usize,
    visited: usize,
    phase: Phase,
    is_solved: bool,
}

impl Stack {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let field = Field::new(maze, search);
        Self {
            faces: vec![0; maze.area()].into(),
            depth: 0,
            top: field.maze.start(),
            index: field.index(field.maze.start()),
            visited: 0,
            phase: Phase::PushStart,
            is_solved: false,
            field,
        }
    }

    pub fn into_solution(self) -> Solution {
        let moves = self.is_solved.then(|| (0..self.depth).map(|level| self.face(level)).collect());
        Solution { field: self.field, moves, visited: self.visited }
    }

    #[inline(always)]
    fn face(&self, level: usize) -> Direction {
        Direction::ALL[usize::from(self.faces[level] % 8)]
    }

    /// Pushes the first open neighbour of the top, or pops the top if there is none.
    #[inline(always)]
    fn advance(&mut self) -> Event {
        let mut moves = self.field.open_moves(self.index);
        let Some((face, index)) = self.field.take_first(&mut moves, self.index) else {
            return self.pop();
        };
        self.faces[self.depth - 1] = face as u8;
        self.enter(self.top.step(face), index, Some(face))
    }

    /// Moves on to `position`, which is kept at `index`: pushes it, unless it is the goal.
    #[inline(always)]
    fn enter(&mut self, position: Position, index: usize, direction: Option<Direction>) -> Event {
        if index == self.field.goal_index {
            (self.phase, self.is_solved) = (Phase::Done, true);
            return Event::new(EventKind::Solved, position, direction, self.depth);
        }
        self.field.set(index, Cell::OnPath);
        (self.top, self.index) = (position, index);
        self.depth += 1;
        self.visited += 1;
        self.phase = Phase::Announce;
        Event::new(EventKind::Push, position, direction, self.depth)
    }

    #[inline(always)]
    fn pop(&mut self) -> Event {
        let dead_end = self.top;
        self.field.set(self.index, Cell::DeadEnd);
        self.depth -= 1;
        if self.depth == 0 {
            self.phase = Phase::GiveUp;
            return Event::new(EventKind::Pop, dead_end, None, 0);
        }
        let face = self.face(self.depth - 1);
        self.top = dead_end.step(face.opposite());
        self.index = self.field.neighbour(self.index, face.opposite());
        self.phase = Phase::Announce;
        Event::new(EventKind::Pop, dead_end, Some(face), self.depth)
    }
}

impl Iterator for Stack {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        // Two plain tests are quicker than a jump through a table, and settle nearly every step.
        if self.phase == Phase::Announce {
            self.phase = Phase::Advance;
            Some(Event::new(EventKind::Try, self.top, None, self.depth))
        } else if self.phase == Phase::Advance {
            Some(self.advance())
        } else {
            match mem::replace(&mut self.phase, Phase::Done) {
                Phase::PushStart => Some(self.enter(self.top, self.index, None)),
                Phase::GiveUp => Some(Event::new(EventKind::Unsolvable, self.top, None, 0)),
                _ => None,
            }
        }
    }
}
