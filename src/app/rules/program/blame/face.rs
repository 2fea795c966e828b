//! Why the stack exercise's path names the wrong way out of a cell.

use super::{Blame, Trial};
use crate::{
    app::{
        evidence::{Moment, Term},
        recording::{Expression, Form, StatementKind},
    },
    engine::Position,
};

/// The line that is printed at step `printing` should lead from `cell` to `next`.
pub fn blame(trial: Trial<'_>, cell: Position, next: Position, printing: u32) -> Option<Blame> {
    let Trial { recording, inquiry, .. } = trial;
    let moment = recording.after(printing);
    let name = last_variable(moment, moment.statement()?.value.as_ref()?)?;
    // The name may be looked up by the face's number.
    let lookup = name.copies().find(|it| {
        it.expression.form == Form::Index && it.expression.parts[1].constant().is_none()
    });
    let face = lookup.map_or(name, |it| it.moment.term(&it.expression.parts[1]));
    let due = cell.direction_to(next)? as i32;
    if let Some(lookup) = lookup.filter(|_| face.moment.number(face.expression) == Some(due)) {
        let table = lookup.moment.term(&lookup.expression.parts[0]).origin().moment.step;
        return Some(recording.blame(table, "this line has the wrong name for that direction"));
    }
    let arrival = trial.visits().iter().rfind(|it| it.cell == cell)?.step;
    let looking = inquiry.tests_about(next, arrival, trial.end()).next()?.step;
    let is_in_turn = |&step: &u32| {
        (looking..printing).contains(&step)
            && !recording.is_loop_heading(step)
            && trial
                .visits()
                .iter()
                .all(|it| it.cell == next || !(looking..step).contains(&it.step))
    };
    if let Some(set) = face.copies().map(|it| it.moment.step).find(is_in_turn) {
        return Some(recording.blame(inquiry.site(set), "this line notes the direction"));
    }
    let turn_ends = trial.visits().iter().find(|it| it.step > looking && it.cell != next);
    let is_face = |it: &Expression| {
        it.form == face.expression.form
            && (it.form != Form::Index || it.parts[0] == face.expression.parts[0])
    };
    let notes_one = |&step: &u32| {
        let statement =
            recording.after(step).statement().filter(|it| it.kind == StatementKind::Assign);
        statement.is_some_and(|it| it.targets.iter().any(is_face)) && inquiry.site(step) == step
    };
    if let Some(stray) = (looking..=turn_ends.map_or(trial.end(), |it| it.step)).find(notes_one) {
        return Some(recording.blame(stray, "this line notes the direction in another entry"));
    }
    let passed = inquiry.tests_about(next, looking, turn_ends.map_or(trial.end(), |it| it.step));
    let pushing = trial.visits().iter().rfind(|it| it.cell == next).map(|it| it.chosen);
    let passed = passed.take_while(|it| pushing.is_none_or(|push| it.step < push)).last()?;
    let mut later = recording.own_steps_from(inquiry.site(passed.step));
    let moving = later.find(|&it| !recording.is(it, StatementKind::If))?;
    Some(recording.blame(moving, "nothing here notes the direction in the cell that is left"))
}

/// The last thing that a line prints, but for fixed words.
fn last_variable<'a>(moment: Moment<'a>, printed: &'a Expression) -> Option<Term<'a>> {
    let term = moment.term(printed);
    if term.copies().nth(1).is_some() || moment.value(printed).is_some() {
        return Some(term).filter(|_| printed.constant().is_none());
    }
    printed.parts.iter().rev().find_map(|it| last_variable(moment, it))
}
