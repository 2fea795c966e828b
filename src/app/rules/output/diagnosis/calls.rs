//! Diagnoses a recursive program from its calls.

use super::{Diagnosis, common};
use crate::{
    app::{
        model::{Cause, Task, reach::is_on_edge},
        rules::output::follow::{Announces, Follower},
        transcript::Transcript,
    },
    engine::{Direction, EventKind, Obstacle, Order, Search, Solver},
};

pub fn diagnose(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let (maze, tries) = (task.maze, &transcript.tries);
    let denies_path = transcript.said_solved() == Some(false);
    let start = maze.start();
    if !follower.has_strayed {
        let found = if tries.len() == 1 { common::never_moves() } else { Cause::GivesUp.into() };
        return denies_path.then_some(found);
    }
    if let Some(found) = another_search(task, transcript, follower.announces) {
        return Some(found);
    }
    let stays_by_start =
        tries.iter().all(|at| at.value == start || start.direction_to(at.value).is_some());
    if denies_path && stays_by_start {
        return Some(common::never_moves());
    }
    match follower.announces {
        Announces::Tries => after_the_last_right_call(task, follower, transcript),
        Announces::Entries => {
            let (before, wrong) = (&tries[..follower.matched], tries[follower.matched].value);
            let never_ends = transcript.is_cut_short || transcript.crash.is_some();
            if never_ends && before.iter().any(|at| at.value == wrong) {
                return Some(common::enters_again(wrong));
            }
            let is_near = before.iter().any(|at| at.value.direction_to(wrong).is_some());
            let clue = "It prints no try on a wall, so this may not be its first wrong move. \
                        A try at the start of every call would show that.";
            is_near.then(|| Cause::Unknown.because(clue))
        }
    }
}

/// Looks for a search that differs in one way from the right one, and makes exactly these calls.
fn another_search(
    task: Task<'_>,
    transcript: &Transcript,
    announces: Announces,
) -> Option<Diagnosis> {
    let fit = |search: Search, any_order: bool| {
        let other =
            Follower::after(Task { search, any_order, ..task }, announces, &transcript.tries);
        (other.is_done() || (!other.has_strayed && transcript.is_cut_short)).then_some(other.search)
    };
    // Every search begins at the start.
    transcript.tries.first().filter(|first| first.value == task.maze.start())?;
    if fit(Search { keep_dead_ends: true, ..task.search }, task.any_order).is_some() {
        let clue =
            "It never enters a dead end again. If that is meant, check with --keep-dead-ends.";
        return Some(Cause::DeadEndMarks.because(clue));
    }
    if let Some(search) = fit(task.search, true) {
        return Some(common::fits_order(search.order, task.search.order));
    }
    let moves = task.search.order.directions();
    let singles = moves.iter().map(|&one| vec![one]);
    let diagonals: Vec<Direction> = moves.iter().copied().filter(|way| way.is_diagonal()).collect();
    let pairs =
        (0..moves.len()).flat_map(|last| (0..last).map(move |it| vec![moves[it], moves[last]]));
    let fits_without = |missing: &Vec<Direction>| {
        let rest: Vec<_> = moves.iter().copied().filter(|way| !missing.contains(way)).collect();
        let order = Order::new(&rest).unwrap_or(task.search.order);
        fit(Search { order, ..task.search }, true).is_some()
    };
    // A program that never moves would fit the loss of any way that is open.
    let has_moved = transcript.tries.len() > 1;
    let missing =
        singles.chain([diagonals]).chain(pairs).find(fits_without).filter(|_| has_moved)?;
    Some(common::never_goes(&missing))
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
    let turns_back_at_edge = is_on_edge(maze, last) && !went_on;
    Some(match outcome.kind {
        EventKind::Return if turns_back_at_edge && transcript.said_solved() == Some(false) => {
            Cause::Unknown.because(
                "It turns back at the exit: either it takes that edge to be off the grid, \
                 or a true result is not passed on.",
            )
        }
        EventKind::Return => common::searches_past_goal(),
        EventKind::Blocked(Obstacle::OnPath) if went_on => common::enters_again(last),
        EventKind::Blocked(Obstacle::OffGrid) if went_on => common::goes_on_off_grid(last),
        EventKind::Blocked(Obstacle::Wall) if went_on => common::enters_wall(last),
        EventKind::Push if turns_back_at_edge => {
            Cause::Bounds.because(format!("It takes {last} to be off the grid."))
        }
        _ => return None,
    })
}
