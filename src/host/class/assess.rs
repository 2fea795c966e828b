//! One submission, from its files to its result.

use std::io;

use super::{entry::candidates, roster::Submission, scratch::Scratch};
use crate::{
    app::exam::{Assessment, ExamError, ExamResult, Settings},
    host::{
        exam::{TestedProgram, examine},
        files::plain,
        signals,
    },
};

/// If several files can be started, this many are tried, and the best result counts.
const MOST_PROGRAMS: usize = 4;
const NO_PROGRAM: &str = "no Java, Python, C or C++ file with a main program was found";

/// Fails only if the whole class is to stop, as for Ctrl-C.
pub fn assess(submission: &Submission, settings: &Settings) -> io::Result<Assessment> {
    let mut scratch = Scratch::new()?;
    let (mut program, mut best) = (None, Err(ExamError::NotBuilt(NO_PROGRAM.into())));
    let merit = |it: &Result<ExamResult, _>| it.as_ref().ok().map(|it| (it.ok(), it.passed()));
    if let Err(error) = scratch.fill(&submission.path) {
        best = Err(ExamError::Prevented(format!("cannot copy it: {}", plain(&error))));
    } else {
        for file in candidates(scratch.root(), &scratch.sources).iter().take(MOST_PROGRAMS) {
            let path = scratch.root().join(file);
            let folder = path.parent().unwrap_or(&path);
            let examination = examine(&TestedProgram::Source(path.clone()), folder, settings, drop);
            signals::check()?;
            if program.is_none() || merit(&examination) > merit(&best) {
                (program, best) = (Some(file.display().to_string()), examination);
            }
            if best.as_ref().is_ok_and(ExamResult::ok) {
                break;
            }
        }
    }
    let (name, left_out) = (submission.name.clone(), scratch.left_out);
    Ok(Assessment { name, program, left_out, examination: best })
}
