//! The board of a search that keeps a frontier instead of a stack.

use std::{collections::BTreeSet, iter, mem};

use super::{CellSet, Costs, Entry};
use crate::engine::{
    maze::{Direction, Maze, Position},
    solver::{
        Mode, Search,
        cost::{self, Estimate},
    },
};

/// The best way known to a cell. It is all zeros until there is one, so that the memory for cells
/// that are never reached is never touched.
type Route = (u64, u32, u8);

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    maze: Maze,
    mode: Mode,
    estimate: Estimate,
    /// The waiting cells, by their rank.
    queue: BTreeSet<((u64, i32), Position)>,
    pub cells: CellSet,
    /// For each cell: its cost, the step that enqueued it, and the face number of its last move.
    routes: Vec<Route>,
    /// The routes that better ones have replaced, to put back when stepping back.
    replaced: Vec<Route>,
}

impl Frontier {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self {
            maze: maze.clone(),
            mode: search.mode,
            estimate: Estimate::new(maze.goal(), search.order),
            queue: BTreeSet::new(),
            cells: CellSet::of(maze, []),
            routes: vec![(0, 0, 0); maze.area()],
            replaced: Vec::new(),
        }
    }

    /// Puts a cell that has a route into the frontier, or takes it out.
    pub fn put(&mut self, cell: Position, is_waiting: bool) {
        let (g, step, _) = self.routes[self.maze.index(cell)];
        let key = (self.mode.rank(g, self.estimate.from(cell), step), cell);
        if is_waiting {
            self.queue.insert(key);
        } else {
            self.queue.remove(&key);
        }
        self.cells.put(cell, is_waiting);
    }

    pub fn enqueue(&mut self, cell: Position, direction: Option<Direction>, step: usize) {
        let (g, face) = direction.map_or((0, 0), |direction| {
            let (before, ..) = self.routes[self.maze.index(cell.step(direction.opposite()))];
            (before + self.mode.cost_of(direction), direction as u8)
        });
        self.routes[self.maze.index(cell)] = (g, step as u32, face);
        self.put(cell, true);
    }

    pub fn improve(&mut self, cell: Position, direction: Option<Direction>, step: usize) {
        self.put(cell, false);
        self.replaced.push(mem::take(&mut self.routes[self.maze.index(cell)]));
        self.enqueue(cell, direction, step);
    }

    pub fn undo_improvement(&mut self, cell: Position) {
        self.put(cell, false);
        self.routes[self.maze.index(cell)] = self.replaced.pop().unwrap_or_default();
        self.put(cell, true);
    }

    /// From the goal back to the start.
    pub fn path(&self) -> impl Iterator<Item = Position> + '_ {
        iter::successors(Some(self.maze.goal()), |&cell| {
            let (.., face) = self.routes[self.maze.index(cell)];
            (cell != self.maze.start())
                .then(|| cell.step(Direction::ALL[usize::from(face)].opposite()))
        })
    }

    /// The next cell out comes first.
    pub fn entries(&self, skip: usize) -> impl Iterator<Item = Entry> + '_ {
        self.queue.iter().skip(skip).map(|&(_, position)| {
            let (g, ..) = self.routes[self.maze.index(position)];
            let costs = Costs {
                so_far: cost::in_cells(g),
                to_go: cost::in_cells(self.estimate.from(position)),
            };
            Entry { position, face: None, costs: Some(costs) }
        })
    }
}
