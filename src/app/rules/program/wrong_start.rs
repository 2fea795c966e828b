//! The maze marks its start, and the run's only search begins somewhere else.

use itertools::Itertools;

use super::{answer::Judging, finding::Finding, trial::Trial};
use crate::app::{model::Cause, recording::Form};

pub fn examine(trial: Trial<'_>, _: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, inquiry, .. } = trial;
    let (snapshot, start) = (&search.layout.snapshot, search.start);
    let marks = snapshot.positions().filter(|&it| matches!(snapshot.text_at(it), Some("S" | ">")));
    let marked = marks.exactly_one().ok()?;
    // A search may set out from the goal, or from beside the start.
    let is_marked_too = snapshot.counts()[snapshot.at(start)?] == 1;
    if is_marked_too
        || start.direction_to(marked).is_some()
        || trial.course.goal()? == marked
        || trial.all.len() > 1
    {
        return None;
    }
    let moment = recording.after(trial.visits().first()?.chosen);
    let starting = moment
        .statement()?
        .value
        .as_ref()
        .filter(|it| inquiry.cells_in(moment, it).contains(&start))?;
    let numbers = starting.all().filter(|it| moment.number(it).is_some());
    let source = moment.term(numbers.last()?).origin();
    // The user may have typed another start.
    if matches!(source.expression.form, Form::Call(_) | Form::Other) {
        return None;
    }
    let source = Some(source.moment.step);
    let step = source.filter(|&it| !recording.is_loop_heading(it)).unwrap_or(moment.step);
    let what = format!("the search starts at {start}, but the start is marked at {marked}");
    Some(recording.blame(step, "the position comes from this line").explains(
        Cause::Coordinates,
        start,
        &what,
    ))
}
