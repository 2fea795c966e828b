//! Builds someone's program and runs it for an exam. Nothing here prints, and several exams may
//! run at once.

mod capture;
mod ending;
mod program;
mod runner;

use std::{path::Path, time::Instant};

use color_eyre::eyre::{Report, eyre};
pub use program::TestedProgram;
use runner::Runner;

use super::{files::plain, language::BuildError, signals::SignalGuard};
use crate::app::exam::{ExamProgress, ExamResult, Settings, run_exam};

/// Builds `program` in a scratch folder, and examines it with `folder` as its current folder.
///
/// A caller with several threads holds a [`SignalGuard`] around them all, so that a signal waits for
/// every one to tidy up.
pub fn examine(
    program: &TestedProgram,
    folder: &Path,
    settings: &Settings,
    mut report: impl FnMut(ExamProgress),
) -> Result<ExamResult, BuildError> {
    // The guard is dropped last, so that a signal leaves no child and no temporary file.
    let signal_guard = SignalGuard::begin().map_err(Report::from)?;
    let scratch = tempfile::TempDir::with_prefix("mazestep-")
        .map_err(|error| eyre!("cannot make a temporary folder: {}", plain(&error)))?;
    let scratch_path = std::path::absolute(scratch.path()).map_err(Report::from)?;

    report(ExamProgress::Building);
    let began = Instant::now();
    let command_line = program.build(&scratch_path)?;
    let mut runner = Runner {
        command_line,
        folder,
        scratch: &scratch_path,
        signal_guard: &signal_guard,
        report: &mut report,
    };
    Ok(run_exam(&mut runner, settings, began.elapsed())?)
}
