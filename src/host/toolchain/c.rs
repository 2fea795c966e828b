//! The student's C or C++ compiler.

use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, eyre};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

impl Dialect {
    /// The language that a source file's name promises.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" | "C" | "CPP" => Some(Self::Cpp),
            _ => None,
        }
    }

    pub fn compiler(self) -> Result<PathBuf> {
        let (language, names) = match self {
            Self::C => ("C", ["cc", "gcc", "clang"]),
            Self::Cpp => ("C++", ["c++", "g++", "clang++"]),
        };
        names.into_iter().find_map(|name| which::which(name).ok()).ok_or_else(|| {
            eyre!(
                "there is no {language} compiler on the PATH; install GCC or Clang, or build the \
                 program yourself and give its command: mazestep test -- ./program"
            )
        })
    }
}
