//! The searches. Each is a state machine that yields one [`Event`] per step, with no I/O and no
//! real recursion.

#![expect(
    clippy::inline_always,
    reason = "a step left as a call takes twice as long in the benchmark"
)]

mod astar;
mod bfs;
pub(crate) mod cost;
mod event;
mod field;
mod machine;
mod open_set;
mod phase;
mod recursive;
mod search;
mod solution;
mod stack;

pub use event::{Event, EventKind, Obstacle};
pub use machine::{Solver, solve};
pub use search::{Corners, Mode, Search};
pub use solution::Solution;
