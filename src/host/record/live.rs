//! Runs a program under its recorder, and reads the recording while it is written.

use std::{
    ffi::OsString,
    path::Path,
    process::{ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, WrapErr, bail, eyre};
use signal_hook::consts::SIGINT;
use tempfile::TempPath;

use super::{
    progress::{ProgressNotes, begin_line},
    recording_file::{RecordingFile, RecordingText},
};
use crate::{
    app::recording::{Recording, RecordingReader},
    host::{
        child::{Child, POLL},
        files::plain,
        language::Runnable,
        output::note,
        signals::{SignalGuard, give_way_to},
    },
};

/// How long an interrupted recorder has to write what it still holds.
const GRACE: Duration = Duration::from_secs(1);
/// A recorder's exit status when it has printed why the program does not compile.
const NOT_COMPILED: i32 = 2;

/// One run of someone's program.
pub struct Launch<'a> {
    pub program: &'a Path,
    pub recorder: Runnable,
    pub arguments: &'a [OsString],
    pub input: Stdio,
    /// Where the program's output is shown. With `None`, it is only recorded.
    pub output: Option<Stdio>,
    pub max_lines: usize,
}

enum RecorderExit {
    ByItself(ExitStatus),
    Interrupted,
    /// We stopped it, at a limit or because it was going round in a circle.
    Stopped,
}

impl Launch<'_> {
    pub fn record(self) -> Result<(Recording, RecordingText)> {
        // The guard is dropped last, so that a signal leaves no child and no temporary file.
        let signal_guard = SignalGuard::begin()?;
        let Runnable { mut command, files: _files } = self.recorder;
        let file = tempfile::Builder::new().prefix("mazestep-").suffix(".jsonl").tempfile();
        let file =
            file.map_err(|error| eyre!("cannot make a temporary file: {}", plain(&error)))?;
        let (file, path) = file.into_parts();
        command.arg(&path).arg(self.program).args(self.arguments);
        command.stdin(self.input).stdout(self.output.unwrap_or_else(Stdio::null));

        let name = self.program.display();
        let child =
            Child::spawn(command).map_err(|error| eyre!("cannot run {name}: {}", plain(&error)))?;
        let mut recording = RecordingFile::new(file, RecordingReader::live(self.max_lines));
        let mut path = Some(path);
        let exit = follow(child, &mut recording, &mut path, &signal_guard);
        begin_line();
        let failed = || format!("cannot record {name}");
        let exit = exit.wrap_err_with(failed)?;
        recording.read_to_end().wrap_err_with(failed)?;

        match (exit, recording.size()?) {
            (RecorderExit::ByItself(status), 0) if status.code() == Some(NOT_COMPILED) => {
                bail!(
                    "{name} could not be compiled and started; mend the error above, and try again"
                )
            }
            (RecorderExit::ByItself(status), 0) => {
                bail!("{name} ended before its first line ({status})")
            }
            (_, 0) => bail!("{name} was interrupted before its first line"),
            (RecorderExit::ByItself(status), _) if recording.cut_off() => {
                note(format_args!(
                    "{name} ended abruptly ({status}); its last lines may be missing"
                ));
            }
            _ => _ = recording.cut_off(),
        }
        recording.finish().wrap_err_with(failed)
    }
}

/// Reads along until there is a reason to stop, and leaves nothing of `child` running.
fn follow(
    mut child: Child,
    recording: &mut RecordingFile,
    path: &mut Option<TempPath>,
    signal_guard: &SignalGuard,
) -> Result<RecorderExit> {
    let mut progress = ProgressNotes::new();
    let mut deadline: Option<Instant> = None;
    loop {
        let status = child.status()?;
        match signal_guard.take_signal() {
            Some(SIGINT) if deadline.is_none() => {
                child.interrupt();
                deadline = Some(Instant::now() + GRACE);
            }
            Some(SIGINT) | None => {}
            Some(signal) => return Err(give_way_to(signal).into()),
        }
        match (status, deadline) {
            (Some(status), None) => return Ok(RecorderExit::ByItself(status)),
            (_, Some(deadline)) if status.is_some() || Instant::now() > deadline => {
                return Ok(RecorderExit::Interrupted);
            }
            _ if recording.is_stopped() => return Ok(RecorderExit::Stopped),
            _ => {}
        }
        if !recording.advance()? {
            thread::sleep(POLL);
        }
        progress.update(recording.size()?, recording.lines());
        // The recorder has opened the file, so unlink it. Then not even SIGKILL leaves it behind.
        if cfg!(unix) && recording.lines() > 0 {
            *path = None;
        }
    }
}
