//! The program that an exam runs, and how it is started.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::eyre::eyre;

use crate::{app::exam::ExamError, host::language::SourceFile};

/// What stands for the maze's file in a command.
const PLACEHOLDER: &str = "{}";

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

    /// Builds it in `scratch`, if it needs that, and returns the command that starts it.
    pub(super) fn build(&self, scratch: &Path, maze_file: &Path) -> Result<Command, ExamError> {
        match self {
            Self::Source(path) => {
                let source = SourceFile::open(path)?;
                (source.language.build)(&source, scratch)
            }
            Self::Command(words) => {
                let (name, arguments) = words.split_first().ok_or(eyre!("the command is empty"))?;
                // By itself, Windows finds only an .exe, and many tools there are a .cmd or a .bat.
                let found = cfg!(windows).then(|| which::which(name).ok()).flatten();
                let mut command = Command::new(found.unwrap_or_else(|| name.into()));
                command.args(arguments.iter().map(|word| filled_in(word, maze_file)));
                Ok(command)
            }
        }
    }
}

fn filled_in(word: &OsStr, file: &Path) -> OsString {
    let Some(text) = word.to_str() else { return word.into() };
    let parts: Vec<_> = text.split(PLACEHOLDER).map(OsStr::new).collect();
    parts.join(file.as_os_str())
}
