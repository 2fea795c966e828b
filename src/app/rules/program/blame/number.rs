//! Why a printed length or count is wrong. The number is followed back through the sums that made it.

use std::ptr;

use itertools::Itertools;

use super::{Blame, Trial, directions, goal_test, kept_out, path};
use crate::{
    app::{
        evidence::{Moment, Term},
        infer::{AccessKind, SearchKind},
        model::{Cause, WalkEvent},
        recording::{CallId, Exit, Expression, Form, Operator, Owner, StatementKind},
        rules::{
            output::FaultKind,
            walk::{Opening, leaves_out},
        },
    },
    engine::EventKind,
};

pub fn blame(trial: Trial<'_>, kind: FaultKind, printing: u32) -> Blame {
    let recording = trial.recording;
    let moment = recording.after(printing);
    let printed = moment.statement().and_then(|it| last_number(moment, it.value.as_ref()?));
    // In `row.count("O")`, the number does not come from the symbol.
    let is_text = |it: &Term<'_>| {
        it.moment
            .value(it.expression)
            .is_some_and(|it| recording.memory.literals.text(it).is_some())
    };
    let chain =
        printed.into_iter().flat_map(Term::ancestry).take_while(|it| !is_text(it)).collect_vec();
    let found = dropped_count(trial)
        .filter(|_| kind == FaultKind::Routes)
        .or_else(|| reused_result(trial))
        .or_else(|| stale_count(trial, &chain))
        .or_else(|| odd_sum(trial, &chain))
        .or_else(|| never_raised(trial, &chain))
        .or_else(|| never_lowered(trial, &chain))
        .or_else(|| overgrown_list(trial, &chain, printing))
        .or_else(|| (kind != FaultKind::Count).then(|| narrow_search(trial, kind))?)
        .or_else(|| path::wrong_link(trial));
    // The search counts rightly, so the fault is in a sum after it, or in the number that it began with.
    let late_sum =
        chain.iter().find(|it| it.expression.operator().is_some() && it.moment.step > trial.end());
    let source = late_sum.or(chain.last()).map_or(printing, |it| it.moment.step);
    found.unwrap_or_else(|| recording.blame(source, "the number comes from this line"))
}

/// A call that counted some paths, and whose caller does nothing with the result.
pub fn dropped_count(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let counts = |&call: &CallId| matches!(recording.call(call).exit, Exit::Returned(it) if it.number() > Some(0));
    let mut sites = trial.recursive_calls().filter(counts).map(|it| recording.calling_step(it));
    let step = sites.find(|&it| recording.is(it, StatementKind::Do))?;
    Some(recording.blame(step, "the result of this call is dropped"))
}

/// The last number, or call of the program's own, in an expression.
fn last_number<'a>(moment: Moment<'a>, expression: &'a Expression) -> Option<Term<'a>> {
    let term = moment.term(expression);
    let is_own_call = matches!(expression.form, Form::Call(_)) && term.copies().nth(1).is_some();
    let is_number = expression.constant().is_none() && moment.number(expression).is_some();
    let mut parts = expression.parts.iter().rev();
    (is_number || is_own_call)
        .then_some(term)
        .or_else(|| parts.find_map(|it| last_number(moment, it)))
}

/// What a term adds, if it is a sum with a constant.
fn change(term: &Term<'_>) -> Option<i32> {
    let amount = term.expression.parts.iter().find_map(Expression::constant)?.number()?;
    match term.expression.operator()? {
        Operator::Add => Some(amount),
        Operator::Subtract => Some(-amount),
        _ => None,
    }
}

fn during<'a, 'b>(
    trial: Trial<'_>,
    chain: &'b [Term<'a>],
) -> impl DoubleEndedIterator<Item = &'b Term<'a>> + use<'a, 'b> {
    let steps = trial.search.first..=trial.end();
    chain.iter().filter(move |it| steps.contains(&it.moment.step))
}

/// A result that a recursion has cached, though it held for one path only.
fn reused_result(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let is_cached = |&step: &u32| {
        let moment = recording.after(step);
        let entry =
            moment.statement().and_then(|it| it.value.as_ref()).filter(|it| it.form == Form::Index);
        let write = entry.and_then(|it| moment.last_write(it));
        write.is_some_and(|it| {
            it.step > trial.search.first && recording.call_at(it.step) != recording.call_at(step)
        })
    };
    let step = trial.recursive_calls().map(|it| recording.call(it).last).find(is_cached)?;
    Some(recording.blame(step, "this line reuses a result that was worked out for another path"))
}

fn stale_count(trial: Trial<'_>, chain: &[Term<'_>]) -> Option<Blame> {
    let earlier_searches = trial.all.first()?.first..trial.search.first;
    chain.iter().find(|it| change(it).is_some() && earlier_searches.contains(&it.moment.step))?;
    let because = "this line sets the count only once, so it still holds an earlier search's";
    Some(trial.recording.blame(chain.last()?.moment.step, because))
}

fn odd_sum(trial: Trial<'_>, chain: &[Term<'_>]) -> Option<Blame> {
    let ever_rises = during(trial, chain).any(|it| change(it) == Some(1));
    let odd = during(trial, chain)
        .rfind(|it| change(it).is_some_and(|by| by.abs() != 1 || !ever_rises))?;
    Some(trial.recording.blame(odd.moment.step, "this line does not add one for each move"))
}

