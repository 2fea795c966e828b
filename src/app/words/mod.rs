//! Numbers and names as people read them.

mod numbers;
mod phrases;

pub use numbers::{compact, counted, digits, grouped, parse_size};
pub use phrases::{ending, listed};
