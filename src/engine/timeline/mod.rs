//! A search that can be stepped through in both directions.

mod arrivals;
mod board;
mod cell_set;
mod frontier;
mod growth;
mod history;
mod operation;
mod shown;
mod stack;
mod tree;
mod view;

use std::iter;

use crate::engine::{
    maze::Maze,
    solver::{Event, Search, Solver},
};
use board::Board;
use history::{Cursor, History};

pub use board::Counters;
pub use cell_set::CellSet;
pub use shown::{Costs, Entry, Mark, Outcome};

/// The most steps that a [`Timeline`] remembers.
pub const MAX_STEPS: usize = 100_000_000;

/// How many events are pulled from the solver at a time.
const BATCH: usize = 4096;

/// A search, its history and the board at one step of it. Step 0 is the untouched maze.
///
/// Whatever a timeline shows at a step is the same however that step was reached. If the system
/// refuses its history more memory, it ends there, as it does at its step limit.
///
/// ```
/// use mazestep::{Builtin, Outcome, Search, Timeline};
///
/// let maze = Builtin::named("corner").expect("a built-in").maze();
/// let mut timeline = Timeline::new(&maze, Search::for_maze(&maze));
///
/// timeline.seek(usize::MAX);
/// assert_eq!((timeline.step(), timeline.depth()), (65, 18));
/// assert_eq!(timeline.outcome(), Some(Outcome::Solved));
///
/// while timeline.backward().is_some() {}
/// assert_eq!((timeline.step(), timeline.depth()), (0, 0));
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    search: Search,
    /// It is dropped, with its copy of the grid, once the last step is recorded.
    solver: Option<Solver>,
    /// It is recorded a little ahead of the current step.
    history: History,
    limit: usize,
    cursor: Cursor,
    board: Board,
}

impl Timeline {
    /// A timeline at step 0, which stops at [`MAX_STEPS`].
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self::with_limit(maze, search, MAX_STEPS)
    }

    /// A timeline at step 0, which stops at step `limit` or at [`MAX_STEPS`] if that is less.
    pub fn with_limit(maze: &Maze, search: Search, limit: usize) -> Self {
        Self {
            search,
            solver: Some(Solver::new(maze, search)),
            history: History::new(maze),
            limit: limit.min(MAX_STEPS),
            cursor: Cursor::at_start(maze.start()),
            board: Board::new(maze, search),
        }
    }

    /// The maze being searched.
    pub fn maze(&self) -> &Maze {
        &self.board.maze
    }

    /// The search being made.
    pub fn search(&self) -> Search {
        self.search
    }

    /// The current step's number.
    #[inline]
    pub fn step(&self) -> usize {
        self.cursor.step
    }

    /// The last step's number, once it is known.
    pub fn total(&self) -> Option<usize> {
        (self.history.has_ended() || self.history.len() == self.limit).then(|| self.history.len())
    }

    /// Computes up to `steps` more steps without moving, so that [`total`](Self::total) may be known.
    pub fn record(&mut self, steps: usize) {
        let target = self.history.len() + steps.min(self.limit - self.history.len());
        while self.history.len() < target
            && let Some(solver) = &mut self.solver
        {
            let batch = BATCH.min(target - self.history.len());
            if self.history.reserve(batch).is_ok() {
                solver.feed(
                    batch,
                    #[inline(always)]
                    |event| self.history.record(event),
                );
            } else {
                self.limit = self.history.len();
            }
            if self.total().is_some() {
                self.solver = None;
            }
        }
    }

    /// Takes one step and returns its event, unless this is the last step.
    #[inline]
    pub fn forward(&mut self) -> Option<Event> {
        if self.cursor.step == self.history.len() {
            self.record(BATCH);
        }
        let event = self.history.next(&mut self.cursor)?;
        self.board.apply(event, self.cursor.step);
        Some(event)
    }

    /// Takes back one step and returns its event, unless this is step 0.
    #[inline]
    pub fn backward(&mut self) -> Option<Event> {
        let event = self.history.previous(&mut self.cursor)?;
        self.board.revert(event, self.cursor.step + 1, self.cursor.depth);
        Some(event)
    }

    /// Moves to `step`, or to the last step if there are fewer, in time proportional to the way.
    pub fn seek(&mut self, step: usize) {
        while self.step() < step && self.forward().is_some() {}
        while self.step() > step && self.backward().is_some() {}
    }

    /// The current step's event. Step 0 has none.
    #[inline]
    pub fn event(&self) -> Option<Event> {
        self.past().next()
    }

    /// The events so far, the current step's first.
    #[inline]
    pub fn past(&self) -> impl Iterator<Item = Event> + '_ {
        let mut cursor = self.cursor;
        iter::from_fn(move || self.history.previous(&mut cursor))
    }
}
