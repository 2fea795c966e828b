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

mod maze;
mod report;
mod solver;
mod timeline;

pub use maze::{
    Algorithm, BUILTINS, Builtin, Direction, MAX_BYTES, MAX_CELLS, Maze, Order, Position,
    ReadError, ReadOptions, Reading, Recipe, Style, ValueError, read,
};
pub use report::{narrate, result_rows, write_result};
pub use solver::{Corners, Event, EventKind, Mode, Obstacle, Search, Solution, Solver, solve};
pub use timeline::{CellSet, Costs, Counters, Entry, MAX_STEPS, Mark, Outcome, Timeline};
