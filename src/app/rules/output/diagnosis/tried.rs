//! Diagnoses wrong tries. They become a walk, and the rules of a walk name what is wrong with it.

use itertools::Itertools;

use super::{Diagnosis, choice_rule, choices};
use crate::{
    app::{
        infer::TryMeaning,
        model::{Cause, Task, Walk, reach::is_on_edge},
        rules::{
            output::follow::{Announces, Follower},
            walk::{self, Course, Opening, WrongMove},
        },
        transcript::{At, Notation, Transcript},
    },
    engine::{Mode, Order, Position, Search},
};

/// `follower` is the search that the tries had to follow, if there is one.
pub fn diagnose(
    task: Task<'_>,
    transcript: &Transcript,
    follower: Option<&Follower<'_>>,
) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let is_sound = |cells: &[Position]| match follower {
        Some(follower) => {
            let lines: Vec<_> = cells.iter().map(|&value| At { line: 0, value }).collect();
            let search = Search { mode: follower.search.mode, ..task.search };
            !Follower::after(Task { search, ..task }, follower.announces, &lines).has_strayed
        }
        None => task.joins_up(cells),
    };
    let has_strayed = !is_sound(&tried);
    if has_strayed && let Some(notation) = Notation::other_than_ours(&tried, is_sound) {
        let how = notation.phrase();
        let clue = format!("The search is right, but its positions are printed {how}.");
        return Some(Cause::Coordinates.because(clue));
    }
    let start = task.maze.start();
    if follower.is_some_and(|follower| follower.matched == 0) {
        let is_swapped = tried.first() == Some(&start.swapped());
        let clue = format!("It begins somewhere other than the start, {start}.");
        return is_swapped.then(|| Cause::Coordinates.because(clue));
    }

    let meaning = match follower.map(|it| (it.search.mode, it.announces)) {
        Some((Mode::Recursive, Announces::Tries)) => TryMeaning::Call,
        Some((Mode::Stack, _)) => TryMeaning::Top,
        _ => TryMeaning::Any,
    };
    let course = Course { walk: &transcript.walk(task, meaning), task, knows_goal: true };
    let denies_path = transcript.said_solved() == Some(false);
    let never_ends = transcript.is_cut_short || transcript.said_solved().is_none();
    let strayed = follower.filter(|_| has_strayed);
    if let Some(found) = strayed.and_then(|it| another_recursion(course, transcript, it)) {
        return Some(found);
    }
    if let Some(wrong) = walk::first_wrong_move(course) {
        return Some(wrong.into());
    }
    match tried.last_chunk() {
        Some(last @ [cell, _, _]) if last.iter().all_equal() => return Some(stays_at(*cell)),
        _ if denies_path && course.walk.visits.len() == 1 => {
            return Some(choice_rule::never_moves());
        }
        _ => {}
    }
    // Where any search will do, a cell may be tried often by a search that ends.
    if let Some(wrong) = walk::goes_round(course).filter(|_| never_ends || strayed.is_some()) {
        return Some(wrong.into());
    }
    // A stack's last choice, the one that finds the goal, shows in no try.
    let finds_goal_early = meaning == TryMeaning::Top && transcript.said_solved() == Some(true);
    match follower {
        Some(follower) if has_strayed || finds_goal_early => {
            wrong_choice(course, transcript, follower)
        }
        _ => early_stop(course, transcript, follower.is_none()),
    }
}

impl From<WrongMove> for Diagnosis {
    fn from(WrongMove { cause, visit, what }: WrongMove) -> Self {
        cause.because(format!("At line {} of the output, {what}.", visit.step))
    }
}

fn stays_at(cell: Position) -> Diagnosis {
    Cause::NoPop.because(format!("It never comes back from {cell}."))
}

