//! What is handed in, and why it may not get as far as an exam.

use std::{ffi::OsString, path::PathBuf, process::Command};

use color_eyre::eyre::Report;

/// What stands for the maze's file in a command.
pub const PLACEHOLDER: &str = "{}";

#[derive(Clone, Debug)]
pub enum Program {
    /// The Java, Python, C or C++ file that holds `main`. Its other sources are found beside it.
    Source(PathBuf),
    /// A program that is ready to run, and its arguments. No shell reads them.
    Command(Vec<OsString>),
}

impl Program {
    /// Whether it is given the name of a maze's file.
    pub fn takes_a_file(&self) -> bool {
        matches!(self, Self::Command(words)
            if words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER)))
    }
}

/// How to start a program that is built.
#[derive(Debug)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub takes_a_file: bool,
    /// Whether its memory can be limited. An unknown runtime may reserve more than it uses.
    pub is_confined: bool,
}

impl Launch {
    /// For a program that was built here.
    pub fn of(command: &Command) -> Self {
        Self {
            program: command.get_program().into(),
            arguments: command.get_args().map(Into::into).collect(),
            takes_a_file: false,
            is_confined: true,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ExamError {
    /// The submission's own fault, with what the compiler said.
    #[error("{0}")]
    NotBuilt(String),
    /// No fault of the submission's, such as a missing compiler or a signal to end.
    #[error("{0:#}")]
    Host(Report),
}

impl From<Report> for ExamError {
    fn from(report: Report) -> Self {
        Self::Host(report)
    }
}
