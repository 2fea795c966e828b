//! The length, or the number of paths, that the program prints is wrong.

use itertools::Itertools;

use super::{
    answer::Judging,
    case::{Blame, Case, Finding},
    directions, gives_up, wrong_path,
};
use crate::{
    app::{
        evidence::{Moment, Term},
        infer::{AccessKind, SearchKind},
        model::Cause,
        recording::{Act, CallId, Exit, Expression, Form, Operator, StatementKind},
        rules::{output::FaultKind, walk::leaves_out},
    },
    engine::EventKind,
};

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let fault = judging.fault().filter(|(it, _)| {
        matches!(it.kind, FaultKind::Count | FaultKind::NotShortest | FaultKind::Routes)
    });
    let Some((fault, cause)) = fault else { return too_few_routes(case, judging) };
    if !(case.exercise.is_some() || case.search.layout.is_plain && case.course.knows_goal) {
        return None;
    }
    let printing = judging.printing(case, fault.line);
    let chain = printed_number(case, printing)
        .map(|term| term.ancestry().collect_vec())
        .unwrap_or_default();
    let in_search = || match fault.kind {
        FaultKind::Count => None,
        _ => narrow_search(case, fault.kind == FaultKind::NotShortest),
    };
    let blame = dropped_count(case)
        .filter(|_| fault.kind == FaultKind::Routes)
        .or_else(|| remembered(case))
        .or_else(|| miscounted(case, &chain))
        .or_else(|| overgrown(case, &chain, printing))
        .or_else(in_search)
        .or_else(|| wrong_path::wrong_link(case))
        .or_else(|| {
            chain
                .iter()
                .find(|it| it.expression.operator().is_some() && it.moment.step > case.end())
                .or(chain.last())
                .map(|it| case.blame(it.moment.step, "the number comes from this line"))
        })
        .unwrap_or_else(|| case.blame(printing, "this line prints it"));
    Some(blame.proves(cause, None, &fault.clause()))
}

/// The judge also allows the number of shortest paths, but that is not what such a search counts.
fn too_few_routes(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let said = judging.transcript()?.routes?.value;
    let what = format!("the program gives {said} as the number of paths, but it found more");
    Some(dropped_count(case)?.proves(Cause::StepCount, None, &what))
}

/// The last number, or call, in the statement that prints.
fn printed_number(case: Case<'_>, step: u32) -> Option<Term<'_>> {
    fn find<'a>(moment: Moment<'a>, expression: &'a Expression) -> Option<Term<'a>> {
        let is_own_call = matches!(expression.form, Form::Call(_))
            && moment.term(expression).copies().nth(1).is_some();
        let is_number = expression.constant().is_none() && moment.number(expression).is_some();
        (is_number || is_own_call)
            .then(|| moment.term(expression))
            .or_else(|| expression.parts.iter().rev().find_map(|part| find(moment, part)))
    }
    let moment = Moment::after(case.recording, step);
    find(moment, moment.statement()?.value.as_ref()?)
}

/// A call that counted some paths, and whose caller does nothing with the result.
pub fn dropped_count(case: Case<'_>) -> Option<Blame> {
    let recording = case.recording;
    let calls = (case.search.root_call + 1..recording.calls.len() as CallId)
        .take_while(|&id| recording.call(id).first <= case.end());
    let counts = |id: &CallId| {
        matches!(recording.call(*id).exit, Exit::Returned(result) if result.number() > Some(0))
            && recording.function_of(*id).is_recursive
    };
    let step = calls
        .filter(counts)
        .map(|id| recording.calling_step(id))
        .find(|&step| recording.kind_at(step) == Some(StatementKind::Do))?;
    Some(case.blame(step, "the result of this call is dropped"))
}

/// A result that a search which restores its marks has cached, though it held for one path only.
fn remembered(case: Case<'_>) -> Option<Blame> {
    let recording = case.recording;
    let mut returns = (case.search.root_call..recording.calls.len() as CallId)
        .filter(|&id| recording.function_of(id).is_recursive)
        .map(|id| recording.call(id).last)
        .filter(|&step| step <= case.end());
    let step = returns.find(|&step| {
        let moment = Moment::after(recording, step);
        let cached =
            moment.statement().and_then(|it| it.value.as_ref()).filter(|it| it.form == Form::Index);
        cached.and_then(|it| moment.last_write(it)).is_some_and(|write| {
            write.step > case.search.first
                && recording.call_at(write.step) != recording.call_at(step)
        })
    })?;
    Some(case.blame(step, "this line reuses a result that was worked out for another path"))
}

/// The fault of a list whose length is the number.
fn overgrown(case: Case<'_>, chain: &[Term<'_>], printing: u32) -> Option<Blame> {
    let length = chain.iter().find(|it| it.expression.form == Form::Length)?;
    let list = length.moment.value(length.expression.parts.first()?)?.object()?;
    let mut accesses = case.recording.accesses_during(case.search.first, printing).iter();
    wrong_path::wrong_list(
        case,
        *accesses.rfind(|it| it.object == list && matches!(it.act, Act::Add(_)))?,
        printing,
    )
}

