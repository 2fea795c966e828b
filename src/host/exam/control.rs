//! Before a program is blamed, makes sure that the machine is not at fault.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use super::{Origin, Program, Terms};
use crate::{
    app::{
        exam::{ExamError, ExamResult, Examinee, Limits},
        model::ProgramInput,
        words::beginning,
    },
    host::{
        exercise::Assignment,
        files::plain,
        language::Language,
        work::Work,
        workplace::{Trust, Workplace},
    },
};

/// The languages whose tools have been seen to work.
static WORKING: Mutex<Vec<&str>> = Mutex::new(Vec::new());
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_REASON: usize = 400;

/// Fails if the disk is full, or if the `language`'s tools fail on a program that is right.
pub fn clear_the_machine(
    outcome: Result<&ExamResult, &ExamError>,
    language: Option<&'static Language>,
    trust: &Trust,
) -> Result<(), ExamError> {
    if matches!(outcome, Err(ExamError::Prevented(_))) || outcome.is_ok_and(ExamResult::ok) {
        return Ok(());
    }
    Workplace::new(trust).and_then(|it| it.check_room()).map_err(|error| {
        ExamError::Prevented(format!("cannot write in the temporary folder: {}", plain(&error)))
    })?;
    let Some(language) = language else { return Ok(()) };
    let working = || WORKING.lock().unwrap_or_else(PoisonError::into_inner);
    if !outcome.is_ok_and(|it| it.passed() > 0) && !working().contains(&language.name) {
        run_control(language, trust).map_err(|error| {
            let reason = beginning(&error.to_string().replace('\n', " "), LONGEST_REASON);
            ExamError::Prevented(format!(
                "the tools for {} do not work here: {reason}",
                language.name
            ))
        })?;
        working().push(language.name);
    }
    Ok(())
}

fn run_control(language: &Language, trust: &Trust) -> Result<(), ExamError> {
    let ([name, source], assignment) = (language.control, &Assignment::default());
    let work = Work::of_file(name, source);
    let origin = Origin::Copy(work.candidate(name.into()), work.into());
    let limits =
        Limits { processor_time: PATIENCE, rest: PATIENCE, wall_time: PATIENCE, bytes: 1 << 16 };
    let run = Program::build(origin, Terms { assignment, trust })?
        .run(&ProgramInput::default(), limits)?;
    match run.printed().trim() {
        "ready" => Ok(()),
        _ => Err(ExamError::Prevented(String::from_utf8_lossy(&run.transcript()).into())),
    }
}
