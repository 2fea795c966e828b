//! Where the value came from that a line crashes on.

use super::Blame;
use crate::app::{
    evidence::Term,
    recording::{
        Act, Exit, Expression, Form, ObjectId, Owner, Recording, StatementKind, Tested, Value,
    },
};

/// The call whose result the line at `step` needed: one that returned nothing, or one just before
/// whose result was not kept. If a test of that result let the line run, it is that test.
pub fn missing_result(recording: &Recording, step: u32) -> Option<Blame> {
    let moment = recording.after(step);
    let is_variable = |it: &&Expression| matches!(it.form, Form::Local(_) | Form::Global(_));
    let variables = || {
        moment
            .statement()
            .into_iter()
            .flat_map(|it| &it.value)
            .flat_map(Expression::all)
            .filter(is_variable)
    };
    let nulls = variables().filter(|it| moment.value(it) == Some(Value::NULL));
    let sources = nulls.map(|it| moment.term(it).origin().moment.step);
    let mut calls = sources.filter_map(|it| recording.calls_just_made(it).next());
    let returns_nothing = |call| recording.call(call).exit == Exit::Returned(Value::ABSENT);
    if let Some(call) = calls.find(|&it| recording.is_python && returns_nothing(it)) {
        let because =
            format!("`{}` ends here, and returns nothing", recording.function_of(call).name);
        return Some(recording.blame(recording.call(call).last, because));
    }
    let lets_null_by = |it: &Tested| {
        let sides = &recording.code.test(it.test()).expression.parts;
        variables().any(|it| sides.contains(it) && moment.value(it) == Some(Value::NULL))
    };
    if let Some(guard) = recording.governing_test(step).filter(lets_null_by) {
        return Some(recording.blame_test(guard, "the line runs"));
    }
    let is_uncalled = |it: &Term<'_>| {
        matches!(it.expression.form, Form::Field(_)) && it.moment.value(it.expression).is_none()
    };
    let mut origins = variables().map(|it| moment.term(it).origin());
    if let Some(method) =
        origins.find(|it| recording.is_python && is_uncalled(it) && it.moment.step < step)
    {
        return Some(
            recording.blame(method.moment.step, "this line names a method and does not call it"),
        );
    }
    let before = recording
        .own_steps_before(step)
        .next()
        .filter(|&it| recording.is(it, StatementKind::Do))?;
    let called =
        Some(recording.call_at(before + 1)).filter(|&it| it > recording.call_at(before))?;
    let is_needed = !returns_nothing(called) && variables().any(|it| moment.value(it).is_none());
    is_needed.then(|| recording.blame(before, "this line does not keep the result of its call"))
}

/// The loop that counted an index of the line at `step` too far.
pub fn overrunning_loop(recording: &Recording, step: u32) -> Option<Blame> {
    let moment = recording.after(step);
    let overrun = |read: &'_ Expression| {
        let (Form::Index, [list, key]) = (read.form, &read.parts[..]) else { return None };
        let (length, index) =
            (recording.memory.width(moment.value(list)?, step)?, moment.number(key)?);
        let counting = moment.term(key).copies().nth(1)?.moment.step;
        let is_overrun =
            !(0..length as i32).contains(&index) && recording.is_loop_heading(counting);
        is_overrun.then(|| recording.blame(counting, format!("this loop counts to {index}")))
    };
    moment.expressions().find_map(overrun)
}

/// The line that made a `grid` which is too small for a cell of the maze.
pub fn small_grid(recording: &Recording, grid: ObjectId, step: u32) -> Option<Blame> {
    let moment = recording.after(step);
    let variable =
        moment.expressions().find(|it| moment.value(it) == Some(Value::of_object(grid)))?;
    let because = format!(
        "this line makes `{}` too small for the maze",
        recording.memory.plain(variable.name()?)
    );
    // If the row is there and too short, it may have been made on a line of its own.
    let reads = recording.accesses_during(step, step).iter().filter(|it| it.object == grid);
    let row = reads
        .filter_map(|it| match it.act {
            Act::Read(index) | Act::Write(index, _) => {
                recording.memory.item_key(grid, index.position().row as usize, step)
            }
            _ => None,
        })
        .next_back();
    let made = row.and_then(|key| recording.memory.last_write(Owner::object(grid), key, step));
    let whole = moment.term(variable).origin().moment.step;
    Some(recording.blame(made.map_or(whole, |it| it.step.max(whole)), because))
}
