//! The command line: its arguments, and one file per command.

mod args;
mod check;
mod compare;
mod debug;
mod exam;
mod export;
mod generate;
mod grade;
mod menu;
mod screen;
mod searching;
mod solve;
mod test;
mod trace;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use color_eyre::eyre::{Result, bail};

use self::args::one_of;
use crate::{
    app::model::BUILT_IN_EXERCISES,
    host::{
        files::explained,
        output::{buffered_stdout, is_command, note, write_stderr},
        signals,
    },
};

/// A debugger for backtracking: step through a maze search, forwards and backwards.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 done; 1 no path, or a difference; 2 bad input, or a limit.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    screen: screen::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run your own Python, Java, C or C++ program, and step through its search
    Debug(debug::Args),
    /// Run your own program on many mazes, and show the smallest that it fails
    Test(test::Args),
    /// Test every submission in a folder or a zip
    Grade(grade::Args),
    /// Print a built-in exercise as a file, to start your own from
    Exercise {
        /// Start from any, unless your exercise is one of the two classic ones
        #[arg(value_name = "NAME", ignore_case = true, value_parser = one_of(BUILT_IN_EXERCISES))]
        text: &'static str,
    },
    /// Print the result, as the mode's exercise prints it
    Solve(solve::Args),
    /// Print one line per step
    Trace(trace::Args),
    /// Run an exercise's own line-by-line dialogue
    ///
    /// The recursive exercise asks for a maze's number. With --mode stack, the stack exercise asks
    /// for E and then a maze's ten rows, ? for help, or Q to quit.
    Menu(args::Options),
    /// Print a new random maze
    Generate(generate::Args),
    /// Print every mode's figures in one table
    Compare(compare::Args),
    /// Find the first wrong line in the output of your own program
    Check(check::Args),
    /// Write a picture: a GIF of the run, or an SVG or PNG of one step
    Export(export::Args),
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// No path, or a difference.
    Negative = 1,
    Failed = 2,
}

impl Status {
    fn done_if(positive: bool) -> Self {
        if positive { Self::Done } else { Self::Negative }
    }
}

/// Does what the command line asks, and says what went wrong if anything did.
pub fn main() -> ExitCode {
    signals::survive_file_size_limit();
    let status = match Cli::try_parse().map_or_else(|error| Ok(print_usage(&error)), Cli::run) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            note(explained(&error));
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

/// Prints the help, the version or a mistake in the arguments.
fn print_usage(error: &clap::Error) -> Status {
    // Clap's colours cannot be told from the escape codes of an argument that it quotes.
    if error.use_stderr() && env::args_os().any(|word| word.to_string_lossy().contains(is_command))
    {
        write_stderr(&error.to_string());
    } else {
        let _ = error.print();
    }
    if error.use_stderr() { Status::Failed } else { Status::Done }
}

/// Ignores a closed pipe, so that it cannot change an exit status that is already known.
fn ignore_closed_pipe(written: Result<(), impl Into<color_eyre::Report>>) -> Result<()> {
    written
        .map_err(Into::into)
        .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// Whether the reader of our output, such as `head`, has stopped reading.
fn is_closed_pipe(error: &color_eyre::Report) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

impl Cli {
    fn run(self) -> Result<Status> {
        if self.command.is_some() && self.screen != screen::Args::default() {
            bail!(
                "the command comes first, and then its maze and options: mazestep solve 1 --mode stack"
            );
        }
        let Some(command) = self.command else { return screen::run(&self.screen) };
        let out = &mut buffered_stdout();
        let status = match command {
            Command::Debug(args) => debug::run(&args, out),
            Command::Test(args) => test::run(&args, out),
            Command::Grade(args) => grade::run(&args, out),
            Command::Exercise { text } => {
                Ok(out.write_all(text.as_bytes()).map(|()| Status::Done)?)
            }
            Command::Solve(args) => solve::run(&args, out),
            Command::Trace(args) => trace::run(&args, out),
            Command::Menu(args) => menu::run(&args, out),
            Command::Generate(args) => generate::run(&args, out),
            Command::Compare(args) => compare::run(&args, out),
            Command::Check(args) => check::run(&args, out),
            Command::Export(args) => export::run(&args),
            Command::Completions { shell } => completions(shell, out),
        };
        ignore_closed_pipe(out.flush())?;
        status
    }
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> Result<Status> {
    // `generate` panics if it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazestep", &mut script);
    out.write_all(&script)?;
    Ok(Status::Done)
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
