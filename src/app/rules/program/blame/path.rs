//! Why the path that the program keeps is wrong: in its links, or in its list.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{Blame, Trial, entry_of, exit_of};
use crate::{
    app::{
        infer::{SearchKind, Stream, distance},
        recording::{
            Access, Act, Expression, Kind, ObjectId, Owner, Recording, StatementKind, Tested, Value,
        },
    },
    engine::{EventKind, Position},
};

/// `stray` is the first of the `listed` cells that is wrong.
pub fn wrong_cells(
    trial: Trial<'_>,
    listed: &[Position],
    stray: Option<Position>,
    printing: u32,
) -> Option<Blame> {
    wrong_link(trial)
        .or_else(|| stops_short(trial, listed))
        .or_else(|| wrong_entry(trial, listed, stray, printing))
        .or_else(|| never_filled(trial, printing))
}

/// A link from a cell to the one that it was reached from, which names some other cell.
pub fn wrong_link(trial: Trial<'_>) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let maze = trial.course.task.maze;
    let links = recording.changes_during(search.first, trial.end()).filter_map(|access| {
        let (Act::Write(_, value) | Act::Put(_, value)) = access.act else { return None };
        let target = inquiry.cell_held_by(recording.after(access.step), value)?;
        let cell = inquiry.cell_changed_by(access)?;
        (maze.contains(cell) && maze.contains(target) && cell != target).then_some((
            access.step,
            cell,
            target,
        ))
    });
    let (mut linked, mut at_start) = (HashMap::new(), None);
    for (step, cell, target) in links {
        let (is_start, is_mutual) = (cell == search.start, linked.get(&target) == Some(&cell));
        match cell.direction_to(target) {
            None if is_start => {}
            None => {
                return Some(recording.blame(
                    step,
                    format!("this line links {cell} to {target}, which is not its neighbour"),
                ));
            }
            Some(_) if is_mutual && is_start => {
                let line = recording.line_at(step).number;
                at_start = Some(format!(
                    "the start is not marked here, so line {line} links it back to {target}"
                ));
            }
            Some(_) if is_mutual => {
                return Some(
                    recording
                        .blame(step, format!("this line links {cell} and {target} to each other")),
                );
            }
            Some(_) if is_start && !linked.contains_key(&target) => {
                return Some(recording.blame(
                    step,
                    format!("this line links {cell} on to {target}, and not {target} back to it"),
                ));
            }
            Some(_) => {}
        }
        linked.insert(cell, target);
    }
    Some(recording.blame(trial.visits().first()?.chosen, at_start?))
}

/// The loop that follows the links back from the goal has listed neighbours only, but too few.
fn stops_short(trial: Trial<'_>, listed: &[Position]) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let traced = listed.iter().filter(|&&it| it != search.start).collect_vec();
    let is_chain = traced.iter().tuple_windows().all(|(one, next)| distance(**one, **next) == 1);
    let is_short = traced.len() > 1
        && traced.contains(&&trial.course.goal()?)
        && traced.iter().all(|it| distance(**it, search.start) > 1);
    if !is_chain || !is_short || trial.is_recursion() {
        return None;
    }
    let arrival = trial.visits().last()?;
    let searching = recording.loop_at(trial.inquiry.site(arrival.chosen));
    let later = recording.tested_during(arrival.step, search.last).iter().copied();
    let is_of_a_while = |it: &Tested| {
        let id = recording.statement_of(*it);
        let heading = recording.code.statement(id);
        heading.kind == StatementKind::Loop
            && heading.targets.is_empty()
            && searching.is_none_or(|inner| !recording.code.holds(id, inner))
    };
    let tests = later.filter(is_of_a_while).collect_vec();
    let mut loops = tests.chunk_by(|one, next| recording.line_of(*one) == recording.line_of(*next));
    // It has a turn for each of those cells, give or take an end.
    let fits = |tests: &&[Tested]| {
        tests.iter().dedup_by(|one, next| one.step == next.step).count().abs_diff(traced.len()) <= 1
    };
    let ending = *loops.find(fits)?.last()?;
    Some(recording.blame_test(ending, "it stops following the way back"))
}

/// A collection that the statement at `step` reads, and that the search never adds to.
pub fn never_filled(trial: Trial<'_>, step: u32) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let (moment, memory) = (recording.after(step), &recording.memory);
    // It may hold the start from before the search.
    let is_bare = |id: ObjectId| match memory.kind(Value::of_object(id)) {
        Some(Kind::List) => memory.len(id, step) == 0,
        Some(Kind::Map | Kind::Set) => memory.entries(Owner::object(id), step).nth(1).is_none(),
        _ => false,
    };
    let is_unused = |id: ObjectId| {
        is_bare(id) && recording.changes_during(search.first, step).all(|it| it.object != id)
    };
    let holds_one =
        |it: &&Expression| moment.value(it).and_then(Value::object).is_some_and(is_unused);
    let name = memory.plain(moment.expressions().filter(holds_one).find_map(Expression::name)?);
    let entry = entry_of(trial, *trial.visits().get(1)?);
    Some(recording.blame(entry, format!("nothing here adds the cell to `{name}`")))
}

