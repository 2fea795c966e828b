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
    exam::{ExerciseArg, StatusLine, maze_for},
    ignore_closed_pipe, note,
    screen::Display,
    write_json,
};
use crate::{
    app::{
        exam::{Context, ExamError, ExamProgress, ExamResult, Failure, Paper, Settings, Smallest},
        model::{Case, Exercise, Overrides},
        report::{debug::DebugReport, gradescope},
        rules::Analysis,
    },
    host::{
        exam::{PLACEHOLDER, Terms, TestedProgram, examine},
        exercise::Assignment,
        files::plain,
        language::recorder_of,
        output::write_stderr,
        screen,
        workplace::{Trust, private_folder},
    },
};

#[derive(Debug, clap::Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["program", "command"])))]
#[command(override_usage = "mazestep test [OPTIONS] <PROGRAM | -- COMMAND...>")]
#[command(after_help = "The program runs with your rights, unless the format is gradescope.\n\n\
                        Exit status: 0 all passed; 1 not; 2 bad usage, or it did not build.")]
pub struct Args {
    /// The Java, Python, C or C++ file that holds main
    #[arg(value_hint = ValueHint::FilePath)]
    program: Option<PathBuf>,
    /// Or the command that runs it, where {} stands for the maze's file
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    exercise: ExerciseArg,
    /// Which set of mazes to use
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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
    let outcome = args.examine();
    if let (TestFormat::Gradescope, Err(error)) = (args.format, &outcome) {
        ignore_closed_pipe(write_json(out, &gradescope::without_exam(error)))?;
    }
    let (assignment, result, replayed) = outcome?;
    ignore_closed_pipe(match args.format {
        TestFormat::Text => {
            write!(out, "{result}").and_then(|()| args.write_next_steps(out, &assignment, &result))
        }
        TestFormat::Json => write_json(out, &result),
        TestFormat::Gradescope => write_json(out, &gradescope::results(&result)),
    })?;
    match replayed {
        Some(replayed) if args.debug => args.open(replayed, out)?,
        None if args.debug && !result.ok() => note("there is no recording of a failure to open"),
        _ => {}
    }
    Ok(Status::done_if(result.ok()))
}

impl Args {
    fn examine(&self) -> Result<(Assignment, ExamResult, Option<Analysis>), ExamError> {
        let assignment = self.assignment()?;
        let papers = Paper::all(assignment.exercise, self.seed, &self.own_mazes(&assignment)?);
        let terms = Terms { assignment: &assignment, trust: &self.trust(&assignment)? };
        let command = TestedProgram::Command(self.command.clone());
        let program = self.program.clone().map_or(command, TestedProgram::Source);
        let (settings, mut line) =
            (Settings { papers: &papers, explains: true }, StatusLine::new());
        let (result, replayed) = examine(&program, terms, settings, |progress| match progress {
            ExamProgress::Recognised { .. } => line.keep(progress),
            _ => line.show(progress),
        })?;
        let tell = |reason: &String| line.keep(format_args!("cannot find the line: {reason}"));
        Ok((assignment, result, replayed.and_then(|it| it.inspect_err(tell).ok())))
    }

    fn assignment(&self) -> Result<Assignment> {
        // This is what PowerShell makes of a bare {}, which it takes for a block of code.
        if ["-encodedCommand", "-inputFormat"].iter().all(|&it| self.command.contains(&it.into())) {
            bail!("PowerShell has replaced the {{}} in the command; put it in quotes: '{{}}'");
        }
        let mut assignment = self.exercise.load()?;
        if self.command.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER)) {
            if assignment.exercise.is_none() {
                note("the command has {}, so it is tested as --exercise any");
            }
            let exercise = assignment.exercise.get_or_insert(Exercise::for_mode(None));
            if !exercise.run.has_file() {
                bail!("the exercise {} is typed in, so it has no file for {{}}", exercise.name);
            }
        }
        Ok(assignment)
    }

    fn own_mazes(&self, assignment: &Assignment) -> Result<Vec<Case>> {
        let read =
            |path: &PathBuf| Ok(Case::new(path.display().to_string(), maze_for(assignment, path)?));
        self.maze.iter().map(read).collect()
    }

    /// An autograder runs a stranger's program.
    fn trust(&self, assignment: &Assignment) -> io::Result<Trust> {
        if self.format != TestFormat::Gradescope {
            return Ok(Trust::Own);
        }
        match Trust::confined(assignment.secrets.iter().chain(&self.maze).cloned()) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => {
                note(format_args!("this system cannot confine the program: {error}"));
                Ok(Trust::Unconfined)
            }
            trust => trust,
        }
    }

    fn open(&self, analysis: Analysis, out: &mut impl Write) -> Result<()> {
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

    /// Saves the smallest failure, and prints the commands that open it.
    fn write_next_steps(
        &self,
        out: &mut impl Write,
        assignment: &Assignment,
        result: &ExamResult,
    ) -> io::Result<()> {
        let source = self.program.as_deref().filter(|source| recorder_of(source).is_some());
        let can_be_shown = |it: &&Smallest| !matches!(it.failure.context, Context::Edited(_));
        let Some(Smallest { failure, .. }) = result.smallest.as_ref().filter(can_be_shown) else {
            return Ok(());
        };
        let folder = match save(failure) {
            Ok(folder) => folder,
            Err(error) => {
                note(format_args!("cannot save the failing maze: {}", plain(&error)));
                return Ok(());
            }
        };
        let [maze, input, output] =
            ["maze.txt", "input.txt", "output.txt"].map(|name| quoted(&folder.join(name)));
        let (exercise, source) = (result.exercise, source.map(quoted));
        if let Some(file) = assignment.file.as_deref().map(quoted) {
            return match source {
                Some(source) => writeln!(
                    out,
                    "\nTo step through it:\n    mazestep debug {source} --exercise {file} --maze {maze}"
                ),
                None => writeln!(out, "\nThat maze is saved as {maze}"),
            };
        }
        // `debug` shows the program's own lines, where it can; `check` shows where its output is wrong.
        writeln!(out, "\nTo step through it:")?;
        if let Some(source) = source {
            write!(
                out,
                "    mazestep debug {source} --exercise {} --input {input}",
                exercise.name
            )?;
            if failure.context == Context::Alone {
                write!(out, " --maze {maze}")?;
            }
            if exercise.run.has_file() {
                write!(out, " -- {input}")?;
            }
            writeln!(out)?;
        }
        let strict = if exercise.answer.parts.is_empty() { "" } else { " --strict" };
        writeln!(out, "    mazestep check {maze} {output}{strict} --view")
    }
}

/// Saves the failing maze in a new folder, so that no file of the user's is ever replaced.
fn save(failure: &Failure) -> io::Result<PathBuf> {
    let folder = private_folder("mazestep-failed-")?;
    fs::write(folder.path().join("maze.txt"), failure.maze.to_text())?;
    fs::write(folder.path().join("input.txt"), failure.input.stdin("maze.txt"))?;
    fs::write(folder.path().join("output.txt"), failure.run.transcript())?;
    Ok(folder.keep())
}

/// Quotes a path as one word for the system's usual shell.
pub(super) fn quoted(path: &Path) -> String {
    let word = path.to_string_lossy();
    match shlex::try_quote(&word) {
        Ok(quoted) if cfg!(unix) => quoted.into(),
        _ => format!("\"{word}\""),
    }
}
