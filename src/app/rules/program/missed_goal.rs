//! The search comes to its goal, and yet the program reports no path.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    answer::Judging,
    case::{Blame, Case, Finding},
    false_success::misreported,
    wrong_number,
};
use crate::{
    app::{
        evidence::{Concern, Moment},
        model::Cause,
        recording::{CallId, Ending, Exit, Operator, StatementKind, Tested, Value},
        rules::walk::past_goal,
    },
    engine::{EventKind, Position},
};

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let Case { recording, search, course, .. } = case;
    let has_crashed = matches!(recording.ending, Ending::Crashed { .. })
        && case.is_last()
        && search.worklist.is_some()
        && past_goal(course).is_some()
        && search.returned.is_none();
    if !case.is_over() || !(judging.claim == Some(false) || has_crashed) {
        return None;
    }
    // A search that prints every path may return false on purpose, so as to go on.
    let is_said = search.printed == Some(false) || judging.verdict_step(case).is_some();
    if let Some(call) = dropped_success(case) {
        let result = recording.call(call);
        let what = format!(
            "a call returned {}",
            if result.exit == Exit::Returned(Value::TRUE) { "true" } else { "a path" }
        );
        return Some(not_passed_on(case, call).proves(Cause::RunsPastGoal, None, &what));
    }
    let goal = course.goal()?;
    let entered = past_goal(course).map(|it| it.visit.step).or(search
        .walk
        .events
        .iter()
        .find(|it| it.cell == goal && matches!(it.kind, EventKind::Push | EventKind::Return))
        .map(|it| it.step));
    let what = format!("the search comes to the goal, {goal}, and yet the program reports no path");
    let blame = match recognition(case, goal) {
        _ if search.returned == Some(true) => misreported(case, judging)?,
        Some(tested) if is_said => {
            unreported(case, tested).or_else(|| misreported(case, judging))?
        }
        Some(_) => return None,
        None => unrecognised(case, entered?),
    };
    Some(blame.proves(Cause::RunsPastGoal, goal, &what))
}

/// A call that reports success to a caller that reports failure.
fn dropped_success(case: Case<'_>) -> Option<CallId> {
    let Case { recording, search, .. } = case;
    let is_search = |id: CallId| recording.function_of(id).is_recursive;
    let calls = (search.root_call + 1..recording.calls.len() as CallId)
        .take_while(|&id| recording.call(id).first <= case.end());
    let mut successes = calls.filter(|&id| recording.succeeds(id) && is_search(id));
    // If calls at other cells than the goal are the first to return true, true does not mean "found".
    let origin = search.walk.cells_of(EventKind::Return).next();
    let is_at_goal = case
        .course
        .goal()
        .zip(origin)
        .is_none_or(|(goal, it)| it == goal || it.direction_to(goal).is_some());
    successes
        .find(|&id| {
            is_search(recording.call(id).parent) && !recording.succeeds(recording.call(id).parent)
        })
        .filter(|_| is_at_goal)
}

fn not_passed_on(case: Case<'_>, call: CallId) -> Blame {
    let (recording, call) = (case.recording, case.recording.call(call));
    let (site, resumed) = (call.first - 1, call.last + 1);
    let because = "the result is dropped, so the search goes on";
    if recording.line_at(resumed) != recording.line_at(site) {
        return Blame { step: call.last, ..case.blame(site, because) };
    }
    // The result may be kept in a variable, and then be tested or written over.
    let kept = Moment::after(recording, resumed).statement().and_then(|it| it.targets.first());
    let uses = |&step: &u32| {
        let statement = Moment::after(recording, step).statement();
        statement
            .zip(kept)
            .is_some_and(|(it, kept)| it.targets.contains(kept) || it.kind == StatementKind::Return)
    };
    let later = recording
        .own_steps_from(resumed)
        .skip_while(|&step| recording.line_at(step) == recording.line_at(site))
        .find(uses);
    let tests_it = |&step: &u32| {
        Moment::after(recording, step).statement().zip(kept).is_some_and(|(it, kept)| {
            it.kind == StatementKind::If && it.expressions().any(|part| part == kept)
        })
    };
    let asking = recording.own_steps_from(resumed).find(tests_it).filter(|&step| {
        later.is_none_or(|it| {
            step < it
                && recording.governing_test(it).is_none_or(|test| test.step != step)
                && recording.steps_governed_by(step).next().is_some()
                && recording.kind_at(it) == Some(StatementKind::Return)
        })
    });
    let step = asking.or(later).or(recording.steps_governed_by(resumed).last()).unwrap_or(resumed);
    case.blame(step, if step == resumed { because } else { "this line does not pass that on" })
}

