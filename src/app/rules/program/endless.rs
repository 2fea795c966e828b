//! The program never ends. Only a state that repeats proves that; the limit proves nothing.

use itertools::Itertools;

use super::{
    case::{Blame, Case, Finding},
    revisits, wrong_path,
};
use crate::app::{
    evidence::Moment,
    model::Cause,
    recording::{CrashKind, Ending, Recording, StatementKind, Stop, Value},
    rules::walk::goes_round,
};

/// A loop that is going round in a circle is seen whole within this many of the run's last steps.
const LONGEST_ROUND: u32 = 2000;

pub fn examine(case: Case<'_>) -> Option<Finding> {
    let recording = case.recording;
    let overflows = matches!(recording.ending, Ending::Crashed { kind: CrashKind::Overflow, .. });
    if !case.is_last() || !(overflows || matches!(recording.ending, Ending::Stopped(_))) {
        return None;
    }
    let is_circle = recording.ending == Ending::Stopped(Stop::Circle);
    if case.is_over() {
        let what = "the program goes round for ever after its search";
        let link = wrong_path::wrong_link(case).filter(|_| is_circle || overflows);
        return link
            .map(|blame| blame.proves(Cause::Revisits, None, what))
            .or_else(|| plain(recording));
    }
    if let Some(wrong) = goes_round(case.course) {
        let until = if overflows { "until the stack overflows" } else { "without end" };
        let finding = revisits::let_in_again(case, wrong.visit).proves(
            wrong.cause,
            wrong.visit.cell,
            &format!("{} {until}", wrong.what),
        );
        return Some(finding.proved_if(recording.ending != Ending::Stopped(Stop::Interrupted)));
    }
    let round = recording.last_step().saturating_sub(LONGEST_ROUND);
    let late = case.visits().iter().skip_while(|it| it.step < round);
    let cell = case.visits().last().map_or(case.search.start, |it| it.cell);
    if late.clone().all(|it| it.cell == cell) && (is_circle || overflows) {
        let blame = if overflows { revisits::calls_in_place(case) } else { stuck(recording) };
        return Some(blame?.proves(
            Cause::NoPop,
            cell,
            &format!("the search stays at {cell} for ever"),
        ));
    }
    let again =
        *case.visits().iter().find(|it| it.is_repeat && it.is_expanded).filter(|_| is_circle)?;
    let what =
        format!("the search enters {} again, and goes round from there without end", again.cell);
    Some(revisits::let_in_again(case, again).proves(Cause::Revisits, again.cell, &what))
}

/// An endless loop outside any search.
pub fn plain(recording: &Recording) -> Option<Finding> {
    let blame = stuck(recording).filter(|_| recording.ending == Ending::Stopped(Stop::Circle))?;
    Some(blame.proves(Cause::NoPop, None, "the program goes round a loop for ever"))
}

/// The place in the endless loop where something should change.
fn stuck(recording: &Recording) -> Option<Blame> {
    let (code, end) = (&recording.code, recording.last_step());
    let round = end.saturating_sub(LONGEST_ROUND).max(1)..=end;
    let is_loop = |&step: &u32| recording.kind_at(step).is_some_and(StatementKind::is_loop);
    let heading = round
        .clone()
        .filter(is_loop)
        .min_by_key(|&step| (recording.depth_at(step), recording.statement_at(step)));
    let Some(heading) = heading else { return Some(Blame::at(recording, end, "")) };
    let turn = (heading + 1..=end)
        .take_while(|&step| recording.statement_at(step) != recording.statement_at(heading))
        .collect_vec();
    if let Some(blame) = stuck_between(recording, heading, heading + turn.len() as u32) {
        return Some(blame);
    }
    let is_idle = |step: &&u32| {
        matches!(
            recording.kind_at(**step),
            Some(
                StatementKind::Continue
                    | StatementKind::Return
                    | StatementKind::Loop
                    | StatementKind::Each
            ) | None
        )
    };
    let last = turn.iter().rfind(|it| !is_idle(it)).copied().unwrap_or(heading);
    // The last `if` may hold the way out, which its test never takes.
    let Some(&tested) = recording
        .tested_during(last, last)
        .last()
        .filter(|_| recording.kind_at(last) == Some(StatementKind::If))
    else {
        return Some(Blame::at(recording, last, "nothing in this loop takes it on or back"));
    };
    let flag =
        Moment::after(recording, last).term(&code.test(tested.test()).expression).copies().last();
    let set =
        flag.filter(|it| it.expression.constant().is_some()).map_or(last, |it| it.moment.step);
    Some(Blame::at(recording, set, format!("every time, {}", recording.tell_test(tested))))
}

/// The line among these steps that keeps reading the oldest entry of a stack or a queue.
pub fn stuck_between(recording: &Recording, first: u32, last: u32) -> Option<Blame> {
    let step = (first..=last).find_map(|step| oldest_entry_read(recording, step))?;
    Some(Blame::at(recording, step, "this line reads the oldest entry, which is still the same"))
}

/// The step that fetches what `step` assigns, if that is the first of several entries of a list.
fn oldest_entry_read(recording: &Recording, step: u32) -> Option<u32> {
    let (moment, memory) = (Moment::after(recording, step), &recording.memory);
    let statement = moment.statement().filter(|it| it.kind == StatementKind::Assign)?;
    let entry = moment
        .value(statement.targets.first()?)
        .filter(|&it| !moment.positions_in(it).is_empty())?;
    let mut fetches = moment.term(statement.value.as_ref()?).copies();
    let fetch = fetches.find(|it| {
        let list = it
            .expression
            .parts
            .first()
            .and_then(|list| it.moment.value(list))
            .and_then(Value::object);
        list.is_some_and(|list| {
            memory.len(list, step) > 1 && memory.item(list, 0, step) == Some(entry)
        })
    })?;
    Some(fetch.moment.step)
}
