//! Mazes: the grid, the ways to move on it, and where mazes come from.

mod catalog;
mod direction;
mod grid;
mod order;
mod position;
mod read;

pub use catalog::{BUILTINS, Builtin};
pub use direction::Direction;
pub use grid::{MAX_CELLS, Maze, Style};
pub use order::Order;
pub use position::Position;
pub use read::{MAX_BYTES, ReadError, ReadOptions, Reading, read};

/// Why a word or a short list, such as a position or an order, could not be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);