/// Each time that a statement's tests ran, the one that ended them.
fn decisions(case: Case<'_>) -> impl DoubleEndedIterator<Item = Tested> {
    let tests = case.recording.tested_during(case.search.first, case.end());
    tests.chunk_by(|one, other| one.step == other.step).filter_map(|run| run.last().copied())
}

/// Whether a test finds two things equal.
fn is_match(case: Case<'_>, tested: Tested) -> bool {
    let operator = case.evidence.expression_of(tested).operator();
    operator.is_some_and(|it| it.is_equality() && tested.outcome() == (it == Operator::Equal))
}

/// The test that knew the goal: one that finds two things equal there, for the first time.
pub fn recognition(case: Case<'_>, goal: Position) -> Option<Tested> {
    let Case { recording, evidence, search, .. } = case;
    let is_at_goal = |tested: &Tested| {
        let next = search.walk.events.iter().find(|it| it.step > tested.step);
        evidence.subject(*tested).map_or_else(
            || {
                evidence
                    .event_at(tested.step)
                    .into_iter()
                    .chain(next.copied())
                    .any(|it| it.cell == goal)
            },
            |it| it == goal,
        )
    };
    // In `cell == '.' || cell == 'E'`, the goal is only let in like any other cell.
    let stands_alone = |tested: &Tested| {
        let own = recording.tested_during(tested.step, tested.step);
        evidence.concern(*tested) != Concern::Symbol
            || own.iter().filter(|&&it| evidence.concern(it) == Concern::Symbol).count() == 1
    };
    let matches = decisions(case).filter(|&it| is_match(case, it)).unique_by(|it| it.test());
    matches.filter(|it| is_at_goal(it) && stands_alone(it)).last()
}

/// The goal is known for what it is, but what follows does not report it.
fn unreported(case: Case<'_>, tested: Tested) -> Option<Blame> {
    let recording = case.recording;
    let steps: Vec<u32> = recording.steps_governed_by(tested.step).collect();
    let sets_variable = |step: u32| {
        recording.kind_at(step) == Some(StatementKind::Assign)
            && recording.accesses_during(step, step).is_empty()
    };
    let returns = |step: u32| recording.kind_at(step) == Some(StatementKind::Return);
    let says_nothing = matches!(
        recording.call(recording.call_at(tested.step)).exit,
        Exit::Returned(Value::FALSE | Value::NULL | Value::ABSENT)
    );
    match steps.iter().find(|&&step| sets_variable(step) || returns(step)).or(steps.last()) {
        Some(&step) if returns(step) && !says_nothing => wrong_number::dropped_count(case),
        Some(&step) => Some(case.blame(step, "this is what it does there")),
        None => Some(case.blame_test(tested, "nothing happens there")),
    }
}

/// The test that should have known the goal, which the search enters at step `entered`.
pub fn unrecognised(case: Case<'_>, entered: u32) -> Blame {
    let Case { recording, evidence, .. } = case;
    let statement = |tested: Tested| recording.code.test(tested.test()).statement;
    let matched: HashSet<_> =
        decisions(case).filter(|&it| is_match(case, it)).map(statement).collect();
    let by_position = evidence.goal_test().map(|it| it.statement);
    let is_candidate = |&tested: &Tested| {
        let is_equality =
            evidence.expression_of(tested).operator().is_some_and(Operator::is_equality);
        by_position.map_or(is_equality && !matched.contains(&statement(tested)), |it| {
            it == statement(tested)
        })
    };
    match decisions(case).filter(is_candidate).min_by_key(|it| it.step.abs_diff(entered)) {
        Some(tested) => case.blame_test(tested, "it goes on"),
        None => case.blame(entered, "no test here asks whether it is there"),
    }
}
