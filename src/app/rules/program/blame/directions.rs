//! Why a search lacks one of its moves, or makes an odd one.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Blame, Trial};
use crate::{
    app::{
        evidence::{MoveSet, move_sets, shifted},
        model::{Exercise, Visit},
        recording::{Expression, Operator},
    },
    engine::{Direction, Position},
};

/// `step` makes one of the search's moves.
pub fn odd_move(trial: Trial<'_>, step: u32) -> Option<Blame> {
    misspelt(trial, step).or_else(|| wrong_sum(trial, step))
}

/// The line that spells a move wrongly, or beside which one is missing. The blame has this `step`.
pub fn misspelt(trial: Trial<'_>, step: u32) -> Option<Blame> {
    let sets = used_sets(trial);
    let written = |way: &Direction| {
        let Position { row, col } = trial.inquiry.oriented(Position::new(0, 0).step(*way));
        [row, col]
    };
    let due = trial.course.task.search.order.directions().iter().map(written).collect_vec();
    let has_order = trial.exercise.is_some_and(Exercise::is_exact);
    let misplaced = sets
        .iter()
        .filter(|it| {
            has_order && it.is_even() || trial.exercise.is_some() && it.repeats_one_of(due.len())
        })
        .find_map(|it| it.misplaced_line(due.iter().copied()));
    if let Some(line) = misplaced {
        return Some(Blame::new(step, line, "this is not the exercise's next move"));
    }
    let (set, line) = sets.iter().find_map(|it| Some((it, it.odd_line(&trial.recording.code)?)))?;
    // Nothing shows which of two equal moves was meant to be another.
    let because = match set.twin_of(line).filter(|_| set.repeats_one_of(due.len())) {
        Some(twin) => {
            format!("either this line or line {} is wrong, as both make the same move", twin.number)
        }
        None => "the moves that are spelled out here are not the full set".into(),
    };
    Some(Blame::new(step, line, because))
}

/// The line that works out a place of a flat grid which lies past the end of its row.
pub fn over_a_row(trial: Trial<'_>, visit: Visit) -> Blame {
    let Trial { recording, search, inquiry, .. } = trial;
    let since = visit.parent.map_or(search.first, |it| trial.visits()[it as usize].chosen);
    let works_it_out = |&step: &u32| {
        let moment = recording.after(step);
        let from = |it: &Expression| search.cell_numbered(moment.number(shifted(it).0)?);
        // A sum that is only compared, as in `col < width - 1`, is no move.
        let holders =
            moment.expressions().filter(|it| it.operator().is_none_or(|it| it == Operator::Choose));
        let used = holders
            .flat_map(|it| &it.parts)
            .chain(moment.statement().and_then(|it| it.value.as_ref()));
        let sums = used.filter(|it| shifted(it).1.abs() == 1 && from(it) == visit.from);
        sums.filter_map(|it| search.cell_numbered(moment.number(it)?)).contains(&visit.cell)
    };
    let step = (since..=visit.chosen).rfind(works_it_out).unwrap_or(inquiry.site(visit.chosen));
    recording.blame(step, "this line lets it run past the end of its row")
}

/// The sets of moves that are not dead code.
fn used_sets(trial: Trial<'_>) -> Vec<MoveSet> {
    let steps = (1..=trial.end()).filter_map(|step| trial.recording.statement_at(step));
    let (run, mut sets): (HashSet<_>, _) = (steps.collect(), move_sets(&trial.recording.code));
    // An enum's constants have no steps, and lie in no function.
    let is_used = |id| run.contains(&id) || trial.recording.code.function_of(id).is_none();
    sets.retain(|set| set.moves.iter().any(|it| is_used(it.statement)));
    sets
}

/// With a sound table of moves, the two sums that use it may share a number.
fn wrong_sum(trial: Trial<'_>, step: u32) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let looping = recording.loop_at(step)?;
    let is_inside = |&step: &u32| recording.lies_in(step, looping);
    let turns = recording
        .own_steps_from((search.first..=trial.end()).find(is_inside)?)
        .take_while(is_inside);
    let is_sum = |it: &&Expression| {
        matches!(it.operator(), Some(Operator::Add | Operator::Subtract))
            && it.parts.iter().all(|part| part.constant().is_none())
    };
    let sums = turns.flat_map(|step| {
        recording.after(step).expressions().filter(is_sum).map(move |sum| (step, sum))
    });
    let ((early, first), (late, second)) = sums.unique_by(|&(_, sum)| sum).next_tuple()?;
    first.parts.iter().zip(&second.parts).find(|(one, other)| one == other)?;
    // The first sum should add the first number of the first move to the first number of the start.
    let table = used_sets(trial).into_iter().find(|it| it.is_table);
    let due = [inquiry.oriented(search.start).row]
        .into_iter()
        .chain(table.and_then(|it| Some(it.moves.first()?.offset[0])));
    let is_first_right =
        first.parts.iter().zip(due).all(|(it, due)| recording.after(early).number(it) == Some(due));
    Some(recording.blame(
        if is_first_right { late } else { early },
        "this line works out the neighbour wrongly",
    ))
}