/// What is wrong with the list that the printed cells come from.
fn wrong_entry(
    trial: Trial<'_>,
    listed: &[Position],
    stray: Option<Position>,
    printing: u32,
) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let waiting = search
        .worklist
        .as_ref()
        .and_then(Stream::list)
        .filter(|_| search.kind != SearchKind::PathStack);
    let changes = || recording.changes_during(search.first.saturating_sub(1), printing);
    let additions =
        || changes().filter(|it| matches!(it.act, Act::Add(_)) && Some(it.object) != waiting);
    let is_listed = |it: Position| listed.contains(&it) || listed.contains(&it.swapped());
    let printed: Vec<ObjectId> = printed_objects(recording, printing).collect();
    let adds_listed = |&it: &Access| inquiry.cell_changed_by(it).is_some_and(is_listed);
    let last = (additions().rfind(|it| printed.contains(&it.object) && adds_listed(it)))
        .or(additions().rfind(adds_listed))
        .or(additions().next_back())?;
    if let Some(blame) = shared_list(trial, last) {
        return Some(blame);
    }
    wrong_list(trial, last.object, printing).or_else(|| {
        let adds_stray = |&it: &Access| {
            it.object == last.object && stray.is_some() && inquiry.cell_changed_by(it) == stray
        };
        let step = additions().rfind(adds_stray).unwrap_or(last).step;
        // A loop that follows the links back, and lists no more than the ends, has stopped too soon.
        let is_cut_short = listed.len() <= 2 && step > trial.visits().last()?.step;
        let looping = recording.loop_at(step).filter(|_| is_cut_short);
        let ending = looping.and_then(|id| {
            recording
                .own_steps_from(step)
                .filter(|&it| recording.statement_at(it) == Some(id))
                .last()
        });
        Some(recording.blame(ending.unwrap_or(step), "this line builds the path"))
    })
}

/// The objects that the statement at `step`, or the loop around it, gets its values from.
fn printed_objects(recording: &Recording, step: u32) -> impl Iterator<Item = ObjectId> {
    let heading = recording.loop_at(step).and_then(|it| recording.last_run_of(it, step));
    let moments = heading.into_iter().chain([step]).map(|it| recording.after(it));
    let terms = moments
        .flat_map(|moment| moment.expressions().flat_map(move |it| moment.term(it).copies()));
    terms.filter_map(|it| it.moment.value(it.expression)?.object())
}

/// A queue's entries should each have a path of their own, and `adding` changes one that they share.
fn shared_list(trial: Trial<'_>, adding: Access) -> Option<Blame> {
    let (recording, moment) = (trial.recording, trial.recording.after(adding.step));
    let list = moment.statement()?.value.as_ref()?.parts.first()?;
    let naming = moment.term(list).copies().nth(1).filter(|it| it.expression.name().is_some())?;
    let step = naming.moment.step;
    let is_in_turn = recording.is(step, StatementKind::Assign) && step > trial.search.first;
    (is_in_turn && trial.search.worklist.is_some())
        .then(|| recording.blame(step, "this line makes no copy, so all the paths are one list"))
}

/// What keeps a list that grows with the search from following it back.
pub(super) fn wrong_list(trial: Trial<'_>, list: ObjectId, printing: u32) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let until = printing.min(trial.end());
    let changes = || {
        recording
            .changes_during(search.first.saturating_sub(1), until)
            .filter(|it| it.object == list)
    };
    let last_move = trial.visits().last()?.chosen;
    let adding = changes().rfind(|it| matches!(it.act, Act::Add(_)) && it.step < last_move)?;
    if let Some(backtrack) = trial.events().iter().find(|it| it.kind == EventKind::Pop)
        && changes().all(|it| !matches!(it.act, Act::Remove(_)))
    {
        // A stack of cells that are still to be tried has no line that goes back.
        let step = if search.kind == SearchKind::WorkStack {
            adding.step
        } else {
            exit_of(trial, backtrack.step)
        };
        let because = format!(
            "the search goes back from {}, but that cell stays in the path",
            backtrack.cell
        );
        return Some(recording.blame(step, because));
    }
    // To take the last item changes only the length. To take any other moves some.
    let moving: HashSet<u32> = recording.memory.steps_that_place_items(list).collect();
    let misplaced =
        changes().find(|it| matches!(it.act, Act::Remove(_)) && moving.contains(&it.step))?;
    Some(
        recording
            .blame(misplaced.step, "this line takes another cell out of the path than its last"),
    )
}

/// The stack exercise's tries are right, so its stack is too, unless an earlier search is still in it.
pub fn wrong_listing(trial: Trial<'_>, listed: &[Position], printing: u32) -> Option<Blame> {
    let (recording, right) = (trial.recording, trial.course.task.right_path());
    let is_a_stretch = listed.iter().all(|it| right.contains(it)) && listed.len() < right.len();
    let looping = recording.loop_at(printing).filter(|_| is_a_stretch);
    let heading = looping.and_then(|it| recording.last_run_of(it, printing));
    let blame =
        heading.map(|it| recording.blame(it, "this loop chooses the cells that are printed"));
    blame.or_else(|| wrong_cells(trial, listed, None, printing))
}
