//! Whether a maze has a path, and if not, whether all 8 moves would find one.

use super::{sliced::Job, solving::Solving};
use crate::engine::{Maze, Mode, Order, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Solvable,
    OnlyWithAllMoves,
    NoPath,
}

#[derive(Debug)]
pub struct Solvability {
    maze: Maze,
    search: Search,
    /// The searches under way. There are none once the answer is known.
    searches: Vec<Solving>,
    /// The answer, or until then what it will be if they find a path.
    reach: Reach,
}

impl Solvability {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let searches = vec![Solving::new(maze, Search { mode: Mode::Stack, ..search })];
        Self { maze: maze.clone(), search, searches, reach: Reach::Solvable }
    }

    /// For a search that is known to find no path. It searches with 8 moves from both ends in turn,
    /// so that an end that is walled in gives the answer at once. Each of the 8 can be reversed.
    pub fn after_failure(maze: &Maze, search: Search) -> Self {
        let (maze, mut reversed) = (maze.clone(), maze.clone());
        let has_all = search.order.directions().len() == Order::EIGHT.directions().len();
        if has_all || reversed.set_ends(maze.goal(), maze.start()).is_err() {
            return Self { maze, search, searches: Vec::new(), reach: Reach::NoPath };
        }
        let wider = Search { mode: Mode::Stack, order: Order::EIGHT, ..search };
        let searches = vec![Solving::new(&maze, wider), Solving::new(&reversed, wider)];
        Self { maze, search, searches, reach: Reach::OnlyWithAllMoves }
    }

    pub fn reach(&self) -> Option<Reach> {
        self.is_done().then_some(self.reach)
    }

    pub fn has_diagonals(&self) -> bool {
        self.search.order.has_diagonals()
    }
}

impl Job for Solvability {
    fn is_done(&self) -> bool {
        self.searches.is_empty()
    }

    fn work(&mut self) {
        let fails = |solving: &mut Solving| solving.finishes().then(|| solving.has_failed());
        match (self.searches.iter_mut().find_map(fails), self.reach) {
            (None, _) => {}
            (Some(false), _) => self.searches.clear(),
            (Some(true), Reach::Solvable) => *self = Self::after_failure(&self.maze, self.search),
            (Some(true), _) => (self.searches, self.reach) = (Vec::new(), Reach::NoPath),
        }
    }
}
