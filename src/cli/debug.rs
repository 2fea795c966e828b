//! `mazestep debug`

use std::{
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::Stdio,
    thread,
};

use clap::{ValueHint, builder::RangedU64ValueParser};
use color_eyre::eyre::{Result, WrapErr, bail, eyre};

use super::{
    Status,
    args::{Format, Options},
    exam::ExerciseArg,
    ignore_closed_pipe, note,
    screen::Display,
    staging::Staging,
    write_json,
};
use crate::{
    app::{
        recording::{MAX_LINES, Recording},
        report::debug::DebugReport,
        rules::{Analysis, Guidance},
    },
    engine::Position,
    host::{
        exercise::Assignment,
        files,
        language::{Language, Recorder, recorder_of},
        record::{self, RecordingText},
        save::OutputFile,
        screen,
        signals::SignalGuard,
    },
};

#[derive(Debug, clap::Args)]
#[command(after_help = "Exit status: 0 no finding; 1 a finding; 2 it did not compile, there is \
                        no JDK or Python, or no maze was found.")]
pub struct Args {
    /// The .java or .py file that holds main, or a recording
    #[arg(value_hint = ValueHint::FilePath)]
    program: PathBuf,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
    /// What the program reads [default: standard input]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    #[command(flatten)]
    exercise: ExerciseArg,
    /// Print which line marked this cell, or turned it away
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    why: Option<Position>,
    /// The maze that it solves, if the wrong one is found: 1, 2, 3, 4, corner or a file
    #[arg(long, value_hint = ValueHint::FilePath)]
    maze: Option<PathBuf>,
    /// Which search to show, if it made several [default: the first with a finding]
    #[arg(long, value_name = "N")]
    run: Option<NonZeroUsize>,
    /// Stop the program after this many lines [default and limit: 5 million]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_LINES as u64))]
    max_steps: Option<usize>,
    /// Print a report instead of opening the screen
    #[arg(long)]
    format: Option<Format>,
    /// Save the recording, which opens without Java or Python
    #[arg(short, long, value_name = "RECORDING", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Let -o replace a file that is not a recording
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    display: Display,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    // Mistakes are found before the run, which may take the student's time and typing.
    let recorder = recorder_for(&args.program)?;
    let assignment = args.exercise.load()?;
    let mut guidance = args.guidance(&assignment)?;
    let inputs = args.inputs();
    let output = args.output.as_deref().map(|path| OutputFile {
        path,
        kind: "a recording",
        is_of_kind: &record::holds_recording,
        inputs: &inputs,
        force: args.force,
    });
    if let Some(path) = args.output.as_deref().filter(|path| Language::of(path).is_some()) {
        // The program may turn out to need that file.
        bail!(
            "cannot write {}: that is a program's name; try one that ends in .jsonl",
            path.display()
        );
    }
    output.as_ref().map(OutputFile::check).transpose()?;
    let format =
        args.format.or((args.why.is_some() || !io::stdout().is_terminal()).then_some(Format::Text));

    let (recording, text) = match recorder {
        Some(recorder) => args.record(recorder, &assignment, &mut guidance, format.is_some())?,
        None => args.open_saved()?,
    };
    // If saving fails, the run is still shown, and the error is reported afterwards.
    let saved = output.map(|file| file.write(&text.into_bytes()?));
    let status = Analysis::new(recording, &guidance)
        .map_err(|error| eyre!("{}: {error}", args.program.display()))
        .and_then(|analysis| args.present(analysis, &guidance, format, out));
    saved.transpose().and(status)
}

impl Args {
    /// The files that the run is known to read.
    fn inputs(&self) -> Vec<PathBuf> {
        let input = self.input.clone().unwrap_or("-".into());
        let named = [self.program.clone(), input].into_iter().chain(self.maze.clone());
        named.chain(self.arguments.iter().map(PathBuf::from)).collect()
    }

    fn guidance(&self, assignment: &Assignment) -> Result<Guidance> {
        let read = |maze| self.options.read_for_any_mode(files::load(maze)?);
        Ok(Guidance {
            maze: self.maze.as_deref().map(read).transpose()?.map(|(document, _)| document.maze),
            reading: self.options.reading()?,
            overrides: self.options.overrides()?,
            exercise: assignment.exercise,
            run: self.run.map(NonZeroUsize::get),
        })
    }

