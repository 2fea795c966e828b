//! Child processes that take all their descendants with them, however they or we end.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::{
    ffi::c_int,
    io::{self, Read, Seek},
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use signal_hook::low_level;
#[cfg(unix)]
use unix::Family;
#[cfg(not(unix))]
use windows::Family;

use super::signals::Reprieve;

/// How long a child's end may go unnoticed.
pub const POLL: Duration = Duration::from_millis(2);

/// Dropping it kills the process and all that it started. Signals from the keyboard may not
/// reach it unless they are passed on.
pub struct Child(Family);

impl Child {
    pub fn spawn(command: Command) -> io::Result<Self> {
        Family::spawn(command).map(Self)
    }

    /// How it ended, if it has. A child that is watched this way obeys Ctrl-Z along with us.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.status()
    }

    /// Limits its memory and its files, where the system can, so that it cannot starve others.
    pub fn confine(&self) {
        #[cfg(target_os = "linux")]
        self.0.confine();
    }

    /// Does what Ctrl-C would, which lets it tidy up.
    pub fn interrupt(&self) {
        self.0.interrupt();
    }
}

/// What a tool has said.
pub struct Answer {
    pub status: ExitStatus,
    /// Standard output and standard error together.
    pub text: String,
}

/// Runs a tool that needs no input. After `patience` it is killed, and the error is `TimedOut`.
pub fn ask(mut command: Command, patience: Duration) -> io::Result<Answer> {
    let reprieve = Reprieve::begin()?;
    // Unlike a pipe, a file never fills, and no descendant can hold back its end.
    let mut said = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(said.try_clone()?).stderr(said.try_clone()?);
    let (mut child, began) = (Child::spawn(command)?, Instant::now());
    let status = loop {
        if let Some(status) = child.status()? {
            break status;
        } else if let Some(signal) = reprieve.take_signal() {
            return Err(give_way_to(signal));
        } else if began.elapsed() > patience {
            return Err(io::ErrorKind::TimedOut.into());
        }
        thread::sleep(POLL);
    };
    drop(child);
    let mut bytes = Vec::new();
    said.rewind()?;
    said.read_to_end(&mut bytes)?;
    Ok(Answer { status, text: String::from_utf8_lossy(&bytes).trim().into() })
}

/// Puts back a signal taken from a [`Reprieve`]. It ends the program once this error has unwound
/// all that the reprieve protects.
pub fn give_way_to(signal: c_int) -> io::Error {
    low_level::raise(signal).err().unwrap_or_else(|| io::ErrorKind::Interrupted.into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        command
    }

    #[test]
    fn an_answer_has_both_streams_and_waits_for_no_descendant() {
        let script = "echo out; echo err >&2; sleep 600 & exit 3";
        let answer = ask(shell(script), Duration::from_secs(60)).unwrap();
        assert_eq!((answer.status.code(), answer.text.as_str()), (Some(3), "out\nerr"));
    }

    #[test]
    fn a_tool_that_hangs_times_out() {
        let error = ask(shell("sleep 600"), Duration::ZERO).err().unwrap();
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
    }

    #[test]
    fn a_dropped_child_takes_its_descendants_along() {
        let (mut reader, writer) = io::pipe().unwrap();
        let mut command = shell("(sleep 20; echo survived) & echo; wait");
        command.stdout(writer);
        let child = Child::spawn(command).unwrap();
        reader.read_exact(&mut [0]).unwrap();
        drop(child);
        assert_eq!(io::read_to_string(reader).unwrap(), "");
    }
}