/// The link in a chain of sums that does not count one for each cell of the path.
fn miscounted(case: Case<'_>, chain: &[Term<'_>]) -> Option<Blame> {
    let Case { recording, search, .. } = case;
    let change = |term: &Term<'_>| match (
        term.expression.operator()?,
        term.expression.parts.iter().find_map(Expression::constant)?.number()?,
    ) {
        (Operator::Add, by) => Some(by),
        (Operator::Subtract, by) => Some(-by),
        _ => None,
    };
    let during = || chain.iter().filter(|it| (search.first..=case.end()).contains(&it.moment.step));
    let is_stale = chain.iter().any(|it| {
        it.moment.step < search.first
            && change(it).is_some()
            && case.all.iter().any(|other| other.first < it.moment.step)
    });
    if is_stale {
        return Some(case.blame(
            chain.last()?.moment.step,
            "this line sets the count only once, so it still holds an earlier search's",
        ));
    }
    let has_lengths = during().any(|it| change(it) == Some(1));
    if let Some(odd) =
        during().rfind(|it| change(it).is_some_and(|by| by.abs() != 1 || !has_lengths))
    {
        return Some(case.blame(odd.moment.step, "this line does not add one for each move"));
    }
    // A count that is changed in place must come down again as the search goes back.
    let is_in_place = |term: &&Term<'_>| {
        term.moment.statement().is_some_and(|it| {
            it.targets.iter().any(|target| {
                std::ptr::eq(target, term.expression)
                    || change(term).is_some() && term.expression.parts.contains(target)
            })
        })
    };
    let rises = during().filter(is_in_place).filter(|it| change(it).unwrap_or(1) > 0).collect_vec();
    let falls = during().any(|it| change(it) == Some(-1));
    let has_left_cells = search.kind == SearchKind::Frontier
        || search.walk.events.iter().any(|it| it.kind == EventKind::Pop);
    let commonest = rises
        .iter()
        .counts_by(|it| recording.line_at(it.moment.step))
        .into_iter()
        .max_by_key(|&(line, count)| (count, line))?
        .0;
    let rise = rises
        .iter()
        .rfind(|it| recording.line_at(it.moment.step) == commonest)
        .filter(|_| !falls && has_left_cells)?;
    Some(case.blame(rise.moment.step, "this line also counts cells that do not end up on the path"))
}

/// Why the search cannot have found the shortest path, or every path.
fn narrow_search(case: Case<'_>, wants_shortest: bool) -> Option<Blame> {
    let Case { search, course, .. } = case;
    let is_exhaustive = search.kind == SearchKind::Calls;
    let opening = leaves_out(course)
        .into_iter()
        .find(|it| it.cause == Cause::MissingDirections || is_exhaustive);
    let take =
        search.worklist.iter().flat_map(|it| &it.accesses).find(|it| it.kind == AccessKind::Take);
    let backtrack = search.walk.events.iter().find(|it| {
        it.kind == EventKind::Pop
            && case.visits().iter().any(|visit| visit.cell == it.cell && visit.is_expanded)
    });
    if let Some(opening) = opening.filter(|_| search.returned != Some(true) || !is_exhaustive) {
        Some(gives_up::kept_out(case, opening, case.end()).1)
    } else if let Some(blame) = directions::odd_move(case, case.visits().last()?.chosen) {
        Some(blame)
    } else if let Some(take) = take.filter(|_| wants_shortest) {
        let takes = search.worklist.iter().flat_map(|it| &it.accesses);
        let comparing = takes.flat_map(|it| case.recording.calls_just_made(it.step)).find(|&call| matches!(case.recording.call(call).exit, Exit::Returned(result) if result.object().is_none()) && case.recording.arguments(call).len() == 2 && case.recording.arguments(call).iter().all(|it| it.object().is_some()));
        Some(case.blame(
            comparing.map_or(take.step, |call| case.recording.call(call).last),
            "this line does not take the nearest cell first",
        ))
    } else {
        let never_returns = is_exhaustive && case.visits().iter().all(|it| !it.is_repeat);
        backtrack.filter(|_| never_returns).map(|it| case.blame(it.step, format!("the search goes back from {} here, but its mark stays and shuts out other paths", it.cell)))
    }
}
