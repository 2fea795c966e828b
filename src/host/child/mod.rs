//! Child processes that leave nothing running. Dropping a [`Child`] kills the process and all that
//! it started, and so does the end of mazestep. Ctrl-C may not reach it unless it is passed on.

mod confinement;
mod family;
mod stopwatch;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::{
    io::{self, Read, Seek},
    process::{Command, ExitStatus, Stdio},
    thread,
    time::Duration,
};

pub use confinement::Confinement;
pub use family::ProcessorClock;
pub use stopwatch::Stopwatch;
#[cfg(unix)]
pub use unix::Child;
#[cfg(not(unix))]
pub use windows::Child;

use super::signals::{self, SignalGuard};

/// How long a child's end may go unnoticed.
pub const POLL: Duration = Duration::from_millis(2);

/// A command, and the terms on which it runs.
pub struct Start {
    pub command: Command,
    pub confinement: Option<Confinement>,
    /// Whether its memory and the size of its files are limited. Only Linux can do that.
    pub is_rationed: bool,
    /// Whether even what it detaches from itself is ended with it.
    pub ends_strays: bool,
}

impl From<Command> for Start {
    fn from(command: Command) -> Self {
        Self { command, confinement: None, is_rationed: false, ends_strays: false }
    }
}

/// How a tool ended, and what it printed.
pub struct ToolOutput {
    pub status: ExitStatus,
    /// Standard output and standard error together, with lines that end in `\n`.
    pub text: String,
}

/// Runs a tool that needs no input. After `patience` it is killed, and the error is `TimedOut`.
pub fn run_tool(start: impl Into<Start>, patience: Duration) -> io::Result<ToolOutput> {
    let mut start = start.into();
    let _signal_guard = SignalGuard::begin()?;
    // A pipe could fill up, or be held open by a descendant, so the output goes to a file.
    let mut output = tempfile::tempfile()?;
    start.command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
    let (mut child, mut watch) = (Child::spawn(start)?, Stopwatch::start());
    let status = loop {
        if let Some(status) = child.status()? {
            break status;
        } else if watch.read() > patience {
            return Err(io::ErrorKind::TimedOut.into());
        }
        signals::check()?;
        thread::sleep(POLL);
    };
    drop(child);
    let mut bytes = Vec::new();
    output.rewind()?;
    output.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    Ok(ToolOutput { status, text: text.trim().into() })
}

#[cfg(test)]
mod tests {
    use std::{env, io::Write, process};

    use super::*;

    const ROLE: &str = "MAZESTEP_TEST_ROLE";

    /// No shell is on every system, so the tests' own program stands in for a tool.
    fn playing(role: &str) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["child::tests::a_tool_that_hangs_times_out", "--nocapture"]).env(ROLE, role);
        command
    }

    fn play(role: &str) -> ! {
        if role == "sleeper" {
            thread::sleep(Duration::from_secs(20));
            eprint!("survived");
            process::exit(0);
        }
        let _child = (role == "owner").then(|| Child::spawn(playing("parent")).unwrap());
        if role == "owner" {
            eprint!("own");
        } else {
            drop(playing("sleeper").stdout(Stdio::null()).spawn());
            print!("out\r\n");
            io::stdout().flush().unwrap();
            eprint!("err");
        }
        if role != "leaver" {
            thread::sleep(Duration::from_secs(30));
        }
        process::exit(3);
    }

    /// What `role` and its descendants say once they have begun, and `end` has been done to it.
    fn last_words<T>(role: &str, start: impl FnOnce(Command) -> T, end: impl FnOnce(T)) -> String {
        let (mut reader, writer) = io::pipe().unwrap();
        let mut command = playing(role);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(writer);
        let child = start(command);
        reader.read_exact(&mut vec![0; if role == "owner" { 6 } else { 3 }]).unwrap();
        end(child);
        io::read_to_string(reader).unwrap()
    }

    #[test]
    fn an_answer_has_both_streams_and_waits_for_no_descendant() {
        let answer = run_tool(playing("leaver"), Duration::from_secs(60)).unwrap();
        assert_eq!(answer.status.code(), Some(3));
        assert!(answer.text.ends_with("out\nerr"), "{:?}", answer.text);
    }

    #[test]
    fn a_tool_that_hangs_times_out() {
        if let Ok(role) = env::var(ROLE) {
            play(&role);
        }
        let error = run_tool(playing("sleeper"), Duration::ZERO).err().unwrap();
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
    }

    #[test]
    fn a_dropped_child_takes_its_descendants_along() {
        assert_eq!(last_words("parent", |command| Child::spawn(command).unwrap(), drop), "");
    }

    #[test]
    fn an_owner_that_is_killed_takes_its_descendants_along() {
        let kill = |mut owner: process::Child| {
            owner.kill().and_then(|()| owner.wait()).unwrap();
        };
        assert_eq!(last_words("owner", |mut command| command.spawn().unwrap(), kill), "");
    }
}