/// A recursion that counts on its way out must add to the number in each call.
fn never_raised(trial: Trial<'_>, chain: &[Term<'_>]) -> Option<Blame> {
    let recording = trial.recording;
    let returns = |it: &&Term<'_>| recording.is(it.moment.step, StatementKind::Return);
    let origin = chain.last().filter(|it| returns(it) && it.expression.constant().is_some())?;
    let is_copied = chain.iter().all(|it| it.expression.operator().is_none());
    let passing = during(trial, chain).filter(returns).map(|it| it.moment.step);
    let step = passing.filter(|&it| it != origin.moment.step).min().filter(|_| is_copied)?;
    Some(recording.blame(step, "this line passes the number back without adding to it"))
}

/// A count that is changed in place must come down again as the search goes back.
fn never_lowered(trial: Trial<'_>, chain: &[Term<'_>]) -> Option<Blame> {
    let recording = trial.recording;
    let is_in_place = |term: &&Term<'_>| {
        let is_raised = |target: &Expression| {
            ptr::eq(target, term.expression)
                || (change(term) == Some(1) && term.expression.parts.contains(target))
        };
        term.moment.statement().is_some_and(|it| it.targets.iter().any(is_raised))
    };
    let falls = during(trial, chain).any(|it| change(it) == Some(-1));
    let leaves_cells = trial.search.kind == SearchKind::Frontier
        || trial.events().iter().any(|it| it.kind == EventKind::Pop);
    let rises = during(trial, chain).filter(is_in_place).map(|it| it.moment.step);
    let by_line = rises.into_group_map_by(|&it| recording.line_at(it));
    // Of two such lines in a recursion, the later one runs on the way back.
    let merit = |steps: &[u32]| if trial.is_recursion() { 0 } else { steps.len() };
    let (_, steps) = by_line.into_iter().max_by_key(|(line, steps)| (merit(steps), *line))?;
    let because = "this line also counts cells that do not end up on the path";
    steps.last().filter(|_| leaves_cells && !falls).map(|&it| recording.blame(it, because))
}

/// The fault of a list whose length is the number.
fn overgrown_list(trial: Trial<'_>, chain: &[Term<'_>], printing: u32) -> Option<Blame> {
    let length = chain.iter().find(|it| it.expression.form == Form::Length)?;
    path::wrong_list(
        trial,
        length.moment.value(length.expression.parts.first()?)?.object()?,
        printing,
    )
}

/// The step at which the program's own function first ranks two entries of its heap.
fn ranking(trial: Trial<'_>) -> Option<u32> {
    let recording = trial.recording;
    let ranks = |&call: &CallId| matches!(recording.arguments(call), [one, other] if one.object().and(other.object()).is_some());
    let mut calls =
        trial.list_changes(AccessKind::Take).flat_map(|it| recording.calls_just_made(it.step));
    calls.find(ranks).map(|it| recording.call(it).last).or_else(|| making_of_heap(trial))
}

/// If the ranking is not recorded, the line that makes the heap names it.
fn making_of_heap(trial: Trial<'_>) -> Option<u32> {
    let (memory, list) = (&trial.recording.memory, trial.search.worklist.as_ref()?.list()?);
    let is_heap = memory.plain(memory.object(list)?.type_name).to_lowercase().contains("priority");
    memory.writes_of(Owner::object(list)).iter().map(|it| it.step).min().filter(|_| is_heap)
}

/// Why the search cannot have found the shortest path, or every path.
fn narrow_search(trial: Trial<'_>, kind: FaultKind) -> Option<Blame> {
    let recording = trial.recording;
    let tries_all = trial.is_recursion() && trial.search.returned != Some(true);
    // A search that stops at its goal may never be seen to enter it.
    let is_missed = |it: &Opening| {
        Some(it.to) != trial.course.goal() || goal_test::recognition(trial, it.to).is_none()
    };
    let mut openings = leaves_out(trial.course).into_iter().filter(is_missed);
    if let Some(opening) = openings
        .find(|it| tries_all || (it.cause == Cause::MissingDirections && !trial.is_recursion()))
    {
        return Some(kept_out::blame(trial, opening, trial.end()).1);
    }
    let take =
        trial.list_changes(AccessKind::Take).next().filter(|_| kind == FaultKind::NotShortest);
    let never_returns = trial.is_recursion() && trial.visits().iter().all(|it| !it.is_repeat);
    // One that goes on from its goal, to look for a shorter way, goes back along its path too.
    let goes_back =
        |it: &&WalkEvent| it.kind == EventKind::Pop || tries_all && it.kind == EventKind::Return;
    let backtrack = trial.events().iter().find(goes_back).filter(|_| never_returns);
    let mark_stays = |cell| {
        format!(
            "the search goes back from {cell} here, but its mark stays and shuts out other paths"
        )
    };
    directions::odd_move(trial, trial.visits().last()?.chosen)
        .or(take.map(|it| {
            recording.blame(
                ranking(trial).unwrap_or(it.step),
                "this line does not put the nearest cell first",
            )
        }))
        .or(backtrack.map(|it| recording.blame(unmarking(trial, it), mark_stays(it.cell))))
}

/// Where a cell's mark should go again as the search `leaves` it: in the call that made the mark.
fn unmarking(trial: Trial<'_>, leaves: &WalkEvent) -> u32 {
    let recording = trial.recording;
    let call = recording.call_at(leaves.step);
    let mark = trial.events().iter().find(|it| it.is_mark && it.cell == leaves.cell);
    let is_callers = mark.is_some_and(|it| it.step < recording.call(call).first);
    if is_callers { recording.calling_step(call) } else { leaves.step }
}
