//! The program that an exam runs, and how it is started.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use color_eyre::eyre::eyre;

use crate::host::language::{BuildError, SourceFile};

/// What stands for the maze's file in a command.
pub const PLACEHOLDER: &str = "{}";

#[derive(Clone, Debug)]
pub enum TestedProgram {
    /// The Java, Python, C or C++ file that holds `main`. Its other sources are found beside it.
    Source(PathBuf),
    /// A program that is ready to run, and its arguments. No shell reads them.
    Command(Vec<OsString>),
}

impl TestedProgram {
    /// Whether it is given the name of a maze's file.
    pub fn takes_a_file(&self) -> bool {
        matches!(self, Self::Command(words)
            if words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER)))
    }
}

/// How to start a program that is built.
#[derive(Debug)]
pub struct CommandLine {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub takes_a_file: bool,
    /// Whether to limit its memory. An unknown runtime may reserve far more than it uses.
    pub is_limited: bool,
}

impl TestedProgram {
    /// Builds it, if it needs that. All that is made goes into `scratch`.
    pub(super) fn build(&self, scratch: &Path) -> Result<CommandLine, BuildError> {
        match self {
            Self::Source(path) => {
                let source = SourceFile::open(path)?;
                let command = (source.language.build)(&source, scratch)?.command;
                Ok(CommandLine {
                    program: command.get_program().into(),
                    arguments: command.get_args().map(Into::into).collect(),
                    takes_a_file: false,
                    is_limited: true,
                })
            }
            Self::Command(words) => {
                let (name, arguments) = words.split_first().ok_or(eyre!("the command is empty"))?;
                // By itself, Windows finds only an .exe, and many tools there are a .cmd or a .bat.
                let found = cfg!(windows).then(|| which::which(name).ok()).flatten();
                Ok(CommandLine {
                    program: found.map_or_else(|| name.clone(), Into::into),
                    arguments: arguments.to_vec(),
                    takes_a_file: self.takes_a_file(),
                    is_limited: false,
                })
            }
        }
    }
}
