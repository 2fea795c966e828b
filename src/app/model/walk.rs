//! What the maze and the moves allow, whatever the search.

use std::collections::HashSet;

use super::task::Task;
use crate::engine::{Direction, Maze, Position, solve};

pub type Cells = HashSet<Position>;

/// The open cells one legal move from `cell`, in the task's order.
pub fn neighbours(task: Task<'_>, cell: Position) -> Vec<Position> {
    let moves = task.search.order.directions().iter();
    moves
        .filter(|&&direction| !task.search.corner_blocks(task.maze, cell, direction))
        .map(|&direction| cell.step(direction))
        .filter(|&next| task.maze.is_open(next))
        .collect()
}

/// The cells that can be reached from the start through cells for which `within` is true.
pub fn reachable(task: Task<'_>, within: impl Fn(Position) -> bool) -> Vec<Position> {
    let mut cells: Vec<Position> =
        Some(task.maze.start()).into_iter().filter(|&start| within(start)).collect();
    let mut seen: Cells = cells.iter().copied().collect();
    for index in 0.. {
        let Some(&cell) = cells.get(index) else { break };
        cells.extend(
            neighbours(task, cell).into_iter().filter(|&next| within(next) && seen.insert(next)),
        );
    }
    cells
}

/// The index of the first cell of `path` that cannot follow the one before it.
pub fn first_misstep(task: Task<'_>, path: &[Position]) -> Option<usize> {
    let mut seen = Cells::new();
    (0..path.len()).find(|&index| {
        let follows = match index.checked_sub(1) {
            None => path[0] == task.maze.start(),
            Some(before) => {
                path[before] != task.maze.goal()
                    && neighbours(task, path[before]).contains(&path[index])
            }
        };
        !(follows && seen.insert(path[index]))
    })
}

pub fn is_whole_path(task: Task<'_>, path: &[Position]) -> bool {
    path.last() == Some(&task.maze.goal()) && first_misstep(task, path).is_none()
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
    pub is_broken: bool,
}

impl<'a> Exploration<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let entered = Cells::from([task.maze.start()]);
        Self { task, entered, joined: 0, stale: 0, is_broken: false }
    }

    pub fn after(task: Task<'a>, tries: impl IntoIterator<Item = Position>) -> Self {
        let mut explored = Self::new(task);
        for tried in tries {
            explored.follow(tried);
        }
        explored
    }

    pub fn follow(&mut self, tried: Position) {
        self.is_broken = self.is_broken || !self.is_within_reach(tried);
        if !self.is_broken {
            let is_new = self.task.maze.is_open(tried) && self.entered.insert(tried);
            self.stale = if is_new { 0 } else { self.stale + 1 };
            self.joined += 1;
        }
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

pub fn is_on_edge(maze: &Maze, cell: Position) -> bool {
    Direction::ALL.iter().any(|&way| !maze.contains(cell.step(way)))
}

pub fn open_cells(maze: &Maze) -> impl Iterator<Item = Position> {
    let cells = (0..maze.area()).map(|index| Position::of_index(index, maze.cols()));
    cells.filter(|&cell| maze.is_open(cell))
}

/// The path that the task's search finds. It is empty if there is none.
pub fn right_path(task: Task<'_>) -> Vec<Position> {
    solve(task.maze, task.search).path().collect()
}
