//! The program reports a path, though its search never came to the goal.

use super::{
    answer::Judging,
    case::{Blame, Case, Finding},
};
use crate::{
    app::{
        evidence::{Concern, Moment},
        model::Cause,
        recording::{Operator, StatementKind, Value},
    },
    engine::{EventKind, solve},
};

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let Case { search, course, .. } = case;
    let goal = course.goal().filter(|_| judging.claim == Some(true) && case.is_over())?;
    // A search may stop beside its goal, or be met by another that sets out from there.
    let is_near = |cell| cell == goal || course.task.neighbours(goal).contains(&cell);
    let comes_near = search.walk.first_visits().chain(search.entered.iter().copied()).any(is_near)
        || search.walk.events.iter().any(|it| it.cell == goal);
    let is_solvable = solve(course.task.maze, course.task.search).is_solved();
    let has_other_end = !search.layout.is_plain
        || case.all.iter().any(|it| {
            it.first > search.first && it.grid == search.grid && it.start != search.start
        });
    let shows_right_path = judging.fault().is_none()
        && judging.transcript().is_some_and(|it| it.shows_path() || it.length.is_some());
    if comes_near || shows_right_path || (has_other_end && case.exercise.is_none()) {
        return None;
    }
    let what = if is_solvable {
        format!("the program reports a path, but its search never came to the goal, {goal}")
    } else {
        format!("the program reports a path, but there is none to the goal, {goal}")
    };
    let blame = false_goal(case)
        .or_else(|| first_success(case).filter(|_| search.returned != Some(false)))
        .or_else(|| misreported(case, judging))?;
    Some(blame.proves(Cause::FalsePath, None, &what))
}

/// The test of the search's position, if that is the last to run and so has ended it.
fn false_goal(case: Case<'_>) -> Option<Blame> {
    let (recording, goal_test) = (case.recording, case.evidence.goal_test()?);
    let last = *recording.tested_during(case.search.first, case.end()).last()?;
    let has_effect = recording.steps_governed_by(last.step).next().is_some();
    (recording.code.test(last.test()).statement == goal_test.statement && has_effect)
        .then(|| case.blame_test(last, "it stops"))
}

/// The statement that first reports success, or the test that led to it.
fn first_success(case: Case<'_>) -> Option<Blame> {
    let Case { recording, search, .. } = case;
    let first =
        search.walk.events.iter().find(|it| {
            it.kind == EventKind::Return && recording.succeeds(recording.call_at(it.step))
        });
    let step = first.map(|it| it.step).or((search.returned == Some(true)).then(|| case.end()))?;
    let moment = Moment::after(recording, step);
    let value = moment.statement().and_then(|it| it.value.as_ref());
    let flag = value.and_then(|it| moment.term(it).copies().last());
    Some(decided(case, flag.map_or(step, |it| it.moment.step)))
}

/// A goal test that holds at the wrong cell is at fault. Any other test did its own job rightly.
fn decided(case: Case<'_>, step: u32) -> Blame {
    let Case { recording, evidence, search, .. } = case;
    let is_floor_or_goal = |tested| {
        evidence.subject(tested).is_none_or(|cell| {
            search.layout.maze.is_open(cell)
                && !search
                    .walk
                    .visits
                    .iter()
                    .any(|it| it.cell == cell && it.step < tested.step && it.is_expanded)
        })
    };
    let own = recording.tested_during(step, step).last().copied();
    let test = own.or_else(|| recording.governing_test(step)).filter(|&it| {
        let is_equality = evidence.expression_of(it).operator().is_some_and(Operator::is_equality);
        let is_search = |call| recording.function_of(call).is_recursive;
        match evidence.concern(it) {
            Concern::Call(call) => is_search(call),
            Concern::Edge | Concern::Note(_) => false,
            Concern::Symbol | Concern::Other => is_equality && is_floor_or_goal(it),
        }
    });
    test.map_or_else(
        || case.blame(step, "this line reports success"),
        |it| case.blame_test(it, "it reports success"),
    )
}

/// Why the program says otherwise than its search found.
pub fn misreported(case: Case<'_>, judging: &Judging) -> Option<Blame> {
    let Case { recording, evidence, search, .. } = case;
    let step = judging.verdict_step(case).unwrap_or_else(|| judging.printing(case, None));
    let own = recording.tested_during(step, step).last().copied();
    let Some(tested) = own.or_else(|| recording.governing_test(step)) else {
        return Some(case.blame(step, "this line says so, whatever the search found"));
    };
    let (moment, test) = (Moment::after(recording, tested.step), evidence.expression_of(tested));
    let subject = if test.operator().is_some() { test.parts.first()? } else { test };
    let source = moment
        .term(subject)
        .copies()
        .last()
        .filter(|it| search.returned.is_none() && it.moment.step != tested.step);
    Some(match source {
        Some(source)
            if source.moment.step > search.first
                && recording.kind_at(source.moment.step) != Some(StatementKind::Each) =>
        {
            decided(case, source.moment.step)
        }
        Some(source) if source.expression.constant() == Some(Value::TRUE) => {
            case.blame(source.moment.step, "this line settles that before the search begins")
        }
        _ => case.blame_test(tested, "it says so"),
    })
}
