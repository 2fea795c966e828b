//! The `mazestep` program: a screen and some commands around the engine in the library.

mod atomic;
mod check;
mod cli;
mod document;
mod export;
mod numbers;
mod overrides;
mod probe;
mod recipes;
mod stderr;
mod tui;
mod visual;

use std::{io, process::ExitCode};

use clap::Parser;

fn main() -> color_eyre::Result<ExitCode> {
    // This comes before the screen adds its own panic hook, which then runs first.
    color_eyre::install()?;
    let status = match cli::Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => cli::Status::Done,
        Err(error) => {
            stderr::note(format_args!("{error:#}"));
            cli::Status::Failed
        }
    };
    Ok(ExitCode::from(status as u8))
}

/// Whoever reads our output, such as `head`, has seen enough.
fn is_closed_pipe(error: &color_eyre::Report) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
