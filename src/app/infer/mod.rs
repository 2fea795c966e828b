//! Finds the maze and the searches in a recording, by what the program does and not by its names.
//!
//! ```text
//! accesses --> probes and marks --> streams of cells --> searches --> walk, layout
//! ```
//!
//! A *probe* reads a cell of a grid, other than in a loop over all of it. A *stream* is anything
//! that goes through cells in time: the writes to a grid, a collection of positions, or a
//! recursion's arguments. A *search* is a recursion, a stack or a queue of cells, or else streams
//! that grow from cell to neighbouring cell, together with the streams that change meanwhile. Where
//! no call or list shows where it stands, its *cursor* does: the variables that its probes go round.
//! Its *walk* is where it is at each step, and its *layout* which values are walls and where the
//! goal is. Any other grid that a search reads and writes is a *board*.

mod assembly;
mod board;
mod boundaries;
mod cell_access;
mod collections;
mod cursor;
mod drive;
mod evidence;
mod flat;
mod grids;
mod layout;
mod maze_choice;
mod members;
mod partitions;
mod places;
mod recursions;
mod roles;
mod scans;
mod search;
mod search_kind;
mod snapshot;
mod streams;
mod symbols;
#[cfg(test)]
mod tests;
mod tried_walk;
mod tries;
mod walker;

pub use assembly::find_searches;
pub use board::{Board, BoardShape, Content, Move, Standing};
pub use cell_access::{AccessKind, CellAccess, distance};
pub use layout::{Layout, Mismatch};
pub use partitions::Partitions;
pub use search::FoundSearch;
pub use search_kind::SearchKind;
pub use snapshot::Snapshot;
pub use streams::Stream;
pub use symbols::Clues;
pub use tried_walk::TryMeaning;
