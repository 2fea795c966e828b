//! With a known exercise, the first try that leaves the exercise's search.

use super::{
    answer::Judging,
    bad_move,
    case::{Blame, Case, Finding},
    directions, endless, gives_up, missed_goal, revisits,
};
use crate::{
    app::{
        evidence::move_sets,
        infer::AccessKind,
        model::Cause,
        recording::{Ending, StatementId, StatementKind},
        rules::{output::FaultKind, walk::Opening},
    },
    engine::Position,
};

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let Case { recording, search, .. } = case;
    let (fault, cause) = judging
        .fault()
        .filter(|(it, _)| case.exercise.is_some() && matches!(it.kind, FaultKind::Try(_)))?;
    let tries = &judging.transcript()?.tries;
    let wrong = tries.iter().position(|it| Some(it.line) == fault.line).unwrap_or(tries.len());
    let printing = fault.yours.map_or(case.end(), |_| judging.printing(case, fault.line));
    let standing = case.evidence.event_at(printing).and_then(|it| it.walker);
    let previous = wrong.checked_sub(1).map(|it| tries[it]);
    let since = previous.map_or(search.first, |it| judging.printing(case, Some(it.line)));
    let is_new = |cell: &Position| tries[..wrong].iter().all(|it| it.value != *cell);
    // Tries that stop, or stay where they are, are better explained by how the run ends.
    let is_cut_off = case.is_last() && recording.ending != Ending::Finished;
    if is_cut_off
        && (fault.yours.is_none()
            || fault.yours == previous.map(|it| it.value)
                && fault.right.is_some_and(|it| !is_new(&it)))
    {
        return None;
    }
    let changes = || {
        search
            .worklist
            .iter()
            .flat_map(|it| &it.accesses)
            .filter(|it| (since..=printing).contains(&it.step))
    };
    let tests =
        |cell: Position| case.evidence.tests_about(cell, since, printing).collect::<Vec<_>>();
    let opening = |from: Position, to: Position| {
        Some(Opening { from, direction: from.direction_to(to)?, to, cause })
    };
    let entry = |cell: Position| {
        case.visits()
            .iter()
            .copied()
            .rfind(|it| it.cell == cell && (since..=printing).contains(&it.step))
    };

    let (cause, blame) = match (previous.map(|it| it.value), fault.yours, fault.right) {
        (_, Some(yours), right)
            if standing.is_some_and(|it| it != yours)
                && previous.is_none_or(|it| it.value != yours)
                && (standing == right || right.is_none()) =>
        {
            (
                Cause::Coordinates,
                case.blame(printing, "this line prints another cell than the search stands on"),
            )
        }
        (None, ..) => {
            (cause, case.blame(case.visits().first()?.chosen, "this line starts the search"))
        }
        _ if changes().count() > 1 && changes().next()?.kind == AccessKind::Offer => {
            (Cause::BrokenPath, second_push(case, changes().next()?.step, changes().nth(1)?.step))
        }
        (Some(from), ..) if changes().any(|it| it.kind == AccessKind::Take && it.cell != from) => {
            let take = changes().find(|it| it.kind == AccessKind::Take && it.cell != from)?;
            (
                Cause::BrokenPath,
                case.blame(take.step, format!("this line takes {} off the stack", take.cell)),
            )
        }
        (_, Some(yours), _) if !case.course.task.maze.contains(yours) => (
            Cause::Bounds,
            bad_move::let_off_the_grid(case, yours, &tests(yours))
                .unwrap_or_else(|| last_decision(case, since, printing)),
        ),
        (Some(from), _, None) if from.direction_to(case.course.goal()?).is_some() => {
            (Cause::RunsPastGoal, past_the_goal(case, from, since, printing))
        }
        (Some(from), Some(yours), _) if yours == from => (
            cause,
            endless::stuck_between(recording, since, printing)
                .unwrap_or_else(|| last_decision(case, since, printing)),
        ),
        (_, Some(yours), _)
            if !is_new(&yours) && changes().all(|it| it.kind == AccessKind::Offer) =>
        {
            let visit = case.visits().iter().rfind(|it| it.cell == yours && it.step <= printing)?;
            (Cause::Revisits, revisits::let_through(case, *visit, &tests(yours)))
        }
        (Some(from), yours, Some(right)) if is_new(&right) => {
            let is_looked_at = case.evidence.tests_about(right, since, printing).next().is_some();
            match (yours.and_then(entry), entry(right)) {
                (_, Some(pushed)) => (
                    Cause::GivesUp,
                    case.blame(
                        changes().last().map_or(pushed.chosen, |it| it.step),
                        "this line undoes the move",
                    ),
                ),
                (Some(taken), None) if !is_looked_at => (cause, wrong_order(case, taken.chosen)),
                _ => gives_up::kept_out(case, opening(from, right)?, printing),
            }
        }
        _ => (cause, last_decision(case, since, printing)),
    };
    Some(blame.proves(cause, fault.yours.or(fault.right), &fault.clause()))
}

