//! What the maze and the moves allow, whatever the search.

use std::collections::HashSet;

use itertools::Itertools;

use super::task::Task;
use crate::engine::{Direction, Maze, Order, Position, solve};

pub type Cells = HashSet<Position>;

impl Task<'_> {
    /// The open cells one legal move from `cell`, in the task's order.
    pub fn neighbours(self, cell: Position) -> Vec<Position> {
        let moves = self.search.order.directions().iter();
        moves
            .filter(|&&direction| !self.search.corner_blocks(self.maze, cell, direction))
            .map(|&direction| cell.step(direction))
            .filter(|&next| self.maze.is_open(next))
            .collect()
    }

    /// The cells that can be reached from the start through cells for which `within` is true.
    pub fn reachable(self, within: impl Fn(Position) -> bool) -> Cells {
        let (mut reached, mut waiting) = (Cells::new(), vec![self.maze.start()]);
        while let Some(cell) = waiting.pop() {
            if within(cell) && reached.insert(cell) {
                waiting.extend(self.neighbours(cell));
            }
        }
        reached
    }

    /// The index of the first cell of `path` that cannot follow the one before it.
    pub fn first_misstep(self, path: &[Position]) -> Option<usize> {
        let mut seen = Cells::new();
        path.iter().enumerate().position(|(index, &cell)| {
            let follows = match path[..index] {
                [] => cell == self.maze.start(),
                [.., last] => last != self.maze.goal() && self.neighbours(last).contains(&cell),
            };
            !(follows && seen.insert(cell))
        })
    }

    pub fn is_whole_path(self, path: &[Position]) -> bool {
        path.last() == Some(&self.maze.goal()) && self.first_misstep(path).is_none()
    }

    /// The path that the task's search finds. It is empty if there is none.
    pub fn right_path(self) -> Vec<Position> {
        solve(self.maze, self.search).path().collect()
    }

    pub fn is_end(self, cell: Position) -> bool {
        cell == self.maze.start() || cell == self.maze.goal()
    }

    /// Whether all the tries keep the rule that an [`Exploration`] checks.
    pub(crate) fn joins_up(self, tries: &[Position]) -> bool {
        let mut explored = Exploration::new(self);
        tries.iter().all(|&tried| explored.follow(tried))
    }
}

/// Checks tries against the one rule that every search keeps: a try is at the start, or one move
/// away from an open cell that was tried before.
#[derive(Debug)]
pub struct Exploration<'a> {
    task: Task<'a>,
    pub entered: Cells,
    /// How many tries kept the rule, and how many of the last of those found no new cell.
    pub joined: usize,
    pub stale: usize,
    is_broken: bool,
}

impl<'a> Exploration<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let entered = Cells::from([task.maze.start()]);
        Self { task, entered, joined: 0, stale: 0, is_broken: false }
    }

    /// Takes the next try, and tells whether the rule has held so far.
    pub fn follow(&mut self, tried: Position) -> bool {
        self.is_broken = self.is_broken || !self.is_within_reach(tried);
        if !self.is_broken {
            let is_new = self.task.maze.is_open(tried) && self.entered.insert(tried);
            self.stale = if is_new { 0 } else { self.stale + 1 };
            self.joined += 1;
        }
        !self.is_broken
    }

    /// Whether it has tried more cells without finding a new one than a full retreat would need.
    pub fn goes_round(&self) -> bool {
        self.stale > 20 * self.entered.len()
    }

    /// A search may stop as soon as it sees the goal.
    pub fn has_seen_goal(&self) -> bool {
        self.is_within_reach(self.task.maze.goal())
    }

    fn is_within_reach(&self, cell: Position) -> bool {
        let mut moves = self.task.search.order.directions().iter();
        self.entered.contains(&cell)
            || moves.any(|way| self.entered.contains(&cell.step(way.opposite())))
    }
}

/// The orders in which a program may try these moves: all 24 for four, and the rotations for more.
pub fn usual_orders(order: Order) -> impl Iterator<Item = Order> {
    let moves = order.directions().to_vec();
    let orders: Vec<Vec<_>> = if moves.len() <= 4 {
        moves.iter().copied().permutations(moves.len()).collect()
    } else {
        let turned = |by: usize| [&moves[by..], &moves[..by]].concat();
        (0..moves.len())
            .map(turned)
            .flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
            .collect()
    };
    orders.into_iter().filter_map(|directions| Order::new(&directions).ok())
}

pub fn is_on_edge(maze: &Maze, cell: Position) -> bool {
    Direction::ALL.iter().any(|&way| !maze.contains(cell.step(way)))
}

pub fn open_cells(maze: &Maze) -> impl Iterator<Item = Position> {
    let cells = (0..maze.area()).map(|index| Position::of_index(index, maze.cols()));
    cells.filter(|&cell| maze.is_open(cell))
}
