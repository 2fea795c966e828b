//! An event as one byte: an operation and a direction.

use crate::engine::{
    listed::listed,
    maze::Direction,
    solver::{EventKind, Obstacle},
};

/// How an event moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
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

listed! {
    /// An event's kind together with its motion.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) enum Operation {
        Announce,
        Call,
        Dequeue,
        Mark,
        Push,
        MarkAgain,
        Pop,
        Return,
        OffGrid,
        Wall,
        Corner,
        OnPath,
        Visited,
        Enqueue,
        EnqueueAgain,
        End,
    }

    const ALL;
}

/// Each direction by its face number, and then none.
const WAYS: usize = Direction::ALL.len() + 1;

impl Operation {
    /// An event of this kind, which takes the depth from `before` to `after`.
    #[inline]
    pub fn of(kind: EventKind, before: usize, after: usize) -> Self {
        match kind {
            EventKind::Try if after < before => Self::Dequeue,
            EventKind::Try if after > before => Self::Call,
            EventKind::Try => Self::Announce,
            EventKind::Push if after > before => Self::Push,
            EventKind::Push => Self::Mark,
            EventKind::PushAgain => Self::MarkAgain,
            EventKind::Pop => Self::Pop,
            EventKind::Return => Self::Return,
            EventKind::Blocked(obstacle) => BLOCKED[obstacle as usize],
            EventKind::Enqueue => Self::Enqueue,
            EventKind::EnqueueAgain => Self::EnqueueAgain,
            EventKind::Solved | EventKind::Unsolvable => Self::End,
        }
    }

    const fn meaning(self) -> (EventKind, Motion) {
        match self {
            Self::Announce => (EventKind::Try, Motion::Stay),
            Self::Call => (EventKind::Try, Motion::Descend),
            Self::Dequeue => (EventKind::Try, Motion::Jump),
            Self::Mark => (EventKind::Push, Motion::Stay),
            Self::Push => (EventKind::Push, Motion::Descend),
            Self::MarkAgain => (EventKind::PushAgain, Motion::Stay),
            Self::Pop => (EventKind::Pop, Motion::Ascend),
            Self::Return => (EventKind::Return, Motion::Ascend),
            Self::OffGrid => (EventKind::Blocked(Obstacle::OffGrid), Motion::Ascend),
            Self::Wall => (EventKind::Blocked(Obstacle::Wall), Motion::Ascend),
            Self::Corner => (EventKind::Blocked(Obstacle::Corner), Motion::Ascend),
            Self::OnPath => (EventKind::Blocked(Obstacle::OnPath), Motion::Ascend),
            Self::Visited => (EventKind::Blocked(Obstacle::Visited), Motion::Ascend),
            Self::Enqueue => (EventKind::Enqueue, Motion::Beside(1)),
            Self::EnqueueAgain => (EventKind::EnqueueAgain, Motion::Beside(0)),
            Self::End => (EventKind::Solved, Motion::End),
        }
    }

    #[inline]
    pub fn pack(self, direction: Option<Direction>) -> u8 {
        (self as usize * WAYS + direction.map_or(WAYS - 1, |way| way as usize)) as u8
    }
}

/// A table, because a branch on the obstacle is one that a processor cannot predict.
const BLOCKED: [Operation; Obstacle::ALL.len()] =
    [Operation::OffGrid, Operation::Wall, Operation::Corner, Operation::OnPath, Operation::Visited];

/// What each byte stands for. It fails to compile once the operations outgrow a byte.
static MEANINGS: [(EventKind, Motion, Option<Direction>); 256] = {
    let mut table = [(EventKind::Solved, Motion::End, None); 256];
    let mut byte = 0;
    while byte < Operation::ALL.len() * WAYS {
        let ((kind, motion), way) = (Operation::ALL[byte / WAYS].meaning(), byte % WAYS);
        table[byte] = (kind, motion, if way < WAYS - 1 { Some(Direction::ALL[way]) } else { None });
        byte += 1;
    }
    table
};

#[inline]
pub(super) fn unpack(byte: u8) -> (EventKind, Motion, Option<Direction>) {
    MEANINGS[usize::from(byte)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_operation_and_direction_comes_back() {
        for &operation in Operation::ALL {
            for direction in Direction::ALL.map(Some).into_iter().chain([None]) {
                let (kind, motion, unpacked) = unpack(operation.pack(direction));
                let depth = match motion {
                    Motion::Ascend | Motion::Jump => 0,
                    Motion::Stay | Motion::End => 1,
                    Motion::Descend => 2,
                    Motion::Beside(added) => 1 + usize::from(added),
                };
                assert_eq!((Operation::of(kind, 1, depth), unpacked), (operation, direction));
            }
        }
    }

    #[test]
    fn every_obstacle_comes_back() {
        for kind in Obstacle::ALL.iter().copied().map(EventKind::Blocked) {
            assert_eq!(unpack(Operation::of(kind, 1, 0).pack(None)).0, kind);
        }
    }
}
