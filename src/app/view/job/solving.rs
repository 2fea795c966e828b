//! A search made out of sight, for its result alone.

use super::sliced::{Job, SLICE};
use crate::engine::{CellSet, Maze, Search, Solver};

#[derive(Debug)]
pub struct Solving {
    maze: Maze,
    solver: Option<Solver>,
    path: Option<FoundPath>,
}

/// The little that is kept of a solution, since a whole one is as large as its maze.
#[derive(Debug)]
pub struct FoundPath {
    pub cells: CellSet,
    pub len: usize,
    pub distance: f64,
}

impl Solving {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self { maze: maze.clone(), solver: Some(Solver::new(maze, search)), path: None }
    }

    /// The path, once the job is done and if it found one.
    pub fn path(&self) -> Option<&FoundPath> {
        self.path.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.is_done() && self.path.is_none()
    }
}

impl Job for Solving {
    fn is_done(&self) -> bool {
        self.solver.is_none()
    }

    fn work(&mut self) {
        if let Some(finished) = self.solver.take_if(|solver| solver.nth(SLICE).is_none()) {
            let solution = finished.finish();
            self.path = solution.distance().map(|distance| FoundPath {
                cells: CellSet::of(&self.maze, solution.path()),
                len: solution.path().len(),
                distance,
            });
        }
    }
}
