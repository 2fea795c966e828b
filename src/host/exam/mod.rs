//! Builds someone's program and runs it for an exam. Nothing here prints, and several exams may
//! run at once.

mod capture;
mod control;
mod ending;
mod program;
mod replay;
mod running;
mod site;

use std::{ffi::OsString, path::PathBuf};

pub use control::clear_the_machine;
pub use program::{PLACEHOLDER, Program};
pub use site::{Origin, Site};

use super::{exercise::Assignment, language::Language, signals::SignalGuard, workplace::Trust};
use crate::app::{
    exam::{ExamError, ExamProgress, ExamResult, Settings, examine_best},
    rules::Analysis,
};

/// What holds for every program of one `test` or `grade`.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub assignment: &'a Assignment,
    pub trust: &'a Trust,
}

#[derive(Clone, Debug)]
pub enum TestedProgram {
    /// The Java, Python, C or C++ file that holds `main`. Its other sources are found beside it.
    Source(PathBuf),
    /// A program that is ready to run, and its arguments. No shell reads them.
    Command(Vec<OsString>),
}

/// Examines one program. If it fails, there may be a replay of its smallest failure.
pub fn examine(
    program: &TestedProgram,
    terms: Terms<'_>,
    settings: Settings<'_>,
    mut report: impl FnMut(ExamProgress),
) -> Result<(ExamResult, Option<Result<Analysis, String>>), ExamError> {
    // The guard is dropped last, so that a signal leaves no child and no temporary file.
    let _signal_guard = SignalGuard::begin()?;
    report(ExamProgress::Building);
    let (built, language) = match program {
        TestedProgram::Source(path) => {
            (Origin::of(path, terms).and_then(|it| Program::build(it, terms)), Language::of(path))
        }
        TestedProgram::Command(words) => (Program::of_command(words, terms), None),
    };
    let outcome = examine_best([built].into_iter(), settings, &mut report);
    clear_the_machine(outcome.as_ref().map(|(_, result)| result), language, terms.trust)?;
    outcome.map(|(program, result)| (result, program.replay))
}
