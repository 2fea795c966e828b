//! Finds the maze and the searches in a recording, by what the program does and not by its names.
//!
//! ```text
//! accesses --> probes and marks --> streams of cells --> searches --> walk, layout
//! ```
//!
//! A *probe* reads a cell of a grid, other than in a loop over all of it. A *stream* is anything
//! that goes through cells in time: the writes to a grid, a collection of positions, a recursion's
//! arguments, or a pair of variables. A *search* is the streams that grow from cell to neighbouring
//! cell at the same time, among probes. Its *walk* is where it is at each step, and its *layout*
//! which values are walls and where the goal is.

mod assembly;
mod boundaries;
mod cell_access;
mod grids;
mod layout;
mod members;
mod places;
mod scans;
mod search;
mod search_kind;
mod snapshot;
mod streams;
mod tries;
mod variables;
mod walker;

pub use assembly::find_searches;
pub use cell_access::{AccessKind, CellAccess, are_neighbours};
pub use layout::Mismatch;
pub use search::FoundSearch;
pub use search_kind::SearchKind;
pub use streams::Stream;
