//! Python, with the student's own interpreter.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::eyre::{Result, bail};
use include_dir::{Dir, include_dir};

use super::{
    Runnable,
    cache::CachedFolder,
    source::{BuildError, SourceFile, seen_from},
    version::{Installation, search},
};

static RECORDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/recorders/python");
/// Compiles a file, and names the interpreter itself, which starts faster than a version
/// manager's script.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
const REMEDY: &str = "install Python 3.9 or later from https://www.python.org/downloads/, or \
                      with your system's package manager, and open a new terminal";

/// Python has no build, but a syntax error is better told once than on every maze.
pub fn build(source: &SourceFile, _scratch: &Path) -> Result<Runnable, BuildError> {
    let python = find()?;
    let mut check = Command::new(&python);
    check.current_dir(source.folder()).args(["-I", "-X", "utf8", "-W", "ignore", "-c", CHECK]);
    check.arg(seen_from(source.folder(), &source.path));
    let answer = source.compile(check)?;
    source.accept(&answer)?;

    let interpreter = Some(Path::new(&answer.text)).filter(|path| path.is_file());
    let mut command = Command::new(interpreter.unwrap_or(&python));
    // With -B it leaves no __pycache__ among the sources.
    command.args(["-B", "-X", "utf8"]).arg(&source.path);
    Ok(command.into())
}

pub fn recorder(_is_output_shown: bool) -> Result<Runnable> {
    let mut command = Command::new(find()?);
    let folder = CachedFolder::holding("python", &RECORDER, |_| Ok(()))?;
    // On Windows only the console takes every character: elsewhere, printing a block would crash.
    if cfg!(windows) && env::var_os("PYTHONIOENCODING").is_none() {
        command.env("PYTHONIOENCODING", "utf-8:surrogateescape");
    }
    command.arg(folder.path().join("record.py"));
    Ok(Runnable { command, files: Some(folder) })
}

fn find() -> Result<PathBuf> {
    // A virtual environment on Windows has no `python3`.
    let names =
        if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
    let installed = names.into_iter().flat_map(which::which_all).flatten();
    match search(installed, "--version", [3, 9])? {
        Installation::Found(python, _) => Ok(python),
        Installation::TooOld(python, [major, minor]) => {
            bail!("{} is Python {major}.{minor}, which is too old; {REMEDY}", python.display())
        }
        Installation::Nothing => bail!("there is no working Python on the PATH; {REMEDY}"),
    }
}
