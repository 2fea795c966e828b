//! `mazestep test`

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{ArgGroup, ValueEnum, ValueHint};
use color_eyre::eyre::{Result, bail};

use super::{
    Status,
    args::Options,
    exam::{ExamArgs, StatusLine},
    ignore_closed_pipe, note, write_json,
};
use crate::{
    app::{
        exam::{Case, ExamError, ExamProgress, ExamResult, Failure, Settings},
        model::Exercise,
        report::gradescope,
    },
    host::{
        exam::{TestedProgram, examine},
        files::{self, plain},
        language::recorder_of,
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
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: TestFormat,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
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
    let result = examine(&program, Path::new("."), &settings, |progress| match progress {
        ExamProgress::Recognised { .. } => line.keep(progress),
        _ => line.show(progress),
    });
    drop(line);
    if let (TestFormat::Gradescope, Err(ExamError::NotBuilt(reason))) = (args.format, &result) {
        ignore_closed_pipe(write_json(out, &gradescope::not_built(reason)))?;
    }
    let result = result?;
    ignore_closed_pipe(match args.format {
        TestFormat::Text => write_text(out, args.program.as_deref(), &result),
        TestFormat::Json => write_json(out, &result),
        TestFormat::Gradescope => write_json(out, &gradescope::results(&result)),
    })?;
    Ok(Status::done_if(result.ok()))
}

impl Args {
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

fn write_text(out: &mut impl Write, source: Option<&Path>, result: &ExamResult) -> io::Result<()> {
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
    if let Some(source) = source.filter(|source| recorder_of(source).is_some()) {
        writeln!(out, "    mazestep debug {} --input {input}", quoted(source))?;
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
