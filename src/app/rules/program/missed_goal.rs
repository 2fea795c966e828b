//! The search comes to its goal, and yet the program reports no path.

use super::{
    answer::Judging,
    blame::{goal_test, report},
    finding::Finding,
    trial::Trial,
};
use crate::{
    app::{
        infer::{AccessKind, distance},
        model::Cause,
        recording::{CallId, Ending, Exit, StatementKind, Tested, Value},
        rules::walk::past_goal,
    },
    engine::EventKind,
};

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, course, .. } = trial;
    let passing = past_goal(course).map(|it| it.visit.step);
    let ends_elsewhere = trial.exercise.is_some()
        && judging.fault().is_some()
        && search.reached(recording).is_some_and(|it| Some(it) != course.goal());
    let has_missed =
        passing.is_some() && (runs_out(trial) || ends_elsewhere && trial.is_recursion());
    if !trial.is_over() || !(judging.claim == Some(false) || has_missed) {
        return None;
    }
    if let Some(call) = dropped_success(trial) {
        let result = if recording.call(call).exit == Exit::Returned(Value::TRUE) {
            "true"
        } else {
            "a path"
        };
        let what = format!("a call returned {result}");
        return Some(report::not_passed_on(trial, call).explains(Cause::RunsPastGoal, None, &what));
    }
    let goal = course.goal()?;
    let mut arrivals =
        trial.events().iter().filter(|it| matches!(it.kind, EventKind::Push | EventKind::Return));
    let arrival = passing.or(arrivals
        .find(|it| it.cell == goal && (it.from.is_some() || trial.is_recursion()))
        .map(|it| it.step));
    let outcome =
        if judging.claim == Some(true) { "it goes on" } else { "the program reports no path" };
    let what = format!("the search comes to the goal, {goal}, and yet {outcome}");
    let recognition = goal_test::recognition(trial, goal);
    if recognition.is_none() && (search.returned != Some(true) || has_missed) {
        // A search that floods the whole maze has no goal test.
        let is_proved = judging.said.is_none() || judging.is_outright();
        return Some(
            goal_test::never_true(trial, arrival?)
                .explains(Cause::RunsPastGoal, goal, &what)
                .proved_if(is_proved),
        );
    }
    // A search that prints its paths itself may return false so as to go on.
    let tested = recognition.filter(|_| search.returned != Some(true));
    let blame = tested
        .and_then(|it| {
            report::misread(trial, judging, it).or_else(|| report::unreported(trial, it))
        })
        .unwrap_or_else(|| report::misreported(trial, judging));
    let only_fails = |tested: Tested| {
        let first = recording.steps_governed_by(tested.step).next();
        let result = first
            .and_then(|it| recording.after(it).statement())
            .filter(|it| it.kind == StatementKind::Return);
        result.and_then(|it| it.value.as_ref()?.constant()) == Some(Value::FALSE)
    };
    (judging.is_outright() || judging.said.is_none() && tested.is_some_and(only_fails))
        .then(|| blame.explains(Cause::RunsPastGoal, goal, &what))
}

/// A search that pops until it crashes has found no path either.
fn runs_out(trial: Trial<'_>) -> bool {
    let Trial { recording, inquiry, .. } = trial;
    let looping = |step: u32| recording.loop_at(inquiry.site(step));
    let taking = trial.list_changes(AccessKind::Take).last().and_then(|it| looping(it.step));
    let crashing = recording.statement_at(inquiry.site(recording.last_step()));
    matches!(recording.ending, Ending::Crashed { .. })
        && taking.zip(crashing).is_some_and(|(outer, inner)| recording.code.holds(outer, inner))
}

/// A call that reports success to a caller that reports failure.
fn dropped_success(trial: Trial<'_>) -> Option<CallId> {
    let recording = trial.recording;
    // If the first call to return true is far from the goal, true does not mean "found".
    let origin = trial.search.walk.cells_of(EventKind::Return).next();
    let means_found =
        trial.course.goal().zip(origin).is_none_or(|(goal, it)| distance(goal, it) <= 1);
    trial.recursive_calls().filter(|_| means_found).find(|&call| {
        let caller = recording.call(call).parent;
        recording.succeeds(call)
            && recording.function_of(caller).is_recursive
            && !recording.succeeds(caller)
    })
}
