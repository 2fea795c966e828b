//! Breadth-first search, which finds the path with the fewest moves.

use std::collections::VecDeque;

use super::{
    Event, EventKind, Search, Solution,
    field::{Cell, Field, Moves},
    phase::FrontierPhase as Phase,
};
use crate::engine::maze::{Maze, Position};

#[derive(Clone, Debug)]
pub(super) struct Bfs {
    field: Field,
    queue: VecDeque<Position>,
    /// The cell last taken from the queue, where the field keeps it, and its moves yet to be made.
    here: Position,
    index: usize,
    moves: Moves,
    visited: usize,
    phase: Phase,
}

impl Bfs {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let field = Field::new(maze, search);
        let (here, index) = (field.maze.start(), field.index(field.maze.start()));
        Self {
            field,
            queue: VecDeque::new(),
            here,
            index,
            moves: Moves::default(),
            visited: 0,
            phase: Phase::EnqueueStart,
        }
    }

    pub fn into_solution(self) -> Solution {
        Solution::traced_back(self.field, self.visited)
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event {
        let Some(cell) = self.queue.pop_front() else {
            self.phase = Phase::Done;
            return Event::new(EventKind::Unsolvable, self.field.maze.start(), None, 0);
        };
        (self.here, self.index) = (cell, self.field.index(cell));
        if self.index == self.field.goal_index {
            self.phase = Phase::AtGoal;
        } else {
            self.moves = self.field.open_moves(self.index);
        }
        Event::new(EventKind::Try, cell, None, self.queue.len())
    }
}

impl Iterator for Bfs {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let next_move = self.field.take_first(&mut self.moves, self.index);
        let (cell, index, direction) = match (next_move, self.phase) {
            (Some((direction, index)), _) => (self.here.step(direction), index, Some(direction)),
            (None, Phase::Search) => return Some(self.dequeue()),
            (None, Phase::EnqueueStart) => {
                self.phase = Phase::Search;
                (self.here, self.index, None)
            }
            (None, Phase::AtGoal) => {
                self.phase = Phase::Done;
                return Some(Event::new(EventKind::Solved, self.here, None, self.queue.len()));
            }
            (None, Phase::Done) => return None,
        };
        self.field.set(index, direction.map_or(Cell::OnPath, Cell::Reached));
        self.queue.push_back(cell);
        self.visited += 1;
        Some(Event::new(EventKind::Enqueue, cell, direction, self.queue.len()))
    }
}
