//! Loops that turn too seldom.

use itertools::Itertools;

use super::{Blame, Trial, runs};
use crate::app::recording::{
    Expression, Form, Operator, Statement, StatementId, StatementKind, Value,
};

/// Within this many turns of its loops, the one over the directions has begun anew.
const TURNS_SAMPLED: usize = 200;

/// The search's own `while`, or one that follows its links back, is false from the first.
pub fn never_begins(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let is_while = |_, it: &Statement| it.kind == StatementKind::Loop && it.targets.is_empty();
    let mut by_loop =
        runs(trial, is_while).map(|it| (recording.statement_at(it), it)).collect_vec();
    by_loop.sort_by_key(|&(id, _)| id);
    let step = by_loop.chunk_by(|one, next| one.0 == next.0).find_map(|steps| {
        let is_one_run = steps.iter().map(|it| recording.call_at(it.1)).all_equal();
        let turns = steps.len() > TURNS_SAMPLED
            || steps.iter().any(|it| recording.steps_governed_by(it.1).next().is_some());
        let last = steps.last()?.1;
        let has_ended = last < recording.last_step() && recording.last_test_at(last).is_some();
        (is_one_run && !turns && has_ended).then_some(last)
    })?;
    let is_beside_search = recording.call_at(step) >= trial.search.root_call && step <= trial.end();
    let has_arrived = || trial.inquiry.event_at(step).map(|it| it.cell) == trial.course.goal();
    let is_for_search = trial.visits().len() <= 1 || is_beside_search && has_arrived();
    let is_before_report =
        recording.output_until(step) == recording.output_until(trial.search.first);
    let tested = recording
        .last_test_at(step)
        .filter(|_| is_for_search && (is_before_report || is_beside_search))?;
    Some(recording.blame_test(tested, "this loop never runs"))
}

/// A `return` that is indented into a loop.
pub fn never_repeats(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let ends_the_loop = |id: StatementId, it: &Statement| {
        let looping = it.parent.filter(|&it| code.statement(it).kind.is_loop());
        let goes_round = |(other, it): (StatementId, &Statement)| {
            other < id && it.kind == StatementKind::Continue && code.loop_of(other) == looping
        };
        matches!(it.kind, StatementKind::Return | StatementKind::Break)
            && it.arm == 0
            && looping.is_some()
            && !code.numbered().any(goes_round)
    };
    let step = runs(trial, ends_the_loop).next().filter(|&it| it <= trial.end())?;
    Some(trial.recording.blame(step, "this line ends its loop in the first turn"))
}

/// The loop over the directions counts one too few.
pub fn skips_a_move(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let moves = trial.course.task.search.order.directions().len() as i32;
    let headings = runs(trial, |_, it| it.kind.is_loop()).take_while(|&it| it <= trial.end());
    // A loop that ends before the search moves may only look for the start.
    let moving = trial.visits().get(1).or(trial.visits().first())?.chosen;
    let by_loop = headings.take(TURNS_SAMPLED).into_group_map_by(|&it| recording.statement_at(it));
    by_loop.into_values().sorted().find_map(|steps| {
        let ranges = steps.iter().filter_map(|&it| counted_range(trial, it)).collect_vec();
        let is_of_the_search =
            steps.last().is_some_and(|&it| it > moving) || trial.visits().len() == 1;
        let has_one_end =
            ranges.iter().map(|it| it.1).all_equal() && steps.len() > 1 && is_of_the_search;
        let (step, (first, end, set)) =
            (steps[0], ranges.into_iter().min().filter(|_| has_one_end)?);
        let because = format!("this makes the loop try only {} of the {moves} moves", moves - 1);
        (end - first == moves - 1 && (0..=1).contains(&first))
            .then(|| recording.blame(if first == 0 { step } else { set }, because))
    })
}

/// Where a counting loop begins and ends, and the step that sets its beginning.
fn counted_range(trial: Trial<'_>, step: u32) -> Option<(i32, i32, u32)> {
    let (recording, moment) = (trial.recording, trial.recording.after(step));
    let heading = moment.statement()?.value.as_ref()?;
    if matches!(heading.form, Form::Call(name) if recording.memory.plain(name) == "range") {
        let number = |it: &Expression| moment.number(it);
        return match &heading.parts[1..] {
            [end] => Some((0, number(end)?, step)),
            [first, end] => Some((number(first)?, number(end)?, step)),
            _ => None,
        };
    }
    let tested = *recording.tested_during(step, step).first()?;
    let test = trial.inquiry.expression_of(tested);
    let [first, limit] = tested.operands.map(Value::number);
    let end = match test.operator()? {
        Operator::Less => limit?,
        Operator::AtMost => limit? + 1,
        _ => return None,
    };
    // The search may begin in the loop's first turn, so that only later turns are seen.
    let (earlier, own) = (recording.own_steps_before(step).next()?, recording.statement_at(step)?);
    if recording.lies_in(earlier, own) {
        return None;
    }
    let set = moment.term(test.parts.first()?).copies().nth(1)?.moment.step;
    Some((first?, end, set))
}
