//! Why the search stopped with work still to do: at one cell, or altogether.

use super::{Blame, Trial, goal_test};
use crate::{
    app::{
        infer::SearchKind,
        recording::{Exit, Kind, Statement, StatementId, StatementKind},
        rules::walk::Opening,
    },
    engine::{EventKind, Position},
};

/// Why the search was finished with a cell before it had looked at one of its neighbours.
pub fn at_a_cell(trial: Trial<'_>, Opening { from, to, .. }: Opening, last: u32) -> Blame {
    let recording = trial.recording;
    // A stack that holds the path should have come back to the cell.
    let has_moved_on =
        trial.visits().last().is_some_and(|it| it.cell != from) && last == trial.end();
    if trial.search.kind == SearchKind::PathStack && has_moved_on && trial.leaving(from).is_none() {
        return with_cells_waiting(trial);
    }
    let (last_look, rest) = rest_of_turn(trial, from, last);
    if let Some(blame) = skipped_move(trial, to, &rest) {
        return blame;
    }
    // A helper that lists the neighbours has a loop of its own.
    let is_own = |&step: &u32| rest.binary_search(&trial.inquiry.site(step)).is_ok();
    let mut steps = (last_look..=*rest.last().unwrap_or(&last_look)).filter(is_own);
    let breaks = steps.find(|&it| {
        let returns_list = || matches!(recording.call(recording.call_at(it)).exit, Exit::Returned(it) if recording.memory.kind(it) == Some(Kind::List));
        recording.is(it, StatementKind::Break) || (recording.is(it, StatementKind::Return) && recording.loop_at(it).is_some() && returns_list())
    });
    let returns = rest.iter().copied().find(|&it| recording.is(it, StatementKind::Return));
    let is_spent = |&step: &u32| {
        recording.is_loop_heading(step) && recording.steps_governed_by(step).next().is_none()
    };
    let because = format!("it is finished with {from} here");
    match (breaks, rest.iter().copied().find(is_spent)) {
        (Some(step), _) => goal_test::or_the_stop(trial, step, &because),
        (None, Some(step)) => recording.blame(step, "this loop ends before it gets there"),
        (None, None) => goal_test::or_the_stop(
            trial,
            returns.or(rest.last().copied()).unwrap_or(last_look),
            &because,
        ),
    }
}

/// The last look from a cell, and the search's own steps from then until it turns to another cell.
fn rest_of_turn(trial: Trial<'_>, cell: Position, last: u32) -> (u32, Vec<u32>) {
    let Trial { recording, search, inquiry, .. } = trial;
    let events = || trial.events().iter().filter(|it| it.step <= last);
    let look = events()
        .rfind(|it| it.from == Some(cell) && !(it.kind == EventKind::Pop && it.cell == cell));
    // A mark for a dead end comes only after the turn that is sought.
    let own = || events().filter(|it| it.cell == cell && it.kind != EventKind::Pop);
    let arrival = || own().rfind(|it| it.kind == EventKind::Push).or_else(|| own().next_back());
    let last_look = look.or_else(arrival).map_or(search.first, |it| it.step);
    let own_call = trial.visits().iter().rfind(|it| it.cell == cell).and_then(|it| it.call);
    let mut calls = recording.callers(recording.call_at(last_look));
    let (since, until) = if own_call.is_some() {
        let inner = calls.find(|&it| Some(recording.call(it).parent) == own_call);
        (inner.map_or(last_look, |it| recording.calling_step(it)), last)
    } else {
        let next = events().find(|it| {
            it.step > last_look
                && it.kind == EventKind::Try
                && it.from != Some(cell)
                && it.cell != cell
        });
        (inquiry.site(last_look), next.map_or(last, |it| it.step))
    };
    (last_look, recording.own_steps_from(since).take_while(|&it| it <= until.max(since)).collect())
}

/// The move to `cell` may be written out in a statement that was cut short.
fn skipped_move(trial: Trial<'_>, cell: Position, rest: &[u32]) -> Option<Blame> {
    let (recording, code) = (trial.recording, &trial.recording.code);
    let moment = recording.after(*rest.first()?);
    let function = code.function_of(recording.statement_at(moment.step)?);
    let names_it = |(id, it): &(StatementId, &Statement)| {
        code.function_of(*id) == function
            && it.value.iter().any(|it| trial.inquiry.cells_in(moment, it).contains(&cell))
    };
    let (id, spelt) = code.numbered().find(names_it)?;
    let mut runs = rest.iter().rev().filter(|&&it| recording.statement_at(it) == Some(id));
    spelt.value.as_ref()?.operator()?;
    let tested = runs.find_map(|&it| recording.last_test_at(it))?;
    Some(recording.blame_test(tested, "the rest of the statement is skipped"))
}

/// Why the search ended with cells still waiting on its stack or in its queue.
pub fn with_cells_waiting(trial: Trial<'_>) -> Blame {
    let Trial { recording, search, inquiry, .. } = trial;
    let changes = search.worklist.iter().flat_map(|it| &it.accesses);
    let since = inquiry.site(changes.last().map_or(search.first, |it| it.step));
    let holders =
        recording.statement_at(since).into_iter().flat_map(|id| recording.code.holders(id));
    let outermost = holders.filter(|&id| recording.code.statement(id).kind.is_loop()).last();
    let is_inside = |&step: &u32| outermost.is_some_and(|it| recording.lies_in(step, it));
    let last = recording.own_steps_from(since).take_while(is_inside).last().unwrap_or(since);
    let because = "this line ends the search while that cell is waiting";
    let Some(tested) = recording.last_test_at(last) else {
        return goal_test::or_the_stop(trial, last, because);
    };
    // The loop's test may only read a flag that the search has set.
    match recording.after(last).term(inquiry.expression_of(tested)).origin().moment.step {
        set if set != last && set > search.first => goal_test::or_the_stop(trial, set, because),
        _ => recording.blame_test(tested, "the search ends"),
    }
}
