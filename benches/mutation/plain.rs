//! A program's run without the debugger.

use std::{
    fs::{self, File},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::{Result, solver::Solver};

/// Far more than any solver prints, and little enough to stop an endless loop early.
const MAX_OUTPUT_BYTES: u64 = 1 << 16;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// A quick start, and a heap that an endless search soon fills.
const JAVA_OPTIONS: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx64m"];

#[derive(PartialEq)]
pub enum Outcome {
    NotCompiled,
    Printed(Vec<u8>),
    CrashedOrStopped,
}

/// Runs `source` in place of the solver's own.
pub fn run(solver: &Solver, source: &str, limit: Duration) -> Result<Outcome> {
    let scratch = tempfile::tempdir()?;
    let (output, errors) = (scratch.path().join("output"), scratch.path().join("errors"));
    fs::write(scratch.path().join(&solver.file), source)?;
    let mut command = match solver.extension() {
        "java" => command("java", &[&JAVA_OPTIONS[..], &[&solver.file]].concat()),
        "py" => command(PYTHON, &[&solver.file]),
        extension => {
            let compiler = if extension == "c" { "cc" } else { "c++" };
            let mut build = command(compiler, &["-w", "-o", "program", &solver.file]);
            if !build.current_dir(&scratch).output()?.status.success() {
                return Ok(Outcome::NotCompiled);
            }
            Command::new(scratch.path().join("program"))
        }
    };
    let mut child = command
        .current_dir(&scratch)
        .stdin(Stdio::null())
        .stdout(File::create(&output)?)
        .stderr(File::create(&errors)?)
        .spawn()
        .map_err(|error| format!("cannot run {}: {error}", solver.file))?;
    let started = Instant::now();
    while child.try_wait()?.is_none() {
        if started.elapsed() > limit || fs::metadata(&output)?.len() > MAX_OUTPUT_BYTES {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(5));
    }
    let errors = String::from_utf8_lossy(&fs::read(errors)?).into_owned();
    let refusals = ["compilation failed", "SyntaxError", "IndentationError"];
    Ok(if child.wait()?.success() {
        Outcome::Printed(fs::read(output)?)
    } else if refusals.iter().any(|refusal| errors.contains(refusal)) {
        Outcome::NotCompiled
    } else {
        Outcome::CrashedOrStopped
    })
}

fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}
