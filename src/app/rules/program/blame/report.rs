//! Why what the program reports is not what its search found.

use super::{super::answer::Judging, Blame, Trial, goal_test, number};
use crate::{
    app::{
        evidence::Concern,
        recording::{CallId, Exit, Expression, Form, StatementKind, Tested, Value},
    },
    engine::EventKind,
};

/// Where the success that `call` returns is lost.
pub fn not_passed_on(trial: Trial<'_>, call: CallId) -> Blame {
    let recording = trial.recording;
    let (site, returned) = (recording.calling_step(call), recording.call(call).last);
    let is_site = |&step: &u32| recording.line_at(step) == recording.line_at(site);
    let dropped = recording.blame(site, "the result is dropped, so the search goes on");
    let Some(resumed) = Some(returned + 1).filter(is_site) else {
        return Blame { step: returned, ..dropped };
    };
    let caller = recording.call(recording.call(call).parent);
    if recording.is_python
        && caller.exit == Exit::Returned(Value::ABSENT)
        && recording.is(site, StatementKind::Assign)
    {
        return recording.blame(caller.last, "its caller ends here, and returns nothing");
    }
    let later = match recording.after(resumed).statement().and_then(|it| it.targets.first()) {
        Some(variable) => {
            losing(trial, recording.own_steps_from(resumed).skip_while(is_site), variable)
        }
        None => recording.steps_governed_by(resumed).last(),
    };
    later.map_or(Blame { step: resumed, ..dropped }, |it| {
        recording.blame(it, "this line does not pass that on")
    })
}

/// The step that writes over a variable which holds success, or that returns without it.
fn losing(
    trial: Trial<'_>,
    mut steps: impl Iterator<Item = u32>,
    variable: &Expression,
) -> Option<u32> {
    let recording = trial.recording;
    let mut asking = None;
    steps.find_map(|step| {
        let statement = recording.after(step).statement()?;
        let reads_it = statement.expressions().any(|it| it == variable);
        match statement.kind {
            _ if statement.targets.contains(variable) => return Some(step),
            StatementKind::Return if recording.governing_test(step).is_some() => return Some(step),
            StatementKind::Return => return asking.or(Some(step)),
            StatementKind::If if reads_it => asking = asking.or(Some(step)),
            _ => {}
        }
        None
    })
}

/// The goal is known for what it is by `tested`, but what follows does not report it.
pub fn unreported(trial: Trial<'_>, tested: Tested) -> Option<Blame> {
    let recording = trial.recording;
    let steps: Vec<u32> = recording.steps_governed_by(tested.step).collect();
    let sets_variable = |step: u32| {
        recording.is(step, StatementKind::Assign)
            && recording.accesses_during(step, step).is_empty()
    };
    let returns = |step: u32| recording.is(step, StatementKind::Return);
    let exit = recording.call(recording.call_at(tested.step)).exit;
    let returns_nothing =
        matches!(exit, Exit::Returned(Value::FALSE | Value::NULL | Value::ABSENT));
    match steps.iter().find(|&&it| sets_variable(it) || returns(it)).or(steps.last()) {
        Some(&step) if returns(step) && !returns_nothing => number::dropped_count(trial),
        Some(&step) => Some(
            overwritten(trial, step)
                .unwrap_or_else(|| recording.blame(step, "this is what it does there")),
        ),
        None => Some(recording.blame_test(tested, "nothing happens there")),
    }
}

/// The line that takes back the true which the statement at `step` has just set.
fn overwritten(trial: Trial<'_>, step: u32) -> Option<Blame> {
    let recording = trial.recording;
    let flag = recording.after(step).statement()?.targets.first()?;
    let holds = |step: u32| recording.after(step).value(flag) == Some(Value::TRUE);
    let lost = recording.own_steps_from(step).find(|&it| !holds(it)).filter(|_| holds(step))?;
    Some(recording.blame(lost, "this line writes over that"))
}

/// The test before the verdict reads what the search has noted on `recognising` its goal.
pub fn misread(trial: Trial<'_>, judging: &Judging<'_>, recognising: Tested) -> Option<Blame> {
    let recording = trial.recording;
    let tested = recording
        .deciding_test(judging.verdict_step())
        .filter(|it| it.step > trial.end() || recording.loop_at(it.step).is_none())?;
    let moment = recording.after(tested.step);
    let asked = trial.inquiry.expression_of(tested).parts.first()?;
    let noting = recording.steps_governed_by(recognising.step).next()?;
    let is_noted = moment.term(asked).ancestry().any(|it| {
        it.moment.step < tested.step
            && it.moment.step >= noting
            && it.expression.constant().is_none()
            && recording
                .statement_at(it.moment.step)
                .is_some_and(|it| recording.code.holds(recording.statement_of(recognising), it))
    });
    let is_of_goal = trial.inquiry.subject(tested) == trial.course.goal()
        && trial.inquiry.is_direct(tested)
        && asked.form == Form::Index;
    (is_noted || is_of_goal).then(|| recording.blame_test(tested, "it says so"))
}

