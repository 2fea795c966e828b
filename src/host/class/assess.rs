//! One submission, from its files to its result.

use std::io;

use super::{entry::candidates, roll::Submission, scratch::Scratch};
use crate::{
    app::exam::{Assessment, Examination, Settings},
    host::{
        exam::{Subject, examine},
        files::plain,
        language::BuildError,
        signals::{SignalGuard, give_way_to},
    },
};

/// Where several files can be started, so many are tried and the best counts.
const MOST_PROGRAMS: usize = 4;

/// Fails only if the whole class is to stop, as for Ctrl-C.
pub fn assess(
    submission: &Submission,
    settings: &Settings,
    signal_guard: &SignalGuard,
) -> io::Result<Assessment> {
    let mut scratch = Scratch::new()?;
    let (program, attempt) = match scratch.fill(&submission.path) {
        Ok(()) => best_attempt(&scratch, settings, signal_guard)?,
        Err(error) => (None, Examination::Prevented(format!("cannot copy it: {}", plain(&error)))),
    };
    Ok(Assessment { name: submission.name.clone(), program, left_out: scratch.left_out, attempt })
}

fn best_attempt(
    scratch: &Scratch,
    settings: &Settings,
    signal_guard: &SignalGuard,
) -> io::Result<(Option<String>, Examination)> {
    let nothing = "no Java, Python, C or C++ file with a main program was found";
    let mut best = (None, Examination::NotBuilt(nothing.into()));
    for file in candidates(scratch.root(), &scratch.sources).iter().take(MOST_PROGRAMS) {
        let path = scratch.root().join(file);
        let folder = path.parent().unwrap_or(&path);
        let attempt = match examine(&Subject::Source(path.clone()), folder, settings, |_| {}) {
            Ok(outcome) => Examination::Examined(Box::new(outcome)),
            Err(BuildError::NotBuilt(reason)) => Examination::NotBuilt(reason),
            Err(error @ BuildError::Host(_)) => Examination::Prevented(error.to_string()),
        };
        if let Some(signal) = signal_guard.take_signal() {
            return Err(give_way_to(signal));
        }
        if best.0.is_none() || attempt.merit() > best.1.merit() {
            best = (Some(file.display().to_string()), attempt);
        }
        if best.1.is_perfect() {
            break;
        }
    }
    Ok(best)
}
