//! The file that holds `main`, and what every language's build does with it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use color_eyre::eyre::{Report, eyre};

use super::{LANGUAGES, Language};
use crate::{
    app::words::{beginning, listed},
    host::{
        child::{self, ToolOutput},
        files::plain,
    },
};

const COMPILING: Duration = Duration::from_secs(120);
/// A compiler's message is cut to this length, since the first errors are the ones to mend.
const LONGEST_COMPLAINT: usize = 4000;
const LONGEST_SOURCE: u64 = 1 << 22;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// The program's own fault, with what the compiler said.
    #[error("{0}")]
    NotBuilt(String),
    /// No fault of the program's, such as a missing compiler or a signal to end.
    #[error("{0:#}")]
    Host(Report),
}

impl From<Report> for BuildError {
    fn from(report: Report) -> Self {
        Self::Host(report)
    }
}

pub struct SourceFile {
    /// The absolute path.
    pub path: PathBuf,
    pub text: String,
    pub language: &'static Language,
}

impl SourceFile {
    pub fn open(path: &Path) -> Result<Self, BuildError> {
        let read = || {
            let (text, names) = (text_of(path)?, LANGUAGES.iter().map(|language| language.name));
            let language = Language::of(path).ok_or(io::Error::other(format!(
                "this is not a {} source file; for another language, give the command that runs \
                 it: mazestep test -- COMMAND",
                listed(names, "or")
            )))?;
            Ok(Self { text, language, path: path::absolute(path)? })
        };
        read()
            .map_err(|error| BuildError::NotBuilt(format!("{}: {}", path.display(), plain(&error))))
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Runs a compiler, whose complaints are left for [`Self::accept`].
    pub fn compile(&self, compiler: Command) -> Result<ToolOutput, BuildError> {
        let name = compiler.get_program().display().to_string();
        child::run_tool(compiler, COMPILING).map_err(|error| match error.kind() {
            io::ErrorKind::TimedOut => self.not_built("its build did not end in time"),
            _ => eyre!("cannot run {name}: {}", plain(&error)).into(),
        })
    }

    pub fn accept(&self, answer: &ToolOutput) -> Result<(), BuildError> {
        if answer.status.success() {
            return Ok(());
        }
        let complaint = beginning(&answer.text, LONGEST_COMPLAINT);
        Err(self.not_built(&format!("it does not compile\n{complaint}")))
    }

    fn not_built(&self, reason: &str) -> BuildError {
        let name = self.path.file_name().unwrap_or_default();
        BuildError::NotBuilt(format!("{}: {reason}", name.display()))
    }
}

fn text_of(path: &Path) -> io::Result<String> {
    // Opening a pipe could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("this is not a file; name the source file that holds main"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_SOURCE).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// Writes `path` relative to `folder`, with a `./` so that a compiler cannot take it for an option.
pub fn seen_from(folder: &Path, path: &Path) -> PathBuf {
    Path::new(".").join(path.strip_prefix(folder).unwrap_or(path))
}
