//! A search made out of sight, a slice at a time, for its result alone.

use crate::engine::{Maze, Search, Solution, Solver};

/// With no board to keep, a slice can be longer than a timeline's.
const SLICE: usize = 100_000;

#[derive(Debug)]
pub struct Probe {
    solver: Option<Solver>,
    solution: Option<Solution>,
}

impl Probe {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self { solver: Some(Solver::new(maze, search)), solution: None }
    }

    pub fn work(&mut self) {
        if let Some(finished) = self.solver.take_if(|solver| solver.nth(SLICE).is_none()) {
            self.solution = Some(finished.finish());
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }
}
