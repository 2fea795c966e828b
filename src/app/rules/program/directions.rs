//! Why a search lacks one of its moves, or makes an odd one.

use std::collections::HashSet;

use itertools::Itertools;

use super::case::{Blame, Case};
use crate::{
    app::{
        evidence::{Moment, MoveSet, move_sets},
        recording::{Expression, Operator},
    },
    engine::Position,
};

/// `step` makes one of the search's moves.
pub fn odd_move(case: Case<'_>, step: u32) -> Option<Blame> {
    misspelt(case, step).or_else(|| wrong_sum(case, step))
}

/// The line that spells a move wrongly, or beside which one is missing. The blame has this `step`.
pub fn misspelt(case: Case<'_>, step: u32) -> Option<Blame> {
    let sets = used_sets(case);
    let due = || {
        let offsets = case.course.task.search.order.directions().iter().map(|way| way.offset());
        offsets
            .map(|(row, col)| case.evidence.oriented(Position::new(row, col)))
            .map(|it| [it.row, it.col])
    };
    let mut ordered = sets.iter().filter(|_| case.exercise.is_some_and(|it| it.is_exact));
    let misplaced = || {
        ordered
            .find_map(|set| set.misplaced_line(due()))
            .zip(Some("this is not the exercise's next move"))
    };
    let odd = sets.iter().find_map(|set| set.odd_line(&case.recording.code));
    let is_only_short = sets.iter().all(MoveSet::is_even);
    let odd = odd.zip(Some("the moves that are spelled out here are not the full set"));
    let mut misplaced = misplaced;
    let (line, because) = if is_only_short { misplaced().or(odd) } else { odd.or_else(misplaced) }?;
    Some(Blame { step, line, because: because.into() })
}

/// The sets of moves that are not dead code.
fn used_sets(case: Case<'_>) -> Vec<MoveSet> {
    let run: HashSet<_> =
        (1..=case.end()).filter_map(|step| case.recording.statement_at(step)).collect();
    let mut sets = move_sets(&case.recording.code);
    sets.retain(|set| set.moves.iter().any(|it| run.contains(&it.statement)));
    sets
}

/// With a sound table of moves, the fault may be in the two sums that use it.
fn wrong_sum(case: Case<'_>, step: u32) -> Option<Blame> {
    let (recording, code) = (case.recording, &case.recording.code);
    let table = used_sets(case).into_iter().find(|set| set.is_table)?;
    let looping = code.loop_of(recording.statement_at(step)?)?;
    let is_inside =
        |step: &u32| recording.statement_at(*step).is_some_and(|id| code.holds(looping, id));
    let begins = (case.search.first..=case.end()).find(is_inside)?;
    let is_sum = |it: &&Expression| {
        matches!(it.operator(), Some(Operator::Add | Operator::Subtract))
            && it.parts.iter().all(|part| part.constant().is_none())
    };
    let sums = recording.own_steps_from(begins).take_while(is_inside).flat_map(|step| {
        let statement = Moment::after(recording, step).statement();
        statement
            .into_iter()
            .flat_map(|it| it.expressions())
            .filter(is_sum)
            .map(move |sum| (step, sum))
    });
    let (first, second) = sums.unique_by(|&(_, sum)| std::ptr::from_ref(sum)).next_tuple()?;
    if (0..2).all(|side| first.1.parts.get(side) != second.1.parts.get(side)) {
        return None;
    }
    // The first sum should add the first number of the first move to the first number of the start.
    let numbers = first.1.parts.iter().map(|it| Moment::after(recording, first.0).number(it));
    let is_first_right =
        numbers.eq([case.evidence.oriented(case.search.start).row, table.moves.first()?.offset[0]]
            .map(Some));
    Some(case.blame(
        if is_first_right { second.0 } else { first.0 },
        "this line works out the neighbour wrongly",
    ))
}
