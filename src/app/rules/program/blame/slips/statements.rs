//! Statements that cannot do what they seem to be for.

use itertools::Itertools;

use super::{Blame, Trial, runs};
use crate::app::recording::{Expression, Form, Statement, StatementId, StatementKind, Value};

/// Such as `row = row`, for `this.row = row`.
pub fn sets_itself(trial: Trial<'_>) -> Option<Blame> {
    let is_itself =
        |_, it: &Statement| it.kind == StatementKind::Assign && it.targets.iter().eq(&it.value);
    // A script may well give a parameter its own value, but a constructor means a field.
    let is_in_constructor = |&step: &u32| {
        let function = trial.recording.function_of(trial.recording.call_at(step));
        function.parameters.first().is_some_and(|it| it == "this" || it == "self")
    };
    let step = runs(trial, is_itself).next().filter(is_in_constructor)?;
    Some(trial.recording.blame(step, "this line sets a variable to itself"))
}

/// In C++ a list is passed as a copy, unless its parameter is a reference.
pub fn changes_a_copy(trial: Trial<'_>) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let (first, given) =
        (recording.call(search.root_call).first, recording.arguments(search.root_call));
    let (caller, code) =
        (recording.after(recording.calling_step(search.root_call)), &recording.code);
    let function = code.statement(code.function_of(recording.statement_at(trial.end())?)?);
    let name = function.value.as_ref()?.constant()?;
    let call = caller.expressions().find(|it| it.form == Form::Call(name))?;
    let is_read_later = |variable: &Expression| {
        let later = recording.own_steps_from(caller.step).take_while(|&it| it <= search.last);
        let mut others =
            later.filter(|&it| recording.line_at(it) != recording.line_at(caller.step));
        others.any(|it| recording.after(it).expressions().any(|it| it == variable))
    };
    let is_lost = |(variable, copy): &(&Expression, &Value)| {
        let (Some(own), Some(copy)) =
            (caller.value(variable).and_then(Value::object), copy.object())
        else {
            return false;
        };
        own != copy
            && recording.changes_during(first, trial.end()).any(|it| it.object == copy)
            && is_read_later(variable)
    };
    let (variable, _) = call.parts.iter().rev().zip(given.iter().rev()).find(is_lost)?;
    let variable = recording.memory.plain(variable.name()?);
    let because = format!("this function changes only its own copy of `{variable}`");
    Some(Blame::new(first, function.line, because))
}

/// Such as `not stack.is_empty`.
pub fn uncalled_method(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let is_method = |it: &Expression| matches!(it.form, Form::Field(name) if recording.code.functions_named(name).next().is_some());
    // A property is called without brackets, and a field may have a method's name.
    let is_uncalled = |step: u32, it: &Expression| {
        is_method(it)
            && recording.after(step).value(it).is_none()
            && recording.calls_just_made(step).next().is_none()
    };
    let tests = recording.tested_during(trial.search.first, trial.search.last);
    let tested = tests.iter().unique_by(|it| it.test()).find(|&&tested| {
        let test = trial.inquiry.expression_of(tested);
        recording.is_python && test.all().any(|it| is_uncalled(tested.step, it))
    })?;
    Some(recording.blame(tested.step, "this line names a method and does not call it"))
}

/// Such as `cell == "x"`, `stack.pop`, or a `remove` that never finds its entry.
pub fn idle(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let does = |fits: fn(Trial<'_>, Form) -> bool| {
        runs(trial, move |_, it| {
            it.kind == StatementKind::Do && it.value.iter().any(|it| fits(trial, it.form))
        })
    };
    let removals = || {
        does(
            |trial, form| matches!(form, Form::Call(name) if trial.recording.memory.plain(name) == "remove"),
        )
    };
    let has_effect = |step: u32| {
        recording.changes_during(step, step).next().is_some()
            || recording.call_at(step + 1) > recording.call_at(step)
    };
    let step = does(|_, form| matches!(form, Form::Test(_) | Form::Field(_)))
        .next()
        .or_else(|| removals().next().filter(|_| !removals().any(has_effect)))?;
    // After the search, such a test is likelier to be an `assert`.
    (step <= trial.end()).then(|| recording.blame(step, "this line changes nothing"))
}

/// Such as `if (found);`.
pub fn empty_branch(trial: Trial<'_>) -> Option<Blame> {
    let is_empty = |id: StatementId, branch: &Statement| {
        let mut inner = trial.recording.code.children(id).map(|(_, it)| it);
        branch.kind == StatementKind::If
            && inner.all(|it| it.kind == StatementKind::Other && it.line == branch.line)
    };
    Some(trial.recording.blame(runs(trial, is_empty).next()?, "nothing depends on this test"))
}

/// A function with several ways out, which all give the same truth value.
pub fn one_result(trial: Trial<'_>) -> Option<Blame> {
    let (recording, code) = (trial.recording, &trial.recording.code);
    let returns = code.numbered().filter(|(_, it)| it.kind == StatementKind::Return);
    let results = returns.map(|(id, it)| (code.function_of(id), it.value.as_ref()));
    let results = results.into_group_map();
    let is_settled = |id: StatementId, statement: &Statement| {
        let result = statement.value.as_ref().and_then(Expression::constant);
        // In Python, to run off the end is one more way out.
        let is_last = code.function_of(id) == statement.parent || statement.arm > 0;
        statement.kind == StatementKind::Return
            && is_last
            && matches!(result, Some(Value::TRUE | Value::FALSE))
            && results
                .get(&code.function_of(id))
                .is_some_and(|all| all.len() > 1 && all.iter().all_equal())
    };
    let step = runs(trial, is_settled).next()?;
    let function = &recording.function_of(recording.call_at(step)).name;
    Some(recording.blame(step, format!("every `return` of `{function}` gives this same result")))
}

/// A statement that is indented under a `return`.
pub fn unreachable(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let after = |id: StatementId| {
        let leaving = code.statement(id);
        let next = code.statements.get(id as usize + 1)?;
        let is_lost = (next.parent, next.arm) == (leaving.parent, leaving.arm)
            && matches!(next.kind, StatementKind::Assign | StatementKind::Do);
        (leaving.kind == StatementKind::Return && is_lost).then_some(next.line)
    };
    let step = runs(trial, |id, _| after(id).is_some()).next().filter(|&it| it <= trial.end())?;
    let line = after(trial.recording.statement_at(step)?)?;
    Some(Blame::new(step, line, "this line comes after a `return`, so it never runs"))
}

/// A `case` that lacks its `break`.
pub fn falls_through(trial: Trial<'_>) -> Option<Blame> {
    let (recording, code) = (trial.recording, &trial.recording.code);
    let ends_a_case = |id: StatementId, last: &Statement| {
        last.kind == StatementKind::Assign
            && last.parent.is_some_and(|it| code.statement(it).kind == StatementKind::Switch)
            && (code.statements.get(id as usize + 1))
                .is_some_and(|next| next.parent == last.parent && next.arm != last.arm)
    };
    let runs_on = |&step: &u32| {
        recording.statement_at(step + 1) == recording.statement_at(step).map(|id| id + 1)
    };
    let step = runs(trial, ends_a_case).find(runs_on)?;
    Some(recording.blame(step, "this case runs on into the next"))
}
