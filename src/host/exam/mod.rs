//! Builds someone's program and runs it for an exam. Nothing here prints, and several exams may
//! run at once.

mod capture;
mod ending;
mod program;
mod replay;
mod runner;

use std::{path::Path, time::Instant};

use color_eyre::eyre::{Report, WrapErr};
pub use program::TestedProgram;
pub use replay::{Replay, replay};
use runner::Runner;
use tempfile::TempDir;

use super::signals::SignalGuard;
use crate::app::exam::{ExamError, ExamProgress, ExamResult, Input, Settings, run_exam};

/// Builds `program` in a scratch folder, and examines it with `folder` as its current folder.
///
/// A caller with several threads holds a [`SignalGuard`] around them all, so that a signal waits for
/// every one to tidy up.
pub fn examine(
    program: &TestedProgram,
    folder: &Path,
    settings: &Settings,
    mut report: impl FnMut(ExamProgress),
) -> Result<ExamResult, ExamError> {
    // The guard is dropped last, so that a signal leaves no child and no temporary file.
    let _signal_guard = SignalGuard::begin().map_err(Report::from)?;
    let scratch = TempDir::with_prefix("mazestep-").wrap_err("cannot make a temporary folder")?;
    let input_file = &scratch.path().join("maze.txt");

    report(ExamProgress::Building);
    let began = Instant::now();
    let built = &program.build(scratch.path(), input_file)?;
    let runner = Runner { program, built, folder, input_file };
    let cannot_run = || format!("cannot run {}", built.get_program().display());
    let mut run =
        |input: &Input, limits| Ok(runner.run(input, limits).wrap_err_with(cannot_run)?);
    run_exam(&mut run, &mut report, settings, began.elapsed())
}
