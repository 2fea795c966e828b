//! Walks back through a recording: from a value to the statement that made it, from a statement to
//! the test that let it run, and from a cell to the tests that were about it.
//!
//! Findings and the question "why?" are both answered from here. Nothing here judges, and nothing
//! reads the text of the source.

mod concern;
mod control;
mod exits;
mod goal;
mod moment;
mod moves;
mod naming;
mod origin;
mod subject;
mod wording;

pub use concern::Concern;
pub use moment::Moment;
pub use moves::{MoveSet, move_sets, shifted};
pub use naming::{Pair, pairs_in};
pub use origin::Term;
pub use subject::Inquiry;
