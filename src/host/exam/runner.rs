//! Runs a built program once, within limits, and leaves nothing of it running.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::{TestedProgram, capture::Capture, ending::ending_of};
use crate::{
    app::exam::{Input, Limits, ProgramRun, RunEnd},
    host::{
        child::{Child, POLL},
        signals,
    },
};

/// How long to wait for output after the end. Only a process that escaped its group uses it up.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

pub struct Runner<'a> {
    pub program: &'a TestedProgram,
    /// The command that its build gave. Each run starts a copy.
    pub built: &'a Command,
    pub folder: &'a Path,
    /// Unlike a pipe, a file cannot hold us up if the program does not read it.
    pub input_file: &'a Path,
}

impl Runner<'_> {
    pub fn run(&self, input: &Input, limits: Limits) -> io::Result<ProgramRun> {
        fs::write(self.input_file, &input.text)?;
        let mut command = Command::new(self.built.get_program());
        command.args(self.built.get_args()).current_dir(self.folder).stdin(Stdio::null());
        command.env("NO_COLOR", "1").env("PYTHONUNBUFFERED", "1");
        if !self.program.takes_a_file() {
            command.stdin(File::open(self.input_file)?);
        }
        if input.is_argument && matches!(self.program, TestedProgram::Source(_)) {
            command.arg(self.input_file);
        }
        let mut capture = Capture::attach(&mut command)?;
        let (began, child) = (Instant::now(), Child::spawn(command)?);
        // A command's runtime is unknown, and may reserve far more memory than it uses.
        if let TestedProgram::Source(_) = self.program {
            child.limit_resources();
        }
        let ending = watch(child, &mut capture, limits)?;
        let took = began.elapsed();
        while capture.size() <= limits.bytes && capture.receive(LAST_OUTPUT) {}
        let ending = if capture.size() > limits.bytes { RunEnd::Flooded } else { ending };
        Ok(ProgramRun { output: capture.output, errors: capture.errors, ending, took })
    }
}

/// Waits for the program to end or pass a limit. Dropping `child` then kills its whole group.
fn watch(mut child: Child, capture: &mut Capture, limits: Limits) -> io::Result<RunEnd> {
    let began = Instant::now();
    let mut last_heard = began;
    loop {
        if capture.receive(Duration::ZERO) {
            last_heard = Instant::now();
        } else {
            thread::sleep(POLL);
        }
        signals::check()?;
        if let Some(status) = child.status()? {
            return Ok(ending_of(status));
        } else if capture.size() > limits.bytes {
            return Ok(RunEnd::Flooded);
        } else if began.elapsed() > limits.time || last_heard.elapsed() > limits.silence {
            return Ok(RunEnd::OutOfTime);
        }
    }
}
