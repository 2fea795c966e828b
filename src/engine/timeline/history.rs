//! The events so far, at one byte each, and four more for each cell taken from a frontier.
//!
//! A byte holds an operation and a direction. Positions and depths are not stored: a [`Cursor`]
//! works them out as it moves, in either direction.

use std::collections::TryReserveError;

use super::{
    growth::reserve_sparingly,
    operation::{Motion, Operation, unpack},
};
use crate::engine::{
    maze::{Direction, Maze, Position},
    solver::Event,
};

/// A place between two events.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    /// How many events lie behind.
    pub step: usize,
    pub depth: usize,
    /// The top of the stack, or the cell last taken from the frontier, or else the start.
    top: Position,
    /// How many jumps lie behind.
    jumps: usize,
}

impl Cursor {
    pub fn at_start(start: Position) -> Self {
        Self { step: 0, depth: 0, top: start, jumps: 0 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct History {
    bytes: Vec<u8>,
    /// The cells taken from a frontier: each a row, above `col_bits` bits for the column.
    jumps: Vec<u32>,
    col_bits: u32,
    /// The depth after the latest event.
    depth: usize,
    ending: Option<Event>,
}

impl History {
    pub fn new(maze: &Maze) -> Self {
        let col_bits = maze.cols().next_power_of_two().ilog2();
        Self { bytes: Vec::new(), jumps: Vec::new(), col_bits, depth: 0, ending: None }
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    #[expect(clippy::inline_always, reason = "inside a solver's step, the event's kind is known")]
    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        let operation = Operation::of(event.kind, self.depth, event.depth);
        if operation == Operation::Dequeue {
            let Position { row, col } = event.position;
            self.jumps.push((row << self.col_bits | col) as u32);
        } else if operation == Operation::End {
            self.ending = Some(event);
        }
        self.depth = event.depth;
        self.bytes.push(operation.pack(event.direction));
    }

    /// Makes room for `steps` more events, so that recording them doubles no list.
    pub fn reserve(&mut self, steps: usize) -> Result<(), TryReserveError> {
        reserve_sparingly(&mut self.bytes, steps)?;
        reserve_sparingly(&mut self.jumps, steps)
    }

    #[inline]
    fn jump(&self, number: usize) -> Position {
        let cell = self.jumps[number].cast_signed();
        Position::new(cell >> self.col_bits, cell & ((1 << self.col_bits) - 1))
    }

    /// The event after `cursor`, which moves past it.
    #[inline]
    pub fn next(&self, cursor: &mut Cursor) -> Option<Event> {
        let (kind, motion, direction) = unpack(*self.bytes.get(cursor.step)?);
        cursor.step += 1;
        let mut position = cursor.top;
        match motion {
            Motion::Stay => {}
            Motion::Descend => {
                position = moved(position, direction);
                cursor.top = position;
                cursor.depth += 1;
            }
            Motion::Ascend => {
                cursor.top = moved(position, direction.map(Direction::opposite));
                cursor.depth -= 1;
            }
            Motion::Jump => {
                position = self.jump(cursor.jumps);
                cursor.top = position;
                cursor.jumps += 1;
                cursor.depth -= 1;
            }
            Motion::Beside(added) => {
                position = moved(position, direction);
                cursor.depth += usize::from(added);
            }
            Motion::End => return self.ending,
        }
        Some(Event::new(kind, position, direction, cursor.depth))
    }

    /// The event before `cursor`, which moves back over it.
    #[inline]
    pub fn previous(&self, cursor: &mut Cursor) -> Option<Event> {
        cursor.step = cursor.step.checked_sub(1)?;
        let (kind, motion, direction) = unpack(self.bytes[cursor.step]);
        let (mut position, depth) = (cursor.top, cursor.depth);
        match motion {
            Motion::Stay => {}
            Motion::Descend => {
                cursor.top = moved(position, direction.map(Direction::opposite));
                cursor.depth -= 1;
            }
            Motion::Ascend => {
                position = moved(position, direction);
                cursor.top = position;
                cursor.depth += 1;
            }
            Motion::Jump => {
                // The first jump is to the start, which is also where the cursor was before it.
                let top = self.jump(cursor.jumps.saturating_sub(2));
                *cursor = Cursor { top, jumps: cursor.jumps - 1, depth: depth + 1, ..*cursor };
            }
            Motion::Beside(added) => {
                position = moved(position, direction);
                cursor.depth -= usize::from(added);
            }
            Motion::End => return self.ending,
        }
        Some(Event::new(kind, position, direction, depth))
    }
}

#[inline]
fn moved(position: Position, direction: Option<Direction>) -> Position {
    direction.map_or(position, |direction| position.step(direction))
}
