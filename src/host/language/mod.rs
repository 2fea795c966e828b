//! The languages that students write in, as one table: how each is known, built and recorded.

mod c;
mod cache;
mod java;
mod python;
mod source;
mod version;

use std::{path::Path, process::Command};

use cache::CachedFolder;
use color_eyre::Result;
pub use source::SourceFile;

use crate::app::exam::ExamError;

pub struct Language {
    pub name: &'static str,
    /// These are in lower case, except for C++'s `C`.
    extensions: &'static [&'static str],
    /// Whether a file can be started without a `main`.
    pub is_script: bool,
    /// Builds the program as it is written, into a scratch folder.
    pub build: fn(&SourceFile, scratch: &Path) -> Result<Command, ExamError>,
    pub recorder: Option<Recorder>,
}

/// Sets up a recorder: a command, and the files that it needs for as long as it runs. The command's
/// arguments are the recording's file, the program and the program's own arguments.
pub type Recorder = fn(is_output_shown: bool) -> Result<(Command, CachedFolder)>;

pub static LANGUAGES: [Language; 4] = [
    Language {
        name: "Java",
        extensions: &["java"],
        is_script: false,
        build: java::build,
        recorder: Some(java::recorder),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        is_script: true,
        build: python::build,
        recorder: Some(python::recorder),
    },
    Language { name: "C", extensions: &["c"], is_script: false, build: c::build_c, recorder: None },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        is_script: false,
        build: c::build_cpp,
        recorder: None,
    },
];

impl Language {
    /// The language that a source file's name promises.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let having =
            |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        having(extension).or_else(|| having(&extension.to_ascii_lowercase()))
    }
}

pub fn recorder_of(path: &Path) -> Option<Recorder> {
    Language::of(path)?.recorder
}
