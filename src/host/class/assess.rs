//! One submission, from its files to its result.

use std::{io, rc::Rc};

use super::{Roster, Submission};
use crate::{
    app::{
        exam::{ExamError, ExamResult, Settings, examine_best},
        report::assessment::Assessment,
    },
    host::{
        exam::{Origin, Program, Terms, clear_the_machine},
        files::plain,
        language::Language,
        signals,
        work::Work,
    },
};

/// Fails only if the whole class is to stop, as for Ctrl-C.
pub fn assess(
    roster: &Roster,
    submission: &Submission,
    terms: Terms<'_>,
    settings: Settings<'_>,
) -> io::Result<Assessment> {
    let mut remarks = Vec::new();
    let outcome = (roster.work_of(submission))
        .map_err(|error| ExamError::Prevented(format!("cannot read it: {}", plain(&error))))
        .and_then(|work| examine(&work.into(), terms, settings, &mut remarks));
    signals::check()?;
    Ok(Assessment::new(&submission.name, &remarks, outcome.as_ref()))
}

fn examine(
    work: &Rc<Work>,
    terms: Terms<'_>,
    settings: Settings<'_>,
    remarks: &mut Vec<String>,
) -> Result<ExamResult, ExamError> {
    remarks.extend(work.left_out.iter().map(|file| format!("Left out: {file}")));
    let candidates = work.candidates(terms.assignment);
    let language = candidates.first().and_then(|it| Language::of(&it.main));
    let programs =
        candidates.into_iter().map(|it| Program::build(Origin::Copy(it, Rc::clone(work)), terms));
    let outcome = examine_best(programs, settings, &mut drop);
    clear_the_machine(outcome.as_ref().map(|(_, result)| result), language, terms.trust)?;
    let has_passed = outcome.as_ref().is_ok_and(|(_, result)| result.ok());
    if let Some((name, _)) = work.unopened().filter(|&(_, is_newest)| is_newest || !has_passed) {
        let name = name.display();
        return Err(ExamError::Prevented(format!(
            "mazestep cannot open {name}; put its source files in its place"
        )));
    }
    let (program, result) = outcome?;
    remarks.splice(..0, program.main().map(|main| format!("Program: {}", main.display())));
    Ok(result)
}
