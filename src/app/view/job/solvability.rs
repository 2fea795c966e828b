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
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    OwnMoves(Box<Solving>),
    /// Searches with 8 moves from both ends in turn, so that an end that is walled in gives the
    /// answer at once. This works because each of the 8 moves can be reversed.
    AllMoves(Box<[Solving; 2]>),
    Done(Reach),
}

impl Solvability {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let search = Search { mode: Mode::Stack, ..search };
        Self {
            maze: maze.clone(),
            search,
            stage: Stage::OwnMoves(Solving::new(maze, search).into()),
        }
    }

    /// For a search that is known to find no path.
    pub fn after_failure(maze: &Maze, search: Search) -> Self {
        Self { maze: maze.clone(), search, stage: Stage::with_all_moves(maze, search) }
    }

    pub fn reach(&self) -> Option<Reach> {
        if let Stage::Done(reach) = self.stage { Some(reach) } else { None }
    }

    pub fn has_diagonals(&self) -> bool {
        self.search.order.has_diagonals()
    }
}

impl Stage {
    fn with_all_moves(maze: &Maze, search: Search) -> Self {
        let mut reversed = maze.clone();
        let has_all = search.order.directions().len() == Order::EIGHT.directions().len();
        if has_all || reversed.set_ends(maze.goal(), maze.start()).is_err() {
            return Self::Done(Reach::NoPath);
        }
        let search = Search { mode: Mode::Stack, order: Order::EIGHT, ..search };
        Self::AllMoves([maze, &reversed].map(|maze| Solving::new(maze, search)).into())
    }
}

impl Job for Solvability {
    fn is_done(&self) -> bool {
        self.reach().is_some()
    }

    fn work(&mut self) {
        let finds_path =
            |solving: &mut Solving| solving.finishes().then(|| solving.path().is_some());
        let next = match &mut self.stage {
            Stage::OwnMoves(solving) => finds_path(solving).map(|is_found| {
                if is_found {
                    Stage::Done(Reach::Solvable)
                } else {
                    Stage::with_all_moves(&self.maze, self.search)
                }
            }),
            Stage::AllMoves(ends) => ends.iter_mut().find_map(finds_path).map(|is_found| {
                Stage::Done(if is_found { Reach::OnlyWithAllMoves } else { Reach::NoPath })
            }),
            Stage::Done(_) => None,
        };
        if let Some(next) = next {
            self.stage = next;
        }
    }
}
