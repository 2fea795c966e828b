//! Depth-first search with an explicit stack.

use super::{
    Event, EventKind, Search, Solution,
    field::{Cell, Field},
};
use crate::maze::{Direction, Maze, Position};

/// What the next step will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    PushStart,
    Announce,
    Advance,
    GiveUp,
    Done { solved: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Stack {
    field: Field,
    top: Position,
    /// The face of every entry below the top. Their positions follow, so an entry takes one byte.
    faces: Vec<Direction>,
    visited: usize,
    phase: Phase,
}

impl Stack {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let field = Field::new(maze, search);
        Self { top: field.start, field, faces: Vec::new(), visited: 0, phase: Phase::PushStart }
    }

    pub fn into_solution(self) -> Solution {
        let solved = self.phase == Phase::Done { solved: true };
        Solution::new(self.field, solved.then_some(self.faces), self.visited)
    }

    /// Moves on to `position`: pushes it, unless it is the goal.
    #[inline]
    fn enter(&mut self, position: Position, direction: Option<Direction>) -> Event {
        if position == self.field.goal {
            self.phase = Phase::Done { solved: true };
            return Event::new(EventKind::Solved, position, direction, self.faces.len());
        }
        self.field.set(self.field.index(position), Cell::OnPath);
        self.top = position;
        self.visited += 1;
        self.phase = Phase::Announce;
        Event::new(EventKind::Push, position, direction, self.faces.len() + 1)
    }

    #[inline]
    fn pop(&mut self) -> Event {
        let (dead_end, depth) = (self.top, self.faces.len());
        self.field.set(self.field.index(dead_end), Cell::DeadEnd);
        let face = self.faces.pop();
        match face {
            Some(face) => {
                self.top = dead_end.step(face.opposite());
                self.phase = Phase::Announce;
            }
            None => self.phase = Phase::GiveUp,
        }
        Event::new(EventKind::Pop, dead_end, face, depth)
    }
}

impl Iterator for Stack {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        Some(match self.phase {
            Phase::PushStart => self.enter(self.top, None),
            Phase::Announce => {
                self.phase = Phase::Advance;
                Event::new(EventKind::Try, self.top, None, self.faces.len() + 1)
            }
            Phase::Advance => match self.field.first_open(self.field.index(self.top)) {
                Some(face) => {
                    self.faces.push(face);
                    self.enter(self.top.step(face), Some(face))
                }
                None => self.pop(),
            },
            Phase::GiveUp => {
                self.phase = Phase::Done { solved: false };
                Event::new(EventKind::Unsolvable, self.top, None, 0)
            }
            Phase::Done { .. } => return None,
        })
    }
}
