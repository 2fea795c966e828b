//! Finds the tools of a student's language, or says how to get them.

mod c;
mod java;
mod python;
mod version;

use std::path::Path;

pub use c::Dialect;
pub use java::Jdk;
pub use python::Python;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Python,
}

impl Language {
    /// The language that a source file's name promises.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}
