//! The program reports a path, though its search never came to the goal.

use super::{
    answer::Judging,
    blame::{goal_test, report},
    finding::Finding,
    trial::Trial,
};
use crate::{
    app::{infer::FoundSearch, model::Cause},
    engine::EventKind,
};

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let Trial { search, course, .. } = trial;
    let goal = course.goal().filter(|_| {
        judging.claim == Some(true)
            && trial.is_over()
            && trial.is_plain()
            && (trial.has_one_goal() || !trial.is_solvable())
    })?;
    // A search may stop beside its goal, or hand over to another that goes the rest of the way.
    let beside = course.task.neighbours(goal);
    let mut entered = search.walk.first_visits().chain(search.entered.iter().copied());
    let must_enter = trial.exercise.is_some() && trial.is_recursion() && judging.fault().is_some();
    let comes_near = (!must_enter && entered.any(|it| beside.contains(&it)))
        || trial
            .events()
            .iter()
            .any(|it| it.cell == goal && (it.kind != EventKind::Try || trial.is_solvable()));
    let goes_on = |later: &FoundSearch| {
        later.first > search.first && later.grid == search.grid && later.start != search.start
    };
    let shows_right_path = judging.fault().is_none()
        && judging.transcript().is_some_and(|it| it.shows_path() || it.length.is_some());
    if comes_near || shows_right_path || trial.all.iter().any(goes_on) {
        return None;
    }
    let truth = if trial.is_solvable() { "its search never came" } else { "there is none" };
    let what = format!("the program reports a path, but {truth} to the goal, {goal}");
    let blame = goal_test::true_too_soon(trial).or_else(|| report::first_success(trial));
    let is_proved = blame.is_some() || judging.is_outright();
    let blame = blame.or_else(|| goal_test::last_match(trial).filter(|_| trial.is_solvable()));
    let blame = blame.unwrap_or_else(|| report::misreported(trial, judging));
    Some(blame.explains(Cause::FalsePath, None, &what).proved_if(is_proved))
}
