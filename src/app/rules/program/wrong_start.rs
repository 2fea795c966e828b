//! The maze or the exercise has a start, and the search begins somewhere else.

use std::iter;

use itertools::Itertools;

use super::{answer::Judging, finding::Finding, trial::Trial};
use crate::app::{
    model::Cause,
    recording::{Expression, Form},
};

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, inquiry, .. } = trial;
    let (snapshot, start) = (&search.layout.snapshot, search.start);
    let marks = snapshot.positions().filter(|&it| matches!(snapshot.text_at(it), Some("S" | ">")));
    let prescribed =
        trial.exercise.filter(|it| it.mode().is_some()).map(|_| trial.course.task.maze.start());
    let marked = prescribed.or(marks.exactly_one().ok()).filter(|&it| it != start)?;
    // A search may set out from the goal, or from beside the start.
    let may_be_meant = snapshot.at(start).is_none_or(|it| snapshot.counts()[it] == 1)
        || start.direction_to(marked).is_some()
        || trial.course.goal()? == marked
        || trial.all.len() > 1;
    // An exercise's output shows whether that did any harm.
    let first_try = judging.transcript().and_then(|it| it.tries.first()).map(|it| it.value);
    let is_harmless = judging.fault().is_none() || first_try.is_some_and(|it| it != start);
    let is_excused = if prescribed.is_some() { is_harmless } else { may_be_meant };
    if is_excused {
        return None;
    }
    let call = trial.is_recursion().then(|| recording.calling_step(search.root_call));
    let names_it = |&step: &u32| {
        let moment = recording.after(step);
        let passes_it = |it: &Expression| inquiry.cells_in(moment, it).contains(&start);
        moment.statement().iter().flat_map(|it| &it.value).any(passes_it)
    };
    let chosen = call.or(trial.visits().first().map(|it| it.chosen))?;
    let before = recording.own_steps_before(chosen).filter(|_| prescribed.is_some());
    let moment = recording.after(iter::once(chosen).chain(before).find(names_it)?);
    let starting = moment.statement()?.value.as_ref()?;
    let wrong = if start.row == marked.row { start.col } else { start.row };
    let is_number = |it: &&Expression| moment.number(it) == Some(wrong);
    let is_cell = |it: &&Expression| {
        moment.value(it).and_then(|it| inquiry.cell_held_by(moment, it)) == Some(start)
    };
    let part = starting
        .all()
        .find(is_cell)
        .filter(|it| it.name().is_some())
        .or(starting.all().find(is_number))?;
    // A constant such as the grid's size is right in itself.
    let is_size = [snapshot.rows, snapshot.cols].contains(&(wrong as usize));
    let source = if is_size { moment.term(part) } else { moment.term(part).origin() };
    // The user may have typed another start.
    let is_read = |it: &Expression| matches!(it.form, Form::Call(_) | Form::Other);
    let is_typed = |it: &Expression| is_read(source.moment.term(it).origin().expression);
    if prescribed.is_none() && source.expression.all().any(is_typed) {
        return None;
    }
    // The two numbers may be right where they are set, and be passed in the wrong order.
    let is_swapped_here = start == marked.swapped()
        && moment.number(part).is_some()
        && !names_it(&source.moment.step);
    let source =
        Some(source.moment.step).filter(|&it| !recording.is_loop_heading(it) && !is_swapped_here);
    let step = source.unwrap_or(moment.step);
    let what = format!("the search starts at {start}, but the start is at {marked}");
    Some(recording.blame(step, "the position comes from this line").explains(
        Cause::Coordinates,
        start,
        &what,
    ))
}
