//! The `mazestep` program.

use std::process::ExitCode;

fn main() -> color_eyre::Result<ExitCode> {
    // This comes before the screen adds its own panic hook, which then runs first.
    color_eyre::install()?;
    Ok(mazestep::cli::main())
}
