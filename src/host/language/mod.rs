//! The languages that students write in, as one table: how each is known, built and recorded.

mod c;
mod cache;
mod java;
mod python;
mod source;
mod version;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use cache::CachedFolder;
use color_eyre::Result;
pub use source::{SourceFile, has_main};

use super::workplace::Workplace;
use crate::app::{exam::ExamError, model::Syntax};

pub struct Language {
    pub name: &'static str,
    /// These are in lower case, except for C++'s `C`.
    extensions: &'static [&'static str],
    /// Whether a file can be started without a `main`.
    pub is_script: bool,
    pub syntax: Syntax,
    /// Builds the program as it is written.
    pub build: fn(&SourceFile, &Workplace) -> Result<Built, ExamError>,
    pub recorder: Option<Recorder>,
    /// A file's name, and a program that prints `ready` if the language's tools work.
    pub control: [&'static str; 2],
}

/// A program that is ready to run.
pub struct Built {
    pub command: Command,
    /// The folders that it reads in order to run.
    pub tools: Vec<PathBuf>,
    /// If there is one, the command stays after a run. It waits for this file, with the arguments of
    /// the next.
    pub next_run: Option<PathBuf>,
    _files: Option<CachedFolder>,
}

impl Built {
    pub fn new(command: Command, tools: Vec<PathBuf>) -> Self {
        Self { command, tools, next_run: None, _files: None }
    }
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
        syntax: Syntax::Java,
        control: [
            "A.java",
            r#"class A { public static void main(String[] a) { System.out.print("ready"); } }"#,
        ],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        is_script: true,
        build: python::build,
        recorder: Some(python::recorder),
        syntax: Syntax::Python,
        control: ["a.py", "import collections; print('ready')"],
    },
    Language {
        name: "C",
        extensions: &["c"],
        is_script: false,
        build: c::build_c,
        recorder: None,
        syntax: Syntax::C,
        control: ["a.c", "#include <stdio.h>\nint main(void) { puts(\"ready\"); }"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        is_script: false,
        build: c::build_cpp,
        recorder: None,
        syntax: Syntax::Cpp,
        control: ["a.cpp", "#include <iostream>\nint main() { std::cout << \"ready\"; }"],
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
