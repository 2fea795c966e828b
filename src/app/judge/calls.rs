//! Diagnoses a recursive program from its calls.

use super::{
    cause::{Cause, Diagnosis},
    choice_rule::order_sentence,
    follow::Follower,
    task::Task,
    transcript::Transcript,
};
use crate::{
    app::words::listed,
    engine::{Direction, EventKind, Maze, Obstacle, Order, Position, Search, Solver},
};

pub fn diagnose(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let tried = transcript.tried();

    if !follower.has_strayed() {
        let found = match *tried {
            [start] if is_on_edge(task.maze, start) => {
                Cause::Bounds.because("It takes the start to be off the grid.")
            }
            _ => Cause::GivesUp.into(),
        };
        return (transcript.said_solved() == Some(false)).then_some(found);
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
    let diagonals: Vec<Direction> = moves.iter().copied().filter(|way| way.is_diagonal()).collect();
    let pairs = moves.iter().flat_map(|&one| moves.iter().map(move |&other| vec![one, other]));
    for mut missing in moves.iter().map(|&one| vec![one]).chain([diagonals]).chain(pairs) {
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
    if tried.iter().all(|&cell| task.maze.is_open(cell))
        && follower.expected.is_some_and(|call| !task.maze.is_open(call.position))
    {
        return Some(Cause::Unknown.because(
            "It prints no try on a wall, so this may not be its first wrong move. A try at the start of every call would show that.",
        ));
    }
    after_the_last_right_call(task, follower, transcript)
}

fn is_on_edge(maze: &Maze, cell: Position) -> bool {
    Direction::ALL.iter().any(|&way| !maze.contains(cell.step(way)))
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
    let is_on_edge = is_on_edge(maze, last);
    match outcome.kind {
        EventKind::Return if is_on_edge && !went_on && transcript.said_solved() == Some(false) => Some(Cause::Unknown.because(
            "It turns back at the exit: either it takes that edge to be off the grid, or a true result is not passed on.",
        )),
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
