//! The events so far, at one byte each, and a position for each cell taken from a frontier.
//!
//! A byte holds an operation and a direction. Positions and depths are not stored: a [`Cursor`]
//! works them out as it moves, in either direction.

use crate::engine::{
    maze::{Direction, Position},
    solver::{Event, EventKind, Obstacle},
};

/// How an event moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    /// It happens at the top of the stack.
    Stay,
    /// It adds a top, one move away.
    Descend,
    /// It removes the top.
    Ascend,
    /// It takes a cell from anywhere in the frontier, so that cell has to be stored.
    Jump,
    /// It happens one move from the cell last taken, and adds this many to the frontier.
    Beside(u8),
    /// It is the last event, which is kept whole.
    End,
}

/// What the upper four bits of a byte stand for.
const OPERATIONS: [(EventKind, Motion); 16] = [
    (EventKind::Try, Motion::Stay),
    (EventKind::Try, Motion::Descend),
    (EventKind::Push, Motion::Stay),
    (EventKind::Push, Motion::Descend),
    (EventKind::PushAgain, Motion::Stay),
    (EventKind::Pop, Motion::Ascend),
    (EventKind::Return, Motion::Ascend),
    (EventKind::Blocked(Obstacle::OffGrid), Motion::Ascend),
    (EventKind::Blocked(Obstacle::Wall), Motion::Ascend),
    (EventKind::Blocked(Obstacle::Corner), Motion::Ascend),
    (EventKind::Blocked(Obstacle::OnPath), Motion::Ascend),
    (EventKind::Blocked(Obstacle::Visited), Motion::Ascend),
    (EventKind::Solved, Motion::End),
    (EventKind::Try, Motion::Jump),
    (EventKind::Enqueue, Motion::Beside(1)),
    (EventKind::EnqueueAgain, Motion::Beside(0)),
];
const NO_DIRECTION: u8 = 8;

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

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    bytes: Vec<u8>,
    jumps: Vec<Position>,
    /// The depth after the latest event.
    depth: usize,
    ending: Option<Event>,
}

impl History {
    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    #[inline]
    pub fn record(&mut self, event: Event) {
        let deeper = u8::from(event.depth > self.depth);
        let operation = match event.kind {
            EventKind::Try if event.depth < self.depth => {
                self.jumps.push(event.position);
                13
            }
            EventKind::Enqueue => 14,
            EventKind::EnqueueAgain => 15,
            EventKind::Try => deeper,
            EventKind::Push => 2 + deeper,
            EventKind::PushAgain => 4,
            EventKind::Pop => 5,
            EventKind::Return => 6,
            EventKind::Blocked(obstacle) => 7 + obstacle as u8,
            EventKind::Solved | EventKind::Unsolvable => {
                self.ending = Some(event);
                12
            }
        };
        self.depth = event.depth;
        self.bytes.push(operation << 4 | event.direction.map_or(NO_DIRECTION, |way| way as u8));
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
                position = self.jumps[cursor.jumps];
                *cursor = Cursor {
                    top: position,
                    jumps: cursor.jumps + 1,
                    depth: cursor.depth - 1,
                    ..*cursor
                };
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
                let top = self.jumps[cursor.jumps.saturating_sub(2)];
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
fn unpack(byte: u8) -> (EventKind, Motion, Option<Direction>) {
    let (kind, motion) = OPERATIONS[usize::from(byte >> 4)];
    (kind, motion, Direction::ALL.get(usize::from(byte & 0xF)).copied())
}

#[inline]
fn moved(position: Position, direction: Option<Direction>) -> Position {
    direction.map_or(position, |direction| position.step(direction))
}
