//! Where a search went, in the words of the engine's events. For a walk that is read from printed
//! tries, a step is a line of the output.

use std::{cmp::Reverse, num::NonZeroU32};

use indexmap::IndexSet;

use crate::engine::{Direction, EventKind, Order, Position};

#[derive(Clone, Debug, Default)]
pub struct Walk {
    pub events: Vec<WalkEvent>,
    /// Each time that it stands on a cell anew.
    pub visits: Vec<Visit>,
    /// For each direction, by face number: how often it was looked in, and the step of the first time.
    pub looks: [(usize, u32); 8],
    /// How often each direction was looked in before each other one, from the same cell.
    pub precedence: [[u32; 8]; 8],
}

#[derive(Clone, Copy, Debug)]
pub struct WalkEvent {
    pub step: u32,
    pub kind: EventKind,
    pub cell: Position,
    /// The cell that it was reached or looked at from.
    pub from: Option<Position>,
    /// The visit that the search stands at afterwards.
    pub standing: Option<VisitId>,
    /// Whether the program marks the cell.
    pub is_mark: bool,
}

/// A place among the visits. It is never zero, so that millions of events can do without a tag.
#[derive(Clone, Copy, Debug)]
pub struct VisitId(NonZeroU32);

impl From<u32> for VisitId {
    fn from(place: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(place))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub cell: Position,
    pub from: Option<Position>,
    /// The visit that it was reached from, as a place among the visits.
    pub parent: Option<u32>,
    /// The step that decides to go there: the call, or the push.
    pub chosen: u32,
    pub step: u32,
    /// In a recorded recursion, the call that stands on the cell.
    pub call: Option<u32>,
    /// Whether it looks or goes on from there.
    pub is_expanded: bool,
    /// Whether it had been there before.
    pub is_repeat: bool,
}

impl Walk {
    /// Where the search stands after one of its events.
    pub fn walker_after(&self, event: &WalkEvent) -> Option<Position> {
        Some(self.visits[event.standing?.0.get() as usize - 1].cell)
    }

    /// The cells of the events of one kind, in order.
    pub fn cells_of(&self, kind: EventKind) -> impl DoubleEndedIterator<Item = Position> {
        self.events.iter().filter(move |event| event.kind == kind).map(|event| event.cell)
    }

    /// The cells that it visits, in order and each once.
    pub fn first_visits(&self) -> impl Iterator<Item = Position> {
        self.visits.iter().filter(|visit| !visit.is_repeat).map(|visit| visit.cell)
    }

    pub fn has_looked(&self, direction: Direction) -> bool {
        self.looks[direction as usize].0 > 0
    }

    /// The directions that it looks in, in its order. A stray look at a diagonal does not count.
    pub fn directions(&self) -> Vec<Direction> {
        let most = self.looks.iter().map(|&(count, _)| count).max().unwrap_or(0);
        let is_used = |&way: &Direction| {
            self.has_looked(way) && (!way.is_diagonal() || 5 * self.looks[way as usize].0 >= most)
        };
        let mut directions: Vec<Direction> = Direction::ALL.into_iter().filter(is_used).collect();
        let precedes =
            |one: usize, other: usize| self.precedence[one][other] > self.precedence[other][one];
        directions.sort_by_key(|&way| {
            (
                Reverse((0..8).filter(|&other| precedes(way as usize, other)).count()),
                self.looks[way as usize].1,
            )
        });
        directions
    }

    /// Its own directions, and then the rest of the four or the eight.
    pub fn order(&self, is_reversed: bool) -> Order {
        let mut directions = self.directions();
        if is_reversed {
            directions.reverse();
        }
        let all =
            if directions.iter().any(|way| way.is_diagonal()) { Order::EIGHT } else { Order::FOUR };
        let missing: Vec<Direction> =
            all.directions().iter().copied().filter(|way| !directions.contains(way)).collect();
        Order::new(&[directions, missing].concat()).unwrap_or(all)
    }

    /// The cells that it moves to, in order and each once. `real` resolves negative indices.
    pub fn cells_moved_to(&self, real: impl Fn(Position) -> Position) -> Vec<Position> {
        let moves = self
            .events
            .iter()
            .filter(|event| matches!(event.kind, EventKind::Push | EventKind::Return));
        moves.map(|event| real(event.cell)).collect::<IndexSet<Position>>().into_iter().collect()
    }

    /// Once a search has found its goal, leaving a cell is no backtrack: the path stays.
    pub fn keep_path(&mut self) {
        let last_move = self.visits.last().map_or(0, |visit| visit.step);
        let ending = self.events.iter_mut().rev().take_while(|event| event.step >= last_move);
        ending
            .filter(|event| event.kind == EventKind::Pop)
            .for_each(|event| event.kind = EventKind::Return);
    }
}
