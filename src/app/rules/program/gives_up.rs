//! The search ends without its goal, though there is a way there.

use super::{
    answer::Judging,
    blame::{goal_test, kept_out},
    finding::Finding,
    trial::Trial,
};
use crate::{
    app::{
        infer::{FoundSearch, distance},
        model::Cause,
        rules::walk::{Opening, leaves_out},
    },
    engine::Position,
};

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, course, .. } = trial;
    // A search may stop as soon as it sees its goal.
    let misses = |goal: Position| search.walk.first_visits().all(|it| distance(it, goal) > 1);
    let has_failed = judging.claim.map_or_else(|| course.goal().is_some_and(misses), |it| !it);
    // A search that is tried again, deeper or from elsewhere, may fail without a word.
    let is_retry = |later: &FoundSearch| {
        later.first > search.first && later.grid == search.grid && !later.has_failed(recording)
    };
    let is_retried = search.printed.is_none() && trial.all.iter().any(is_retry);
    let could_go_on = trial.is_plain() && course.task.maze.is_open(search.start);
    if !has_failed
        || !trial.is_over()
        || is_retried
        || !could_go_on
        || (course.knows_goal && !trial.is_solvable())
    {
        return None;
    }
    // If it has known its goal, it is the verdict that was misread.
    if course.goal().is_some_and(|goal| goal_test::recognition(trial, goal).is_some()) {
        return None;
    }
    let opening = *leaves_out(course).first()?;
    let (cause, blame) = match kept_out::at_the_start(trial) {
        Some(blame) => (Cause::GivesUp, blame),
        None => kept_out::blame(trial, opening, trial.end()),
    };
    // A player, a wall follower or a random walk has no way back, and does not promise a path.
    let promises_a_path = trial.is_recursion()
        || search.worklist.is_some()
        || (judging.is_outright() && !follows_one_way(trial));
    let fails =
        if course.knows_goal { "fails though there is a path" } else { "may have failed too soon" };
    let what = if trial.stands_still() && !trial.is_recursion() {
        format!("the search {fails}: it never looks beyond its start")
    } else {
        let Opening { from, to, .. } = opening;
        format!("the search {fails}: it never enters {to}, which is open and next to {from}")
    };
    Some(blame.explains(cause, opening.to, &what).proved_if(course.knows_goal && promises_a_path))
}

/// Whether it keeps on until it comes round to a cell again, as a wall follower does.
fn follows_one_way(trial: Trial<'_>) -> bool {
    trial.visits().iter().any(|it| it.is_repeat)
}
