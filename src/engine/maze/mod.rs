//! Mazes: the grid, the ways to move on it, and where mazes come from.

mod catalog;
mod direction;
mod edit;
mod generate;
mod grid;
mod order;
mod position;
mod read;
mod value_error;
mod write;

pub use catalog::{BUILTINS, Builtin};
pub use direction::Direction;
pub(crate) use generate::Dice;
pub use generate::{Algorithm, Recipe};
pub use grid::{MAX_CELLS, Maze, Style};
pub use order::Order;
pub use position::Position;
pub(crate) use read::{Guess, Inventory, ReadSetting, Remedy, Role, SymbolTally, inventory};
pub use read::{MAX_BYTES, ReadError, ReadOptions, Reading, read};
pub use value_error::ValueError;
