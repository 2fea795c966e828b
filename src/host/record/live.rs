//! Runs a program under its recorder, and reads the recording while it is written.

use std::{
    fs::File,
    path::Path,
    process::ExitStatus,
    thread,
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, WrapErr, bail};
use signal_hook::consts::SIGINT;
use tempfile::TempPath;

use super::{
    progress::{ProgressNotes, begin_line},
    recording_file::{RecordingFile, RecordingText},
};
use crate::{
    app::recording::{Recording, RecordingReader, Stop},
    host::{
        child::{Child, POLL, Start},
        output::note,
        signals::{self, SignalGuard},
    },
};

/// How long an interrupted recorder has to write what it still holds.
const GRACE: Duration = Duration::from_secs(1);
/// A time limit begins by then, even if nothing has been recorded.
const LONGEST_START: Duration = Duration::from_secs(30);
/// A recorder's exit status when it has printed why the program does not compile.
const NOT_COMPILED: i32 = 2;

/// A recording that is about to be made. Dropping it removes its file.
pub struct Take {
    file: File,
    path: TempPath,
    // The guard is dropped last, so that a signal leaves no child and no temporary file.
    signal_guard: SignalGuard,
}

/// A recorder has printed why the program does not compile.
#[derive(Debug, thiserror::Error)]
#[error("{0} could not be compiled and started; mend the error above, and try again")]
pub struct NotCompiled(String);

impl Take {
    pub fn new() -> Result<Self> {
        let signal_guard = SignalGuard::begin()?;
        let file = tempfile::Builder::new().prefix("mazestep-").suffix(".jsonl").tempfile();
        let (file, path) = file.wrap_err("cannot make a temporary file")?.into_parts();
        Ok(Self { file, path, signal_guard })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// Runs `program` under a `recorder` whose arguments, input and output are already chosen. With a
/// `time`, the program is interrupted so long after it has been compiled, and nothing is printed.
pub fn record(
    take: Take,
    mut recorder: Start,
    program: &Path,
    max_lines: usize,
    time: Option<Duration>,
) -> Result<(Recording, RecordingText)> {
    let (_signal_guard, file, path) = (take.signal_guard, take.file, take.path);
    if let Some(confinement) = &mut recorder.confinement {
        confinement.writable.push(path.to_path_buf());
    }

    let name = program.display();
    let child = Child::spawn(recorder).wrap_err_with(|| format!("cannot run {name}"))?;
    let mut recording = RecordingFile::new(file, RecordingReader::live(max_lines));
    let mut path = Some(path);
    let status = follow(child, &mut recording, &mut path, time);
    if time.is_none() {
        begin_line();
    }
    let failed = || format!("cannot record {name}");
    let status = status.wrap_err_with(failed)?;
    while recording.advance().wrap_err_with(failed)? {}

    match (status, recording.size()?) {
        (Some(status), 0) if status.code() == Some(NOT_COMPILED) => {
            bail!(NotCompiled(name.to_string()))
        }
        (Some(status), 0) => bail!("{name} ended before its first line ({status})"),
        (None, 0) => bail!("{name} was interrupted before its first line"),
        _ => {}
    }
    if !recording.reader.has_ended() {
        recording.stop(Stop::Interrupted);
        if let Some(status) = status.filter(|_| time.is_none()) {
            note(format_args!("{name} ended abruptly ({status}); its last lines may be missing"));
        }
    }
    recording.finish().wrap_err_with(failed)
}

/// Reads along until there is a reason to stop, and leaves nothing of `child` running. It has an
/// exit status only if it ended by itself.
fn follow(
    mut child: Child,
    recording: &mut RecordingFile,
    path: &mut Option<TempPath>,
    time: Option<Duration>,
) -> Result<Option<ExitStatus>> {
    let mut progress = ProgressNotes::new();
    let mut deadline: Option<Instant> = None;
    let (spawned, mut began) = (Instant::now(), None);
    loop {
        let status = child.status()?;
        if began.is_none() && (recording.size()? > 0 || spawned.elapsed() > LONGEST_START) {
            began = Some(Instant::now());
        }
        let mut is_stopping = began.zip(time).is_some_and(|(began, time)| began.elapsed() > time);
        match signals::held_back() {
            Some(SIGINT) => {
                signals::dismiss();
                is_stopping = true;
            }
            Some(_) => signals::check()?,
            None => {}
        }
        if is_stopping && deadline.is_none() {
            child.interrupt();
            deadline = Some(Instant::now() + GRACE);
        }
        let is_overdue = deadline.is_some_and(|deadline| Instant::now() > deadline);
        if status.is_some() || is_overdue || recording.is_stopped() {
            return Ok(status.filter(|_| deadline.is_none()));
        }
        if !recording.advance()? {
            thread::sleep(POLL);
        }
        if time.is_none() {
            progress.update(recording.size()?, recording.reader.lines());
        }
        // The recorder has opened the file, so unlink it. Then not even SIGKILL leaves it behind.
        if cfg!(unix) && recording.reader.lines() > 0 {
            *path = None;
        }
    }
}
