//! The library, through its public interface.

#![expect(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod cases;
mod depth_first;
mod generator;
mod notations;
mod oracles;
mod pictures;
mod reader;
mod shortest;
mod timeline;
