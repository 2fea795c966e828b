//! One submission, from its files to its result.

use std::io;

use super::{entry::candidates, roster::Submission, scratch::Scratch};
use crate::{
    app::exam::{Assessment, Examination, Settings},
    host::{
        exam::{TestedProgram, examine},
        files::plain,
        language::BuildError,
        signals::{SignalGuard, give_way_to},
    },
};

/// If several files can be started, this many are tried, and the best result counts.
const MOST_PROGRAMS: usize = 4;

/// Fails only if the whole class is to stop, as for Ctrl-C.
pub fn assess(
    submission: &Submission,
    settings: &Settings,
    signal_guard: &SignalGuard,
) -> io::Result<Assessment> {
    let mut scratch = Scratch::new()?;
    let (program, examination) = match scratch.fill(&submission.path) {
        Ok(()) => examine_best(&scratch, settings, signal_guard)?,
        Err(error) => (None, Examination::Prevented(format!("cannot copy it: {}", plain(&error)))),
    };
    let (name, left_out) = (submission.name.clone(), scratch.left_out);
    Ok(Assessment { name, program, left_out, examination })
}

fn examine_best(
    scratch: &Scratch,
    settings: &Settings,
    signal_guard: &SignalGuard,
) -> io::Result<(Option<String>, Examination)> {
    let nothing = "no Java, Python, C or C++ file with a main program was found";
    let mut best = (None, Examination::NotBuilt(nothing.into()));
    for file in candidates(scratch.root(), &scratch.sources).iter().take(MOST_PROGRAMS) {
        let path = scratch.root().join(file);
        let folder = path.parent().unwrap_or(&path);
        let examination =
            match examine(&TestedProgram::Source(path.clone()), folder, settings, |_| {}) {
                Ok(result) => Examination::Examined(Box::new(result)),
                Err(BuildError::NotBuilt(reason)) => Examination::NotBuilt(reason),
                Err(error @ BuildError::Host(_)) => Examination::Prevented(error.to_string()),
            };
        if let Some(signal) = signal_guard.take_signal() {
            return Err(give_way_to(signal));
        }
        if best.0.is_none() || examination.merit() > best.1.merit() {
            best = (Some(file.display().to_string()), examination);
        }
        if best.1.is_perfect() {
            break;
        }
    }
    Ok(best)
}
