//! Numbers and names as people read them.

mod ascii;
mod numbers;
mod phrases;

pub use ascii::in_ascii;
pub use numbers::{compact, counted, digits, grouped, parse_size};
pub use phrases::{ending, listed};
