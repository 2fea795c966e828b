//! The languages that students write in, as one table: how each is known, built and recorded.

mod c;
mod cache;
mod call;
mod java;
mod python;
mod source;
mod version;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use cache::CachedFolder;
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
    pub recorder: Recorder,
    /// Writes the program that evaluates an expression in a source with no `main`.
    pub driver: fn(&SourceFile, expression: &str) -> call::Driver,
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
    /// It needs these for as long as it runs.
    _files: Option<CachedFolder>,
    _workplace: Option<Workplace>,
}

impl Built {
    pub fn new(command: Command, tools: Vec<PathBuf>) -> Self {
        Self { command, tools, next_run: None, _files: None, _workplace: None }
    }

    fn using(self, files: CachedFolder) -> Self {
        let tools = [self.tools, vec![files.path().into()]].concat();
        Self { tools, _files: Some(files), ..self }
    }
}

/// Sets up the command that runs a program and records it. It takes the program's own arguments.
pub type Recorder = fn(&RecorderJob<'_>) -> Result<Built, ExamError>;

pub struct RecorderJob<'a> {
    pub program: &'a Path,
    /// An empty file for the recording.
    pub recording: &'a Path,
    /// Where the program is examined, if it is.
    pub workplace: Option<&'a Workplace>,
    pub is_output_shown: bool,
}

pub static LANGUAGES: [Language; 4] = [
    Language {
        name: "Java",
        extensions: &["java"],
        is_script: false,
        build: java::build,
        recorder: java::recorder,
        driver: call::java_driver,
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
        recorder: python::recorder,
        driver: call::python_driver,
        syntax: Syntax::Python,
        control: ["a.py", "import collections; print('ready')"],
    },
    Language {
        name: "C",
        extensions: &["c"],
        is_script: false,
        build: c::build,
        recorder: c::recorder,
        driver: call::c_driver,
        syntax: Syntax::C,
        control: ["a.c", "#include <stdio.h>\nint main(void) { puts(\"ready\"); }"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        is_script: false,
        build: c::build,
        recorder: c::recorder,
        driver: call::cpp_driver,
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
    if is_notebook(path) { Some(python::recorder) } else { Some(Language::of(path)?.recorder) }
}

pub fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb"))
}

pub fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|own| ["h", "hpp", "hh"].iter().any(|it| own == *it))
}