/// The statement that first reports success, or the test that led to it.
pub fn first_success(trial: Trial<'_>) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let returns = trial.events().iter().filter(|it| it.kind == EventKind::Return);
    let mut returns = returns.map(|it| it.step).filter(|_| trial.is_recursion());
    let first = returns.find(|&step| recording.succeeds(recording.call_at(step)));
    let root = recording.call(search.root_call);
    if first.is_none() && root.exit == Exit::Returned(Value::ABSENT) && returns_true(trial) {
        return Some(recording.blame(root.last, "the search ends here, and returns nothing"));
    }
    // A search that returns its length has found the goal once it returns any.
    let counts = |&call: &CallId| matches!(recording.call(call).exit, Exit::Returned(it) if it.number() > Some(0));
    let counting = trial.recursive_calls().filter(counts).map(|it| recording.call(it).last).min();
    let step = first
        .or(counting.filter(|_| trial.exercise.is_some()))
        .or(search.returned.map(|_| trial.end()))
        .filter(|_| search.returned != Some(false))?;
    let moment = recording.after(step);
    let result = moment.statement().and_then(|it| it.value.as_ref());
    Some(success(trial, result.map_or(step, |it| moment.term(it).origin().moment.step)))
}

/// Whether the search has a `return` of true, as one that returns nothing by design has not.
fn returns_true(trial: Trial<'_>) -> bool {
    let (recording, code) = (trial.recording, &trial.recording.code);
    let last = recording.statement_at(recording.call(trial.search.root_call).last);
    code.numbered().any(|(id, it)| {
        it.kind == StatementKind::Return
            && it.value.as_ref().and_then(Expression::constant) == Some(Value::TRUE)
            && code.function_of(id) == last.and_then(|it| code.function_of(it))
    })
}

/// A goal test that holds at the wrong cell is at fault. Any other test did its own job rightly.
fn success(trial: Trial<'_>, step: u32) -> Blame {
    let Trial { recording, inquiry, .. } = trial;
    let is_at_fault = |&tested: &Tested| {
        let was_entered = |cell| {
            trial
                .visits()
                .iter()
                .any(|it| it.cell == cell && it.is_expanded && it.step < tested.step)
        };
        let is_new_floor = inquiry
            .subject(tested)
            .is_none_or(|it| trial.course.task.maze.is_open(it) && !was_entered(it));
        match inquiry.concern(tested) {
            Concern::Call(call) => recording.function_of(call).is_recursive,
            _ if inquiry.is_of_a_result(tested) => {
                recording.after(step).statement().is_some_and(|it| it.arm == 0)
            }
            Concern::Edge | Concern::Note(_) => false,
            Concern::Symbol | Concern::Other => inquiry.is_equality(tested) && is_new_floor,
        }
    };
    // A helper such as `is_end` holds the test itself.
    let inside = |tested: Tested| match inquiry.concern(tested) {
        Concern::Call(call) if !recording.function_of(call).is_recursive => {
            let call = recording.call(call);
            let last = recording.tested_during(call.first, call.last).last().copied();
            let is_of_numbers =
                |it: Tested| inquiry.is_equality(it) && it.operands[0].number().is_some();
            last.filter(|&it| goal_test::is_one(trial, it) || is_of_numbers(it)).unwrap_or(tested)
        }
        _ => tested,
    };
    match recording.deciding_test(step).map(inside).filter(is_at_fault) {
        Some(tested) => recording.blame_test(tested, "it reports success"),
        None => recording.blame(step, "this line reports success"),
    }
}

/// Why the line that prints the verdict ran.
pub fn misreported(trial: Trial<'_>, judging: &Judging<'_>) -> Blame {
    let Trial { recording, search, inquiry, .. } = trial;
    let step = judging.verdict_step();
    let Some(tested) = recording.deciding_test(step) else {
        return recording.blame(step, "this line says so, whatever the search found");
    };
    let test = inquiry.expression_of(tested);
    let flag = test.parts.first().filter(|_| test.operator().is_some()).unwrap_or(test);
    let origin = recording.after(tested.step).term(flag).origin();
    let set = origin.moment.step;
    match origin.expression.constant() {
        _ if search.returned.is_some() || set == tested.step || judging.claim == Some(false) => {
            recording.blame_test(tested, "it says so")
        }
        _ if set > search.first && !recording.is_loop_heading(set) => success(trial, set),
        Some(Value::TRUE) => {
            recording.blame(set, "this line settles that before the search begins")
        }
        _ => recording.blame_test(tested, "it says so"),
    }
}
