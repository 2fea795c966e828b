//! `mazestep debug`

mod launch;
mod session;
mod staging;

use std::{
    ffi::OsString,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::PathBuf,
};

use clap::{ValueHint, builder::RangedU64ValueParser};
use color_eyre::eyre::{Result, WrapErr, bail, eyre};
use launch::{Launch, open_file};
use session::Session;

use super::{
    Status,
    args::{Format, Options},
    exam::{ExerciseArg, maze_for},
    ignore_closed_pipe, note,
    screen::Display,
    test::quoted,
    write_json,
};
use crate::{
    app::{
        recording::{MAX_LINES, Recording},
        report::debug::{DebugReport, Located},
        rules::{Analysis, Guidance},
    },
    engine::Position,
    host::{
        exercise::Assignment,
        files,
        language::{Recorder, SourceFile, is_header, is_notebook, recorder_of},
        record::{self, RecordingText},
        save::OutputFile,
        screen::{self, Rerunnable},
        work::start_of,
    },
};

#[derive(Debug, clap::Args)]
#[command(after_help = "Exit status: 0 no finding; 1 a finding; 2 it did not compile, its \
                        compiler is missing, or it has neither maze nor board.")]
pub struct Args {
    /// A Java, Python, C or C++ source file, its folder, a notebook, or a recording
    #[arg(value_hint = ValueHint::AnyPath)]
    program: PathBuf,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
    /// What the program reads [default: standard input]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// What to run, in a program that has no main
    #[arg(long, value_name = "EXPRESSION")]
    call: Option<String>,
    /// Run the program again whenever one of its sources is saved
    #[arg(long, conflicts_with_all = ["format", "why"])]
    watch: bool,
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
    /// Save the recording, which opens without a compiler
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
    let assignment = args.exercise.load()?;
    let program = args.program_to_run(&assignment)?;
    let mut guidance = args.guidance(&assignment)?;
    let inputs = args.inputs();
    let output = args.output.as_deref().map(|path| OutputFile {
        path,
        kind: "a recording",
        is_of_kind: &record::holds_recording,
        inputs: &inputs,
        force: args.force,
    });
    if let Some(path) =
        args.output.as_deref().filter(|path| recorder_of(path).is_some() || is_header(path))
    {
        // The program may turn out to need that file.
        bail!(
            "cannot write {}: that is a program's name; try one that ends in .jsonl",
            path.display()
        );
    }
    output.as_ref().map(OutputFile::check).transpose()?;

    let launch = program.map(|it| Launch::new(args, it, &assignment, &mut guidance)).transpose()?;
    let (recording, text) = launch.as_ref().map_or_else(|| args.open_saved(), Launch::record)?;
    // If saving fails, the run is still shown, and the error is reported afterwards.
    let saved = output.map(|file| file.write(&text.into_bytes()?));
    let status = Analysis::new(recording, &guidance)
        .map_err(|error| eyre!("{}: {error}", args.program.display()))
        .and_then(|analysis| match args.format() {
            Some(format) => args.report(&analysis, format, out),
            None => args.show(analysis, launch, &guidance, out),
        });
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
        let read = |maze| match assignment.file {
            Some(_) if self.options == Options::default() => maze_for(assignment, maze),
            _ => Ok(self.options.read_for_any_mode(files::load(maze)?)?.0.maze),
        };
        Ok(Guidance {
            maze: self.maze.as_deref().map(read).transpose()?,
            reading: self.options.reading()?,
            overrides: self.options.overrides()?,
            exercise: assignment.exercise,
            run: self.run.map(NonZeroUsize::get),
        })
    }

    /// The form of the report, unless the screen is to open.
    fn format(&self) -> Option<Format> {
        self.format.or((self.why.is_some() || !io::stdout().is_terminal()).then_some(Format::Text))
    }

    /// The file that starts the program, and its recorder. A saved recording has neither.
    fn program_to_run(&self, assignment: &Assignment) -> Result<Option<(PathBuf, Recorder)>> {
        let (given, name) = (&self.program, self.program.display());
        if given.exists() && !given.is_file() && !given.is_dir() {
            bail!("{name}: this is not a file; name a source file of the program, or its folder");
        } else if !given.is_dir() {
            open_file(given)?;
        }
        if record::holds_recording(given) {
            return Ok(None);
        }
        let is_driven = self.call.is_some() || assignment.driver().is_some();
        let main = if is_driven && given.is_file() { given.clone() } else { start_of(given)? };
        let Some(recorder) = recorder_of(&main) else {
            bail!(
                "{name}: this is not a Java, Python, C or C++ program, a notebook or a recording; \
                 for another language, judge what the program prints: PROGRAM | mazestep check MAZE"
            )
        };
        if is_driven && is_notebook(&main) {
            bail!("{name}: a notebook runs by itself, so put the call in its last cell");
        }
        let idle = SourceFile::open(&main).ok().filter(|it| !is_driven && !it.starts());
        if let Some(call) = idle.and_then(|it| it.fitting_call()) {
            let command =
                format!("mazestep debug {} --call {}", quoted(&main), quoted(call.as_ref()));
            bail!(
                "{name} has no main, so say what to call, with arguments of your own:\n    {command}"
            );
        }
        Ok(Some((main, recorder)))
    }

    fn open_saved(&self) -> Result<(Recording, RecordingText)> {
        let is_for_a_run = self.input.is_some() || self.max_steps.is_some() || self.call.is_some();
        if is_for_a_run || self.watch || !self.arguments.is_empty() {
            note("a recording is not run again, so the options for a run do nothing");
        }
        record::open(&self.program).wrap_err_with(|| self.program.display().to_string())
    }

    fn report(&self, analysis: &Analysis, format: Format, out: &mut impl Write) -> Result<Status> {
        note(format_args!("{}: {}", self.program.display(), analysis.guesses()));
        if self.watch {
            note("--watch needs the screen, so the program has run only once");
        }
        let report = DebugReport { analysis, why: self.why };
        ignore_closed_pipe(match format {
            Format::Text => write!(out, "{report}"),
            Format::Json => write_json(out, &report),
        })?;
        Ok(status(analysis.has_grid(), analysis.has_findings()))
    }

    /// Opens the screen, and then leaves the last run's findings where an editor can jump to them.
    fn show(
        &self,
        analysis: Analysis,
        launch: Option<Launch<'_>>,
        guidance: &Guidance,
        out: &mut impl Write,
    ) -> Result<Status> {
        let mut app = self.display.app(guidance.overrides, false);
        let (findings, has_grid) = if let Some(launch) = launch {
            let mut session = Session::new(launch, guidance, &analysis, self.watch)?;
            app.open_program(analysis);
            screen::run_with(app, Some(&mut session))?;
            let placed = |it: &Located| it.in_file(&session.path_of(&it.source));
            (session.findings.iter().map(placed).collect::<Vec<_>>(), session.has_grid)
        } else {
            let placed = |it: &Located| it.in_file(it.source.as_ref());
            let outcome =
                (analysis.located_findings().iter().map(placed).collect(), analysis.has_grid());
            app.open_recording(analysis);
            screen::run(app).map(|()| outcome)?
        };
        // The terminal may have closed.
        let _ = findings.iter().try_for_each(|line| writeln!(out, "{line}"));
        Ok(status(has_grid, !findings.is_empty()))
    }
}

fn status(has_grid: bool, has_findings: bool) -> Status {
    if has_grid { Status::done_if(!has_findings) } else { Status::Failed }
}
