//! The grid that the program prints does not show its path.

use super::{answer::Judging, blame::marks::Marking, finding::Finding, trial::Trial, wrong_path};
use crate::{
    app::{
        model::{Cause, Part},
        rules::output::FaultKind,
    },
    engine::EventKind,
};

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, .. } = trial;
    let (fault, cause) = judging
        .fault()
        .filter(|(it, cause)| it.kind == FaultKind::Grid || *cause == Cause::DeadEndMarks)?;
    let (transcript, printing) = (judging.transcript()?, judging.printing(fault.line));
    let cell = fault.yours.or_else(|| search.walk.cells_of(EventKind::Pop).next())?;
    let marking = Marking::new(trial, printing);
    // Without an exercise, a grid may show the search so far, or leave out the ends.
    let is_result = judging.claim == Some(true)
        && trial.is_recursion()
        && !search.layout.has_other_exits
        && printing > trial.end()
        && !transcript.has(Part::Path)
        && !trial.course.task.is_end(cell);
    // Its marks may be for every cell that was visited, unless it marks dead ends anew or keeps
    // its marks in a grid that it calls the solution.
    let means_path = marking.marks_on_leaving()
        || (!marking.is_in_the_maze() && wrong_path::prints_a_path(recording, printing));
    let is_proved = trial.exercise.is_some()
        || (is_result && means_path && trial.is_plain() && transcript.routes.is_none());
    let cause = if cause == Cause::Unknown { Cause::DeadEndMarks } else { cause };
    (is_proved || is_result)
        .then(|| marking.blame(cell).explains(cause, cell, &fault.clause()).proved_if(is_proved))
}
