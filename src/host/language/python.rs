//! Python, with the student's own interpreter.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::eyre::{Result, bail};
use include_dir::{Dir, include_dir};

use super::{CachedFolder, SourceFile, version::search};
use crate::app::exam::ExamError;

static RECORDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/recorders/python");
/// Compiles a file, and names the interpreter itself, which starts faster than a version
/// manager's script.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
const OLDEST: [u32; 2] = [3, 9];
const REMEDY: &str = "install Python 3.9 or later from https://www.python.org/downloads/, or \
                      with your system's package manager, and open a new terminal";

/// Python has no build, but a syntax error is better told once than on every maze.
pub fn build(source: &SourceFile, _scratch: &Path) -> Result<Command, ExamError> {
    let python = find()?;
    let mut check = Command::new(&python);
    check.args(["-I", "-X", "utf8", "-W", "ignore", "-c", CHECK]).arg(source.argument());
    let answer = source.compile(check)?;

    let interpreter = Some(Path::new(&answer)).filter(|path| path.is_file());
    let mut command = Command::new(interpreter.unwrap_or(&python));
    // With -B it leaves no __pycache__ among the sources.
    command.args(["-B", "-X", "utf8"]).arg(&source.path);
    Ok(command)
}

pub fn recorder(_is_output_shown: bool) -> Result<(Command, CachedFolder)> {
    let mut command = Command::new(find()?);
    let folder = CachedFolder::holding("python", &RECORDER, |_| Ok(()))?;
    // On Windows only the console takes every character: elsewhere, printing a block would crash.
    if cfg!(windows) && env::var_os("PYTHONIOENCODING").is_none() {
        command.env("PYTHONIOENCODING", "utf-8:surrogateescape");
    }
    command.arg(folder.path().join("record.py"));
    Ok((command, folder))
}

fn find() -> Result<PathBuf> {
    // A virtual environment on Windows has no `python3`.
    let names =
        if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
    let installed = names.into_iter().flat_map(which::which_all).flatten();
    match search(installed, "--version", OLDEST)? {
        Some((version, python)) if version >= OLDEST => Ok(python),
        Some(([major, minor], python)) => {
            bail!("{} is Python {major}.{minor}, which is too old; {REMEDY}", python.display())
        }
        None => bail!("there is no working Python on the PATH; {REMEDY}"),
    }
}