    fn record(
        &self,
        recorder: Recorder,
        assignment: &Assignment,
        guidance: &mut Guidance,
        is_reporting: bool,
    ) -> Result<(Recording, RecordingText)> {
        // The guard is dropped last, so that a signal leaves no copy of the program.
        let _signal_guard = SignalGuard::begin()?;
        let staging = Staging::prepare(
            &self.program,
            assignment,
            guidance,
            self.input.is_some() || !self.arguments.is_empty(),
        )?;
        let file = self.input.as_deref().filter(|&path| path != Path::new("-"));
        let is_typed = file.is_none() && io::stdin().is_terminal() && staging.is_none();
        // A report takes standard output, so someone who types sees the prompts on standard error.
        let output = match (is_reporting, is_typed) {
            (false, _) => Stdio::inherit(),
            (true, true) => io::stderr().into(),
            (true, false) => Stdio::null(),
        };
        let (mut command, _files) = recorder(!is_reporting || is_typed)?;
        command.stdin(input_from(file)?).stdout(output);
        let (mut program, mut arguments) = (&self.program, &self.arguments);
        if let Some(Staging { site, main, given }) = &staging {
            command.current_dir(&site.folder);
            program = main;
            if let Some(given) = given {
                command.stdin(site.stdin()?);
                arguments = given;
            }
        }
        record::record(command, program, arguments, self.max_steps.unwrap_or(MAX_LINES))
    }

    fn open_saved(&self) -> Result<(Recording, RecordingText)> {
        if self.input.is_some() || self.max_steps.is_some() || !self.arguments.is_empty() {
            note("a recording is not run again, so --input, --max-steps and arguments do nothing");
        }
        record::open(&self.program).wrap_err_with(|| self.program.display().to_string())
    }

    fn present(
        &self,
        analysis: Analysis,
        guidance: &Guidance,
        format: Option<Format>,
        out: &mut impl Write,
    ) -> Result<Status> {
        let status = if analysis.has_maze() {
            Status::done_if(!analysis.has_findings())
        } else {
            Status::Failed
        };
        let Some(format) = format else {
            let mut app = self.display.app(guidance.overrides, false);
            app.open_recording(analysis);
            return screen::run(app).map(|()| status);
        };
        let guesses = analysis.guesses();
        if !guesses.is_empty() {
            note(format_args!("{}: {guesses}", self.program.display()));
        }
        let report = DebugReport { analysis: &analysis, why: self.why };
        ignore_closed_pipe(match format {
            Format::Text => write!(out, "{report}"),
            Format::Json => write_json(out, &report),
        })?;
        Ok(status)
    }
}

/// The recorder for the program's language, or `None` if the file is a saved recording.
fn recorder_for(program: &Path) -> Result<Option<Recorder>> {
    let name = program.display();
    if program.exists() && !program.is_file() {
        bail!("{name}: this is not a file; name the .java or .py file that holds main");
    }
    open_file(program)?;
    match recorder_of(program) {
        _ if record::holds_recording(program) => Ok(None),
        Some(recorder) => Ok(Some(recorder)),
        None => bail!(
            "{name}: this is not a .java file, a .py file or a recording; for another language, \
             judge what the program prints: PROGRAM | mazestep check MAZE"
        ),
    }
}

/// The program's standard input: this file, or else our own.
fn input_from(file: Option<&Path>) -> Result<Stdio> {
    Ok(match file {
        Some(path) if files::is_marked(path) => {
            note(format_args!(
                "{} begins with a byte-order mark, so the program gets it as plain UTF-8, which \
                 it would not by itself",
                path.display()
            ));
            piped_as_utf8(open_file(path)?)?
        }
        Some(path) => open_file(path)?.into(),
        // PowerShell may put a byte-order mark before what it pipes.
        None if cfg!(windows) && !io::stdin().is_terminal() => piped_as_utf8(io::stdin())?,
        None => Stdio::inherit(),
    })
}

fn open_file(path: &Path) -> Result<File> {
    let file =
        if path.is_dir() { Err(io::Error::other("this is a folder")) } else { File::open(path) };
    file.wrap_err_with(|| path.display().to_string())
}

/// A child's standard input. The thread that fills it ends with the source or with the child.
fn piped_as_utf8(source: impl io::Read + Send + 'static) -> io::Result<Stdio> {
    let (theirs, mut ours) = io::pipe()?;
    thread::Builder::new().spawn(move || io::copy(&mut files::as_utf8(source), &mut ours))?;
    Ok(theirs.into())
}
