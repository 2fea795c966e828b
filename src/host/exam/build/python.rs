//! Python has no build, but a syntax error is better told once than on every maze.

use std::{path::Path, process::Command};

use super::source::{Source, seen_from};
use crate::host::{exam::submission::ExamError, toolchain::Python};

/// It also names the interpreter itself, which starts faster than a version manager's script.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub fn build(source: &Source) -> Result<Command, ExamError> {
    let python = Python::find()?;
    let mut check = python.command();
    check.current_dir(source.folder()).args(["-I", "-X", "utf8", "-W", "ignore", "-c", CHECK]);
    check.arg(seen_from(source.folder(), &source.path));
    let answer = source.compile(check)?;
    source.accept(&answer)?;

    let interpreter = Some(Path::new(&answer.text)).filter(|path| path.is_file());
    let mut command = interpreter.map_or_else(|| python.command(), Command::new);
    // With -B it leaves no __pycache__ among the sources.
    command.args(["-B", "-X", "utf8"]).arg(&source.path);
    Ok(command)
}
