//! The engine of mazestep: mazes, searches that run one step at a time, and a timeline that
//! steps through them in both directions. It knows no terminal.
//!
//! ```text
//! text --> Maze --> Solver --> Event --> Timeline
//! ```
//!
//! ```
//! use mazestep::{Maze, Search, Timeline, narrate};
//!
//! let maze: Maze = ">.#\n#..\n#.<".parse()?;
//! let search = Search::for_maze(&maze);
//! let mut timeline = Timeline::new(&maze, search);
//!
//! timeline.seek(2);
//! let event = timeline.event().expect("only step 0 has no event");
//! assert_eq!(
//!     narrate(event, &maze, search).to_string(),
//!     "Trying the position of row 0 and column 0",
//! );
//! # Ok::<(), mazestep::ReadError>(())
//! ```
//!
//! The default features build the program too. With `default-features = false` the library has
//! all that is documented here, and none of the program's dependencies.

// The program's layers are here for its binary and its benchmarks, and promise nothing.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
// Some of the engine serves only the program.
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod engine;
#[cfg(feature = "cli")]
mod host;

pub use engine::{
    Algorithm, BUILTINS, Builtin, CellSet, Corners, Costs, Counters, Direction, Entry, Event,
    EventKind, MAX_BYTES, MAX_CELLS, MAX_STEPS, Mark, Maze, Mode, Obstacle, Order, Outcome,
    Position, ReadError, ReadOptions, Reading, Recipe, Search, Solution, Solver, Style, Timeline,
    ValueError, narrate, read, result_rows, solve, write_result,
};
