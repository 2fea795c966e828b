//! One face for every mode's state machine.

use std::iter::FusedIterator;

use super::{
    Event, Mode, Search, Solution, astar::AStar, bfs::Bfs, recursive::Recursive, stack::Stack,
};
use crate::engine::maze::Maze;

/// A search in progress: an iterator of its events, ending with `Solved` or `Unsolvable`.
///
/// ```
/// use mazestep::{Maze, Search, Solver};
///
/// let maze: Maze = ">.<".parse()?;
/// let events = Solver::new(&maze, Search::for_maze(&maze));
/// let names: Vec<_> = events.map(|event| event.kind.name()).collect();
/// assert_eq!(names, ["push", "try", "push", "try", "solved"]);
/// # Ok::<(), mazestep::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver(Machine);

/// An enum, not a trait object, so that a machine's step is inlined into the loop that drives it.
#[derive(Clone, Debug)]
enum Machine {
    Stack(Stack),
    Recursive(Recursive),
    Bfs(Bfs),
    AStar(AStar),
}

/// Evaluates `$body` with `$inner` bound to whichever machine this is.
macro_rules! dispatch {
    ($machine:expr, $inner:ident => $body:expr) => {
        match $machine {
            Machine::Stack($inner) => $body,
            Machine::Recursive($inner) => $body,
            Machine::Bfs($inner) => $body,
            Machine::AStar($inner) => $body,
        }
    };
}

impl Solver {
    /// A search of `maze` that has not yet taken a step.
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self(match search.mode {
            Mode::Stack => Machine::Stack(Stack::new(maze, search)),
            Mode::Recursive => Machine::Recursive(Recursive::new(maze, search)),
            Mode::Bfs => Machine::Bfs(Bfs::new(maze, search)),
            Mode::AStar => Machine::AStar(AStar::new(maze, search)),
        })
    }

    /// Hands `sink` up to `steps` events, choosing the machine once for them all.
    pub(crate) fn feed(&mut self, steps: usize, mut sink: impl FnMut(Event)) {
        dispatch!(&mut self.0, machine => for event in machine.take(steps) { sink(event); });
    }

    /// Takes the remaining steps and returns the result.
    ///
    /// A search that [forgets dead ends](Search::forgets_dead_ends) can have exponentially many
    /// steps; [`solve`] gets the same path in linear time.
    pub fn finish(self) -> Solution {
        dispatch!(self.0, machine => {
            let mut machine = machine;
            machine.by_ref().for_each(drop);
            machine.into_solution()
        })
    }
}

impl Iterator for Solver {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        dispatch!(&mut self.0, machine => machine.next())
    }

    fn nth(&mut self, n: usize) -> Option<Event> {
        self.feed(n, drop);
        self.next()
    }

    /// Chooses the machine once, and not at every step.
    #[inline]
    fn fold<B, F: FnMut(B, Event) -> B>(self, init: B, f: F) -> B {
        dispatch!(self.0, machine => machine.fold(init, f))
    }
}

impl FusedIterator for Solver {}

/// The result of a search, in time linear in the maze's size.
///
/// ```
/// use mazestep::{Builtin, Search, solve};
///
/// let maze = Builtin::named("2").expect("a built-in").maze();
/// assert_eq!(solve(&maze, Search::for_maze(&maze)).path().len(), 17);
/// ```
pub fn solve(maze: &Maze, search: Search) -> Solution {
    let mode = match search.mode {
        // Recursion finds the stack's path, but may repeat itself exponentially on the way.
        Mode::Recursive => Mode::Stack,
        Mode::Stack | Mode::Bfs | Mode::AStar => search.mode,
    };
    let mut solution = Solver::new(maze, Search { mode, ..search }).finish();
    solution.field.search = search;
    solution
}
