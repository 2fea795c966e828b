//! Numbers and names as people read them.

mod ascii;
mod escapes;
mod numbers;
mod phrases;

pub use ascii::in_ascii;
pub use escapes::without_escape_codes;
pub use numbers::{compact, counted, digits, grouped, parse_size};
pub use phrases::{beginning, ending, listed};

/// Compiles a regular expression that is written in the source.
pub fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("the pattern is fixed, and the tests use it")
}
