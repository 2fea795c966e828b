//! The file that holds `main`, and what every language's build does with it.

use std::{
    borrow::Cow,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    process::Command,
    sync::LazyLock,
    time::Duration,
};

use color_eyre::Report;
use regex::Regex;

use super::{LANGUAGES, Language};
use crate::{
    app::{
        exam::ExamError,
        words::{beginning, listed, pattern},
    },
    host::{child::run_tool, files, workplace::Workplace},
};

const COMPILING: Duration = Duration::from_secs(120);
/// A compiler's message is cut to this length, since the first errors are the ones to mend.
const LONGEST_COMPLAINT: usize = 4000;
const LONGEST_SOURCE: usize = 1 << 22;

/// A comment, a text or a character, as Java and C write them.
pub(super) static NOT_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#));
static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)(^|\w\s)\s*main\s*\("));
static PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bpackage\s+([\w.]+)\s*;"));

static DOCSTRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?s)""".*?"""|'''.*?'''"#));
/// A line of Python that lies in a block, or only defines a name.
static DEFINES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^\x{feff}?($|[\s#@)\]}]|(def|class|import|from)\s|\w+(, *\w+)* *(:[^=]+)?=([^(]|\B\()*$)",
    )
});

static ASSIGNS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\w+(, *\w+)* *(:[^=]+)?=[^=]"));

/// Whether a Java, C or C++ source declares `main`.
pub fn has_main(text: &str) -> bool {
    MAIN.is_match(&NOT_CODE.replace_all(text, " "))
}

impl From<io::Error> for ExamError {
    fn from(error: io::Error) -> Self {
        Self::Prevented(files::plain(&error))
    }
}

impl From<Report> for ExamError {
    fn from(report: Report) -> Self {
        Self::Prevented(files::explained(&report))
    }
}

pub struct SourceFile {
    /// The absolute path.
    pub path: PathBuf,
    pub text: String,
    pub language: &'static Language,
}

impl SourceFile {
    pub fn open(path: &Path) -> Result<Self, ExamError> {
        let read = || {
            let (text, names) = (text_of(path)?, LANGUAGES.iter().map(|language| language.name));
            let language = Language::of(path).ok_or(io::Error::other(format!(
                "this is not a {} source file; for another language, give the command that runs \
                 it: mazestep test -- COMMAND",
                listed(names, "or")
            )))?;
            Ok(Self { text, language, path: path::absolute(path)? })
        };
        let not_built = |error| format!("{}: {}", path.display(), files::plain(&error));
        read().map_err(not_built).map_err(ExamError::NotBuilt)
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Its text without comments, texts and characters, as Java and C write them.
    pub(super) fn code(&self) -> Cow<'_, str> {
        NOT_CODE.replace_all(&self.text, " ")
    }

    pub(super) fn package(&self) -> Option<String> {
        Some(PACKAGE.captures(&self.code())?[1].into())
    }

    /// Whether running it starts anything. A script of nothing but definitions does not.
    pub fn starts(&self) -> bool {
        if !self.language.is_script {
            return has_main(&self.text);
        }
        let code = DOCSTRING.replace_all(&self.text, "");
        code.lines().any(|line| !DEFINES.is_match(line))
    }

    /// Whether it may be a part of another program. A module may call something to set a name.
    pub fn may_be_a_part(&self) -> bool {
        let code = DOCSTRING.replace_all(&self.text, "");
        let only_assigns =
            code.lines().all(|line| DEFINES.is_match(line) || ASSIGNS.is_match(line));
        !self.starts() || self.language.is_script && only_assigns
    }

    /// The top of its tree of packages.
    pub fn root(&self) -> &Path {
        let package: PathBuf = self.package().iter().flat_map(|it| it.split('.')).collect();
        let depth = if self.folder().ends_with(&package) { package.iter().count() } else { 0 };
        self.folder().ancestors().nth(depth).unwrap_or(self.folder())
    }

    /// Its name for a compiler, with a `./` so that it cannot be taken for an option.
    pub fn argument(&self) -> PathBuf {
        Path::new(".").join(self.path.file_name().unwrap_or_default())
    }

    /// Runs a compiler in the file's folder, and returns what it printed.
    pub fn compile(
        &self,
        mut compiler: Command,
        workplace: &Workplace,
        tools: &[PathBuf],
    ) -> Result<String, ExamError> {
        let cannot_run = format!("cannot run {}", compiler.get_program().display());
        compiler.current_dir(self.folder());
        let reason = match run_tool(workplace.start(compiler, tools), COMPILING) {
            Ok(tool) if tool.status.success() => return Ok(tool.text),
            Ok(tool) => {
                format!("it does not compile\n{}", beginning(&tool.text, LONGEST_COMPLAINT))
            }
            Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                "its build did not end in time".into()
            }
            Err(error) => return Err(Report::new(error).wrap_err(cannot_run).into()),
        };
        let name = self.path.file_name().unwrap_or_default();
        Err(ExamError::NotBuilt(format!("{}: {reason}", name.display())))
    }
}

fn text_of(path: &Path) -> io::Result<String> {
    // Opening a pipe could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("this is not a file; name the source file that holds main"));
    }
    Ok(String::from_utf8_lossy(&files::read_up_to(File::open(path)?, LONGEST_SOURCE)?).into())
}
