//! Runs a built program once, within limits, and leaves nothing of it running.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use color_eyre::eyre::{Report, Result, eyre};

use super::{
    capture::Capture,
    ending::ending_of,
    program::{CommandLine, PLACEHOLDER},
};
use crate::{
    app::exam::{ExamProgress, Examiner, Limits, ProgramRun, RunEnd},
    host::{
        child::{Child, POLL},
        files::plain,
        signals::{SignalGuard, give_way_to},
    },
};

/// How long to wait for output after the end. Only a process that escaped its group uses it up.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

pub struct Runner<'a> {
    pub command_line: CommandLine,
    pub folder: &'a Path,
    pub scratch: &'a Path,
    pub signal_guard: &'a SignalGuard,
    pub report: &'a mut dyn FnMut(ExamProgress),
}

impl Examiner for Runner<'_> {
    type Error = Report;

    fn run(&mut self, input: &str, limits: Limits) -> Result<ProgramRun> {
        self.try_run(input, limits).map_err(|error| {
            eyre!("cannot run {}: {}", self.command_line.program.display(), plain(&error))
        })
    }

    fn report(&mut self, progress: ExamProgress) {
        (self.report)(progress);
    }
}

impl Runner<'_> {
    fn try_run(&self, input: &str, limits: Limits) -> io::Result<ProgramRun> {
        let mut command = self.command(input)?;
        let mut capture = Capture::attach(&mut command)?;
        let (began, child) = (Instant::now(), Child::spawn(command)?);
        if self.command_line.is_limited {
            child.limit_resources();
        }
        let ending = self.watch(child, &mut capture, limits)?;
        let took = began.elapsed();
        while capture.size() <= limits.bytes && capture.receive(LAST_OUTPUT) {}
        let ending = if capture.size() > limits.bytes { RunEnd::Flooded } else { ending };
        Ok(ProgramRun { output: capture.output, errors: capture.errors, ending, took })
    }

    fn command(&self, input: &str) -> io::Result<Command> {
        // Unlike a pipe, a file cannot hold us up if the program does not read it.
        let file = self.scratch.join("maze.txt");
        fs::write(&file, input)?;
        let mut command = Command::new(&self.command_line.program);
        if self.command_line.takes_a_file {
            let arguments = self.command_line.arguments.iter().map(|word| filled_in(word, &file));
            command.args(arguments).stdin(Stdio::null());
        } else {
            command.args(&self.command_line.arguments).stdin(File::open(&file)?);
        }
        command.current_dir(self.folder).env("NO_COLOR", "1").env("PYTHONUNBUFFERED", "1");
        Ok(command)
    }

    /// Waits for the program to end or pass a limit. Dropping `child` then kills its whole group.
    fn watch(&self, mut child: Child, capture: &mut Capture, limits: Limits) -> io::Result<RunEnd> {
        let began = Instant::now();
        let mut last_heard = began;
        loop {
            if capture.receive(Duration::ZERO) {
                last_heard = Instant::now();
            } else {
                thread::sleep(POLL);
            }
            if let Some(signal) = self.signal_guard.take_signal() {
                return Err(give_way_to(signal));
            } else if let Some(status) = child.status()? {
                return Ok(ending_of(status));
            } else if capture.size() > limits.bytes {
                return Ok(RunEnd::Flooded);
            } else if began.elapsed() > limits.time || last_heard.elapsed() > limits.silence {
                return Ok(RunEnd::OutOfTime);
            }
        }
    }
}

fn filled_in(word: &OsStr, file: &Path) -> OsString {
    let Some(text) = word.to_str() else { return word.into() };
    let parts: Vec<_> = text.split(PLACEHOLDER).map(OsStr::new).collect();
    parts.join(file.as_os_str())
}