/// The search is beside the goal at `from`, and should have stopped.
fn past_the_goal(case: Case<'_>, from: Position, since: u32, last: u32) -> Blame {
    let goal = case.course.task.maze.goal();
    let pushed = case.visits().iter().find(|it| it.cell == goal).map(|it| it.chosen);
    match (missed_goal::recognition(case, goal), pushed, from.direction_to(goal)) {
        (Some(_), Some(step), _) => case.blame(step, "this line pushes the goal"),
        (Some(tested), ..) => case.blame(
            case.recording.steps_governed_by(tested.step).last().unwrap_or(tested.step),
            "nothing here ends the search",
        ),
        (None, None, Some(direction)) => {
            gives_up::kept_out(
                case,
                Opening { from, direction, to: goal, cause: Cause::GivesUp },
                last,
            )
            .1
        }
        _ => missed_goal::unrecognised(case, pushed.unwrap_or(since)),
    }
}

/// The search takes a neighbour at step `chosen`, before it has looked at one that comes earlier.
fn wrong_order(case: Case<'_>, chosen: u32) -> Blame {
    let (recording, site) = (case.recording, case.evidence.site(chosen));
    directions::odd_move(case, site).unwrap_or_else(|| {
        let has_table = move_sets(&recording.code).iter().any(|set| set.is_table);
        let looping = recording
            .statement_at(site)
            .and_then(|id| recording.code.loop_of(id))
            .filter(|_| has_table);
        let step = looping
            .and_then(|id| recording.last_run_of(id, site))
            .or(recording.governing_test(site).map(|it| it.step));
        case.blame(step.unwrap_or(site), "this line takes that way first")
    })
}

/// The search pushes at step `first`, and in the same turn again at step `second`.
fn second_push(case: Case<'_>, first: u32, second: u32) -> Blame {
    let (recording, code) = (case.recording, &case.recording.code);
    let [one, other] = [first, second].map(|step| recording.statement_at(case.evidence.site(step)));
    let is_apart = |&id: &StatementId| one.is_some_and(|one| !code.holds(id, one));
    let branch = other.and_then(|other| code.holders(other).take_while(is_apart).last());
    let step = branch.and_then(|id| recording.last_run_of(id, case.evidence.site(second)));
    case.blame(step.unwrap_or(second), "from this line on, it makes a second move in one turn")
}

/// The last thing that the search did or decided before its wrong try.
fn last_decision(case: Case<'_>, since: u32, last: u32) -> Blame {
    let recording = case.recording;
    let looping = recording.statement_at(since).and_then(|id| recording.code.loop_of(id));
    let is_inside = |step: &u32| {
        looping
            .zip(recording.statement_at(*step))
            .is_some_and(|(outer, id)| outer != id && recording.code.holds(outer, id))
    };
    let turn: Vec<u32> = recording
        .own_steps_from(since)
        .take_while(|step| *step <= last && is_inside(step))
        .collect();
    let acts = |step: &&u32| {
        recording.kind_at(**step).is_some_and(|it| it != StatementKind::If && !it.is_loop())
    };
    case.blame(
        turn.iter().rfind(acts).or(turn.last()).copied().unwrap_or(since),
        "this is the last thing that it does before",
    )
}
