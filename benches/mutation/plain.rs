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
    let (program, options): (_, &[_]) =
        if solver.is_java() { ("java", &JAVA_OPTIONS) } else { (PYTHON, &[]) };
    let mut child = Command::new(program)
        .args(options)
        .arg(&solver.file)
        .current_dir(&scratch)
        .stdin(Stdio::null())
        .stdout(File::create(&output)?)
        .stderr(File::create(&errors)?)
        .spawn()
        .map_err(|error| format!("cannot run {program}: {error}"))?;
    let started = Instant::now();
    while child.try_wait()?.is_none() {
        if started.elapsed() > limit || fs::metadata(&output)?.len() > MAX_OUTPUT_BYTES {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(5));
    }
    let errors = fs::read_to_string(errors)?;
    let refusals = ["compilation failed", "SyntaxError", "IndentationError"];
    Ok(if child.wait()?.success() {
        Outcome::Printed(fs::read(output)?)
    } else if refusals.iter().any(|refusal| errors.contains(refusal)) {
        Outcome::NotCompiled
    } else {
        Outcome::CrashedOrStopped
    })
}
