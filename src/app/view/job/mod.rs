//! Work that can take long. It is done a slice at a time, so that keys stay alive with no threads.

mod call_tree;
mod rerun;
mod sliced;
mod solvability;
mod solving;
mod story;
mod survey;

pub use call_tree::{Branch, BranchState, CallTree, MOST_NODES};
pub use rerun::Rerun;
pub use sliced::Job;
pub use solvability::{Reach, Solvability};
pub use solving::{FoundPath, Solving};
pub use story::Story;
pub use survey::{Stretch, Survey};
