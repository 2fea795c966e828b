//! A call runs off the end of its function, and its caller uses the value that it never gave.

use super::finding::Finding;
use crate::app::{
    model::Cause,
    recording::{CallId, Expression, Form, Recording, StatementKind},
};

pub fn examine(recording: &Recording) -> Option<Finding> {
    let call = recording.without_result.iter().copied().find(|&it| is_used(recording, it))?;
    let (name, step) = (&recording.function_of(call).name, recording.call(call).last);
    let user = recording.call_site(call).number;
    let what = format!("`{name}` ends without returning a value, and line {user} uses its result");
    Some(recording.blame(step, "this is the last line that it runs").explains(
        Cause::NoReturn,
        None,
        &what,
    ))
}

fn is_used(recording: &Recording, call: CallId) -> bool {
    recording.callers(call).find_map(|it| is_used_by_its_caller(recording, it)) == Some(true)
}

/// It is `None` if the caller only returns the value.
fn is_used_by_its_caller(recording: &Recording, call: CallId) -> Option<bool> {
    let name = recording.memory.literals.find_text(&recording.function_of(call).name);
    let Some(id) = recording.statement_at(recording.calling_step(call)) else { return Some(false) };
    let statement = recording.code.statement(id);
    let is_the_call = |it: &Expression| Some(it.form) == name.map(Form::Call);
    // To pass it on is no use yet.
    if statement.kind == StatementKind::Return && statement.value.as_ref().is_some_and(is_the_call)
    {
        return None;
    }
    // In `found ? stop() : go();` the calls are inside, and their values are dropped too.
    let mut holders = statement.expressions().filter(|it| {
        statement.kind != StatementKind::Do || matches!(it.form, Form::Call(_) | Form::Test(_))
    });
    Some(holders.any(|it| {
        statement.kind != StatementKind::Do && is_the_call(it) || it.parts.iter().any(is_the_call)
    }))
}
