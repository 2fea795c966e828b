//! Runs the program under its recorder, as often as it is asked to.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::{
    Args,
    staging::{Staging, exercise_input},
};
use crate::{
    app::{
        model::ProgramInput,
        recording::{MAX_LINES, Recording},
        rules::Guidance,
    },
    host::{
        background::read_chunks,
        exercise::Assignment,
        files,
        kept_input::KeptInput,
        language::{Recorder, RecorderJob},
        output::note,
        record::{NotCompiled, RecordingText, Take, record},
        signals::SignalGuard,
    },
};

/// How long a compiler's last words may take to arrive.
const LAST_WORDS: Duration = Duration::from_millis(200);
const MOST_CHUNKS_KEPT: usize = 256;

pub struct Launch<'a> {
    args: &'a Args,
    pub main: PathBuf,
    recorder: Recorder,
    assignment: &'a Assignment,
    exercise_input: Option<ProgramInput>,
    /// A program that runs only once reads our own input, if it can.
    input: Option<KeptInput>,
    is_reporting: bool,
}

impl<'a> Launch<'a> {
    pub fn new(
        args: &'a Args,
        (main, recorder): (PathBuf, Recorder),
        assignment: &'a Assignment,
        guidance: &mut Guidance,
    ) -> Result<Self> {
        let has_own_input =
            args.input.is_some() || !args.arguments.is_empty() || args.call.is_some();
        let exercise_input =
            if has_own_input { None } else { exercise_input(assignment, guidance)? };
        let is_reporting = args.format().is_some();
        let source =
            source_of(args.input.as_deref().filter(|&path| path != Path::new("-")), is_reporting)?;
        let input = (source.is_some() || !is_reporting).then(|| KeptInput::of(source));
        Ok(Self { args, main, recorder, assignment, exercise_input, input, is_reporting })
    }

    pub fn record(&self) -> Result<(Recording, RecordingText)> {
        self.record_with(|_| Ok(()))
    }

    /// As [`Self::record`], but a compiler's message is also part of the error.
    pub fn record_again(&self) -> Result<Recording> {
        let mut errors = None;
        let recorded = self.record_with(|command| copy_errors(command).map(|it| errors = Some(it)));
        match (recorded, errors) {
            (Err(error), Some(errors)) if error.is::<NotCompiled>() => {
                let chunks = std::iter::from_fn(|| errors.recv_timeout(LAST_WORDS).ok());
                let message: Vec<u8> = chunks.flatten().collect();
                Err(eyre!("it does not compile\n{}", String::from_utf8_lossy(&message)))
            }
            (recorded, _) => Ok(recorded?.0),
        }
    }

    fn record_with(
        &self,
        adjust: impl FnOnce(&mut Command) -> io::Result<()>,
    ) -> Result<(Recording, RecordingText)> {
        // The guard is dropped last, so that a signal leaves no copy of the program.
        let _signal_guard = SignalGuard::begin()?;
        let (call, given) = (self.args.call.as_deref(), self.exercise_input.as_ref());
        let staging = Staging::prepare(&self.main, self.assignment, call, given)?;
        let is_typed = self.input.is_none() && given.is_none() && io::stdin().is_terminal();
        let take = Take::new()?;
        let mut built = (self.recorder)(&RecorderJob {
            program: staging.as_ref().map_or(&self.main, |it| &it.main),
            recording: take.path(),
            workplace: None,
            is_output_shown: !self.is_reporting || is_typed,
        })?;
        // A report takes standard output, so someone who types sees the prompts on standard error.
        built.command.stdout(match (self.is_reporting, is_typed) {
            (false, _) => Stdio::inherit(),
            (true, true) => io::stderr().into(),
            (true, false) => Stdio::null(),
        });
        if let Some(staging) = staging.as_ref().filter(|_| self.assignment.file.is_some()) {
            built.command.current_dir(&staging.site.folder);
        }
        let (arguments, (input, _typist)) = match (&staging, &self.input) {
            (Some(Staging { site, given: Some(given), .. }), _) => {
                (given, (site.stdin()?.into(), None))
            }
            (_, Some(input)) => (&self.args.arguments, input.serve()?),
            _ => (&self.args.arguments, (Stdio::inherit(), None)),
        };
        adjust(built.command.args(arguments).stdin(input))?;
        let max_lines = self.args.max_steps.unwrap_or(MAX_LINES);
        record(take, built.command.into(), &self.main, max_lines, None)
    }
}

/// What the program reads, unless that is our own input as it comes.
fn source_of(file: Option<&Path>, runs_once: bool) -> Result<Option<Box<dyn Read + Send>>> {
    Ok(match file {
        Some(path) if files::is_marked(path) => {
            note(format_args!(
                "{} begins with a byte-order mark, so the program gets it as plain UTF-8, which \
                 it would not by itself",
                path.display()
            ));
            Some(Box::new(files::as_utf8(open_file(path)?)))
        }
        Some(path) => Some(Box::new(open_file(path)?)),
        None if io::stdin().is_terminal() => None,
        // PowerShell may put a byte-order mark before what it pipes.
        None if cfg!(windows) => Some(Box::new(files::as_utf8(io::stdin()))),
        None if runs_once => None,
        None => Some(Box::new(io::stdin())),
    })
}

pub fn open_file(path: &Path) -> Result<File> {
    let file =
        if path.is_dir() { Err(io::Error::other("this is a folder")) } else { File::open(path) };
    file.wrap_err_with(|| path.display().to_string())
}

/// Passes the command's standard error on, and gives a copy of its beginning.
fn copy_errors(command: &mut Command) -> io::Result<Receiver<Vec<u8>>> {
    let ((ours, theirs), (sender, chunks)) = (io::pipe()?, mpsc::sync_channel(MOST_CHUNKS_KEPT));
    command.stderr(theirs);
    read_chunks(ours, move |read| {
        let Ok(chunk) = read else { return false };
        let _ = io::Write::write_all(&mut io::stderr(), &chunk);
        let _ = sender.try_send(chunk);
        true
    })?;
    Ok(chunks)
}
