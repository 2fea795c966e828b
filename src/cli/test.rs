//! `mazestep test`

use std::{
    ffi::OsString,
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::{ArgGroup, ValueEnum, ValueHint};
use color_eyre::eyre::{Result, bail};

use super::{
    Status,
    args::Options,
    exam::{ExamArgs, StatusLine},
    ignore_closed_pipe, note,
    screen::Display,
    write_json,
};
use crate::{
    app::{
        exam::{Case, ExamError, ExamProgress, ExamResult, Failure, Input, Settings, SourceFault},
        model::{Exercise, Overrides},
        report::{debug::DebugReport, gradescope},
    },
    host::{
        exam::{Replay, TestedProgram, examine, replay},
        files::{self, plain},
        language::recorder_of,
        output::write_stderr,
        screen,
    },
};

#[derive(Debug, clap::Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["program", "command"])))]
#[command(override_usage = "mazestep test [OPTIONS] <PROGRAM | -- COMMAND...>")]
#[command(after_help = "The program runs with your rights: this is no sandbox.\n\n\
                        Exit status: 0 all passed; 1 not; 2 bad usage, or it did not build.")]
pub struct Args {
    /// The Java, Python, C or C++ file that holds main
    #[arg(value_hint = ValueHint::FilePath)]
    program: Option<PathBuf>,
    /// Or the command that runs it, where {} stands for the maze's file
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    exam: ExamArgs,
    /// Test on this maze instead of the seeded set; may be repeated
    #[arg(long, value_hint = ValueHint::FilePath)]
    maze: Vec<PathBuf>,
    /// Open the smallest failure in the debugger, at its finding
    #[arg(long, conflicts_with = "command")]
    debug: bool,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: TestFormat,
    #[command(flatten)]
    display: Display,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum TestFormat {
    Text,
    Json,
    Gradescope,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let command = TestedProgram::Command(args.command.clone());
    let program = args.program.clone().map_or(command, TestedProgram::Source);
    let settings = args.settings(&program)?;
    let mut line = StatusLine::new();
    let mut result = examine(&program, Path::new("."), &settings, |progress| match progress {
        ExamProgress::Recognised { .. } => line.keep(progress),
        _ => line.show(progress),
    });
    let replayed = result.as_mut().ok().and_then(|result| args.find_line(result, &mut line));
    drop(line);
    if let (TestFormat::Gradescope, Err(ExamError::NotBuilt(reason))) = (args.format, &result) {
        ignore_closed_pipe(write_json(out, &gradescope::not_built(reason)))?;
    }
    let result = result?;
    ignore_closed_pipe(match args.format {
        TestFormat::Text => write_text(out, args.recordable(), &result, replayed.as_ref()),
        TestFormat::Json => write_json(out, &result),
        TestFormat::Gradescope => write_json(out, &gradescope::results(&result)),
    })?;
    if let Some(replayed) = replayed.filter(|_| args.debug) {
        args.open(replayed, out)?;
    }
    Ok(Status::done_if(result.ok()))
}

impl Args {
    fn recordable(&self) -> Option<&Path> {
        self.program.as_deref().filter(|source| recorder_of(source).is_some())
    }

    /// Records the smallest failure, if there is one and anything will show its line.
    fn find_line(&self, result: &mut ExamResult, status: &mut StatusLine) -> Option<Replay> {
        let has_use = self.debug || self.format != TestFormat::Gradescope;
        let smallest = result.smallest.as_mut().filter(|_| has_use)?;
        let source = if self.debug { self.program.as_deref() } else { self.recordable() }?;
        status.show(ExamProgress::Recording);
        let replayed = replay(source, result.exercise, &smallest.failure)
            .inspect_err(|error| status.keep(format_args!("cannot find the line: {error:#}")))
            .ok()?;
        smallest.source_fault = SourceFault::first_in(&replayed.analysis);
        Some(replayed)
    }

    fn open(&self, Replay { analysis, .. }: Replay, out: &mut impl Write) -> Result<()> {
        if io::stdout().is_terminal() {
            out.flush()?;
            let mut app = self.display.app(Overrides::default(), false);
            app.open_recording(analysis);
            screen::run(app)?;
        } else if self.format == TestFormat::Text {
            ignore_closed_pipe(write!(
                out,
                "\n{}",
                DebugReport { analysis: &analysis, why: None }
            ))?;
        } else {
            // Standard output holds one JSON value, and nothing else.
            write_stderr(&DebugReport { analysis: &analysis, why: None }.to_string());
        }
        Ok(())
    }

    fn settings(&self, program: &TestedProgram) -> Result<Settings> {
        // This is what PowerShell makes of a bare {}, which it takes for a block of code.
        if ["-encodedCommand", "-inputFormat"].iter().all(|&it| self.command.contains(&it.into())) {
            bail!("PowerShell has replaced the {{}} in the command; put it in quotes: '{{}}'");
        }
        let mut settings = Settings { shrink: true, ..self.exam.settings() };
        if program.takes_a_file() {
            match settings.exercise.replace(Exercise::for_mode(None)) {
                None => note("the command has {}, so it is tested as --exercise any"),
                Some(exercise) if exercise.prompts.is_empty() => {}
                Some(_) => {
                    bail!("only --exercise any has a file for {{}}: the others are typed in")
                }
            }
        }
        for path in &self.maze {
            let (document, _) = Options::default().read(files::load(path)?)?;
            settings.mazes.push(Case { name: path.display().to_string(), maze: document.maze });
        }
        Ok(settings)
    }
}

fn write_text(
    out: &mut impl Write,
    source: Option<&Path>,
    result: &ExamResult,
    replayed: Option<&Replay>,
) -> io::Result<()> {
    write!(out, "{result}")?;
    let Some(smallest) = &result.smallest else { return Ok(()) };
    let folder = match save(result.exercise, &smallest.failure) {
        Ok(folder) => folder,
        Err(error) => {
            note(format_args!("cannot save the failing maze: {}", plain(&error)));
            return Ok(());
        }
    };
    let [maze, input, output] =
        ["maze.txt", "input.txt", "output.txt"].map(|name| quoted(&folder.join(name)));
    // `debug` shows the program's own lines, where it can; `check` shows where its output is wrong.
    writeln!(out, "\nTo step through it:")?;
    if let Some(source) = source {
        let (source, name) = (quoted(source), result.exercise.name);
        write!(out, "    mazestep debug {source} --exercise {name} --input {input}")?;
        if replayed.is_some_and(|replayed| replayed.was_given_maze) {
            write!(out, " --maze {maze}")?;
        }
        if Input::of(result.exercise, &smallest.failure.maze).is_argument {
            write!(out, " -- {maze}")?;
        }
        writeln!(out)?;
    }
    let strict = if result.exercise.parts.is_empty() { "" } else { " --strict" };
    writeln!(out, "    mazestep check {maze} {output}{strict} --view")
}

/// Saves the failing maze in a new folder, so that no file of the user's is ever replaced.
fn save(exercise: &Exercise, failure: &Failure) -> io::Result<PathBuf> {
    let folder = tempfile::TempDir::with_prefix("mazestep-failed-")?;
    fs::write(folder.path().join("maze.txt"), failure.maze.to_text())?;
    fs::write(folder.path().join("input.txt"), exercise.input_for(&failure.maze))?;
    fs::write(folder.path().join("output.txt"), failure.run.transcript())?;
    Ok(folder.keep())
}

/// Quotes a path as one word for the system's usual shell.
fn quoted(path: &Path) -> String {
    let word = path.to_string_lossy();
    match shlex::try_quote(&word) {
        Ok(quoted) if cfg!(unix) => quoted.into(),
        _ => format!("\"{word}\""),
    }
}
