//! The released library. Each folder uses only those before it: `maze`, `solver`, then `timeline`
//! and `text`.

mod listed;
pub(crate) mod maze;
pub(crate) mod solver;
pub(crate) mod text;
pub(crate) mod timeline;

pub use maze::{
    Algorithm, BUILTINS, Builtin, Direction, MAX_BYTES, MAX_CELLS, Maze, Order, Position,
    ReadError, ReadOptions, Reading, Recipe, Style, ValueError, read,
};
pub use solver::{Corners, Event, EventKind, Mode, Obstacle, Search, Solution, Solver, solve};
pub use text::{narrate, result_rows, write_result};
pub use timeline::{CellSet, Costs, Counters, Entry, MAX_STEPS, Mark, Outcome, Timeline};
