//! Diagnoses a recursive program from its calls.

use mazestep::{Direction, EventKind, Obstacle, Order, Search, Solver};

use super::{
    Task,
    cause::{Cause, Diagnosis},
    explain::listed,
    follow::Follower,
    moves::order_sentence,
    transcript::Transcript,
};

pub fn diagnose(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let follower = Follower::after(task, tried.iter().copied());
    if !follower.has_strayed() {
        return (transcript.said_solved() == Some(false)).then(|| Cause::GivesUp.into());
    }
    // Whether some other search, in any order of its moves, makes exactly these calls.
    let fit = |search: Search, any_order: bool| {
        let other = Follower::after(Task { search, any_order, ..task }, tried.iter().copied());
        (!other.has_strayed() && (other.expected.is_none() || transcript.is_cut_short))
            .then_some(other.search)
    };
    let mut keeping = task.search;
    keeping.keep_dead_ends = true;
    if fit(keeping, task.any_order).is_some() {
        return Some(Cause::DeadEndMarks.because(
            "It never enters a dead end again. If that is meant, check with --keep-dead-ends.",
        ));
    }
    if let Some(search) = fit(task.search, true) {
        return Some(Cause::DirectionOrder.because(order_sentence(search.order, task)));
    }
    let moves = task.search.order.directions();
    let straight: Vec<Direction> = moves.iter().copied().filter(|way| way.is_diagonal()).collect();
    let pairs = moves.iter().flat_map(|&one| moves.iter().map(move |&other| vec![one, other]));
    for mut missing in moves.iter().map(|&one| vec![one]).chain([straight]).chain(pairs) {
        missing.dedup();
        let mut fewer = task.search;
        let rest: Vec<Direction> =
            moves.iter().copied().filter(|way| !missing.contains(way)).collect();
        fewer.order = Order::new(&rest).unwrap_or(fewer.order);
        if fit(fewer, true).is_some() {
            return Some(
                Cause::MissingDirections
                    .because(format!("It never goes {}.", listed(&missing, "or"))),
            );
        }
    }
    after_the_last_right_call(task, &follower, transcript)
}

/// The first wrong call shows what the program made of the one before it.
fn after_the_last_right_call(
    task: Task<'_>,
    follower: &Follower<'_>,
    transcript: &Transcript,
) -> Option<Diagnosis> {
    let (maze, tries) = (task.maze, &transcript.tries);
    let (last, wrong) =
        (tries[follower.matched.checked_sub(1)?].value, tries[follower.matched].value);
    let outcome = Solver::new(maze, follower.search).nth(follower.step)?;
    let went_on = last.direction_to(wrong) == follower.search.order.directions().first().copied();
    let is_on_edge = Direction::ALL.iter().any(|&way| !maze.contains(last.step(way)));
    match outcome.kind {
        EventKind::Return => {
            Some(Cause::RunsPastGoal.because("It reaches the exit, and calls on."))
        }
        EventKind::Blocked(Obstacle::OnPath) if went_on => {
            Some(Cause::Revisits.because(format!("It enters {last} a second time.")))
        }
        EventKind::Blocked(Obstacle::OffGrid) if went_on => {
            Some(Cause::Bounds.because(format!("It goes on from {last}.")))
        }
        EventKind::Push if is_on_edge && !went_on => {
            Some(Cause::Bounds.because(format!("It takes {last} to be off the grid.")))
        }
        _ => None,
    }
}