/// Looks for a recursion that differs in one way from the right one, and makes exactly these calls.
fn another_recursion(
    Course { walk, task, .. }: Course<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let right = Search { mode: follower.search.mode, ..task.search };
    let fit = |search: Search, any_order: bool| {
        let task = Task { search, any_order, ..task };
        let other = Follower::after(task, follower.announces, &transcript.tries);
        (other.is_done() || (!other.has_strayed && transcript.is_cut_short)).then_some(other.search)
    };
    if right.mode != Mode::Recursive {
        return None;
    } else if fit(Search { keep_dead_ends: true, ..right }, task.any_order).is_some() {
        let clue =
            "It never enters a dead end again. If that is meant, check with --keep-dead-ends.";
        return Some(Cause::DeadEndMarks.because(clue));
    } else if let Some(search) = fit(right, true) {
        return Some(choice_rule::fits_order(search.order, right.order));
    }
    // A call may seem to come from the side that is missing, so each side is tried alone too.
    let moves = right.order.directions();
    let unused = moves.iter().copied().filter(|&way| !walk.has_looked(way)).collect_vec();
    let fits_without = |missing: &Vec<_>| {
        let rest = moves.iter().copied().filter(|way| !missing.contains(way)).collect_vec();
        Order::new(&rest).is_ok_and(|order| fit(Search { order, ..right }, true).is_some())
    };
    let missing = moves.iter().map(|&way| vec![way]).chain([unused]).find(fits_without)?;
    (transcript.tries.len() > 1).then(|| choice_rule::never_goes(&missing))
}

/// Each move could be some search's, but they are not the exercise's.
fn wrong_choice(
    course @ Course { walk, task, .. }: Course<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let solved = transcript.said_solved();
    let found = if follower.search.mode == Mode::Stack {
        // The stack exercise keeps its marks, so there even one return is a fault.
        match walk.visits.iter().find(|visit| visit.is_repeat) {
            Some(visit) => {
                Some(Cause::Revisits.because(format!("It enters {} again.", visit.cell)))
            }
            None => choice_rule::simplest_rule(task, &choices::of_walk(course, solved), solved),
        }
    } else if follower.announces == Announces::Tries {
        shunned_cell(task, walk, transcript.tries[follower.matched - 1], solved)
    } else {
        Some(Cause::Unknown.because(
            "It prints no try on a wall, so this may not be its first wrong move. \
             A try at the start of every call would show that.",
        ))
    };
    let is_past_goal = follower.expected.is_none() && !task.right_path().is_empty();
    // A program that reports no path may have been unable to enter the goal, for another reason.
    let cause = found.as_ref().map(|found| found.cause);
    let is_barred =
        solved == Some(false) && matches!(cause, Some(Cause::Bounds | Cause::MissingDirections));
    if is_past_goal && !is_barred {
        let stands_on_goal = walk::past_goal(course).map(Diagnosis::from);
        return stands_on_goal.or(Some(choice_rule::searches_past_goal()));
    }
    found
}

/// The last right call was on an open cell at the edge, and the program turned back there.
fn shunned_cell(
    task: Task<'_>,
    walk: &Walk,
    At { line, value: cell }: At<Position>,
    solved: Option<bool>,
) -> Option<Diagnosis> {
    walk.visits.iter().find(|it| it.step as usize == line && it.cell == cell && !it.is_expanded)?;
    let clue = if cell == task.maze.goal() && solved == Some(false) {
        "It turns back at the exit: either it takes that edge to be off the grid, \
         or a true result is not passed on."
            .into()
    } else {
        format!("It takes {cell} to be off the grid.")
    };
    is_on_edge(task.maze, cell).then(|| Cause::Bounds.because(clue))
}

/// Every try is right, but there are too few. If the order `is_free`, some may have been left out
/// on the way.
fn early_stop(course: Course<'_>, transcript: &Transcript, is_free: bool) -> Option<Diagnosis> {
    let (openings, last) = (walk::leaves_out(course), transcript.tries.last()?.value);
    let is_dead_end = openings.iter().all(|opening| opening.from != last);
    // One straight run shows too little of a program's habits.
    let has_forked = !course.walk.visits.iter().filter_map(|visit| visit.parent).all_unique()
        || course.walk.visits.last().is_some_and(|visit| visit.cell != last);
    let lacks_move = |opening: &Opening| opening.cause == Cause::MissingDirections;
    let ways = openings.iter().map(|opening| opening.direction).unique().collect_vec();
    let passed = openings.iter().map(|it| (it.direction, it.to)).collect_vec();
    let edges = choice_rule::shunned_edges(course.task.maze, &passed, &choices::moves(course.walk));
    match transcript.said_solved() {
        Some(true) => None,
        None if transcript.is_cut_short => is_dead_end.then(|| stays_at(last)),
        _ if openings.is_empty() => None,
        _ if is_free && has_forked && openings.iter().all(lacks_move) => {
            Some(choice_rule::never_goes(&ways))
        }
        _ if is_free && has_forked && edges.is_some() => edges,
        _ if is_dead_end && !has_forked => {
            Some(Cause::GivesUp.because("It stops at a dead end, instead of going back."))
        }
        said => said.map(|_| Cause::GivesUp.into()),
    }
}
