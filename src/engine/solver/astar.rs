//! A*, which finds the path with the shortest distance.

use super::{
    Event, EventKind, Search, Solution,
    cost::{self, Estimate},
    field::{Cell, Field, Moves},
    open_set::{OpenSet, Waiting},
    phase::FrontierPhase as Phase,
};
use crate::engine::maze::{Direction, Maze, Position};

/// How many routes are improved between two looks at the old entries that they leave.
const SHEDDING_INTERVAL: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct AStar {
    field: Field,
    estimate: Estimate,
    /// It still holds the old entry of a cell that has got a better cost, which `waiting` leaves out.
    open: OpenSet,
    waiting: usize,
    improvements: usize,
    /// The low 32 bits of each waiting cell's g. A rival route differs from it by less than the open
    /// set's window, so the sign of their wrapped difference is right.
    best: Box<[u32]>,
    /// The cell last taken out, its g, where the field keeps it, and its moves yet to be made.
    here: Position,
    g: u32,
    index: usize,
    moves: Moves,
    visited: usize,
    phase: Phase,
}

impl AStar {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let field = Field::new(maze, search);
        let estimate = Estimate::new(maze.goal(), search.order);
        Self {
            estimate,
            open: OpenSet::new(estimate.from(field.maze.start()) as u32),
            waiting: 0,
            improvements: 0,
            best: vec![0; field.len()].into(),
            here: field.maze.start(),
            g: 0,
            index: field.index(field.maze.start()),
            moves: Moves::default(),
            visited: 0,
            phase: Phase::EnqueueStart,
            field,
        }
    }

    pub fn into_solution(self) -> Solution {
        Solution::traced_back(self.field, self.visited)
    }

    /// Drops the old entries of cells that are done with, once they are most of the open set. On
    /// open ground there can be one for every cell.
    #[cold]
    fn shed_old_entries(&mut self) {
        self.improvements = 0;
        if self.open.len() > 2 * Direction::ALL.len() * self.waiting {
            let field = &self.field;
            self.open.retain(|entry| field.get(field.index(entry.cell)) == Cell::Waiting);
        }
    }

    #[inline(always)]
    fn g_after(&self, direction: Direction) -> u32 {
        self.g.wrapping_add(cost::of_move(direction) as u32)
    }

    #[inline(always)]
    fn enqueue(&mut self, cell: Position, index: usize, direction: Option<Direction>) -> Event {
        let is_new = self.field.get(index) == Cell::Open;
        let g = direction.map_or(0, |direction| self.g_after(direction));
        self.field.set(index, Cell::Waiting);
        self.best[index] = g;
        let f = g.wrapping_add(self.estimate.from(cell) as u32);
        self.open.push(Waiting { f, cell, direction });
        self.waiting += usize::from(is_new);
        self.visited += usize::from(is_new);
        self.improvements += usize::from(!is_new);
        if self.improvements == SHEDDING_INTERVAL {
            self.shed_old_entries();
        }
        let kind = if is_new { EventKind::Enqueue } else { EventKind::EnqueueAgain };
        Event::new(kind, cell, direction, self.waiting)
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event {
        loop {
            let Some(entry) = self.open.pop() else {
                self.phase = Phase::Done;
                return Event::new(EventKind::Unsolvable, self.field.maze.start(), None, 0);
            };
            (self.here, self.index) = (entry.cell, self.field.index(entry.cell));
            // The estimate never drops by more than a move costs, so the first way out is the best.
            if self.field.get(self.index) == Cell::Waiting {
                self.field.set(self.index, entry.direction.map_or(Cell::OnPath, Cell::Reached));
                break;
            }
        }
        self.waiting -= 1;
        self.g = self.best[self.index];
        if self.index == self.field.goal_index {
            self.phase = Phase::AtGoal;
        } else {
            self.moves = self.field.moves_where(self.index, |direction, next, cell| {
                let is_better =
                    self.best[next].wrapping_sub(self.g_after(direction)).cast_signed() > 0;
                cell == Cell::Open || (cell == Cell::Waiting && is_better)
            });
        }
        Event::new(EventKind::Try, self.here, None, self.waiting)
    }
}

impl Iterator for AStar {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        Some(match (self.field.take_first(&mut self.moves, self.index), self.phase) {
            (Some((direction, index)), _) => {
                self.enqueue(self.here.step(direction), index, Some(direction))
            }
            (None, Phase::Search) => self.dequeue(),
            (None, Phase::EnqueueStart) => {
                self.phase = Phase::Search;
                self.enqueue(self.here, self.index, None)
            }
            (None, Phase::AtGoal) => {
                self.phase = Phase::Done;
                Event::new(EventKind::Solved, self.here, None, self.waiting)
            }
            (None, Phase::Done) => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Mode, Order};

    #[test]
    fn old_entries_do_not_pile_up_on_open_ground() {
        // The goal is walled in, and many routes to it tie, so their old entries wait for long.
        let mut rows = vec![".".repeat(1000); 500];
        rows[0].replace_range(..1, ">");
        rows[498].replace_range(998.., "##");
        rows[499].replace_range(998.., "#<");
        let maze = rows.join("\n").parse().unwrap();
        let mut machine = AStar::new(&maze, Search::new(Mode::AStar, Order::EIGHT));
        let mut most = 0;
        while machine.nth(1000).is_some() {
            most = most.max(machine.open.len());
        }
        assert!(most < 60_000, "{most}");
    }
}
