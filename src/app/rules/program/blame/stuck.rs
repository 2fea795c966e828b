//! Why a loop or a recursion gets nowhere.

use itertools::Itertools;

use super::Blame;
use crate::app::recording::{Recording, StatementKind, Value};

/// A loop that is going round in a circle is seen whole within this many of the run's last steps.
const LONGEST_ROUND: u32 = 2000;

/// The step from which on an endless run only repeats itself.
pub fn last_round(recording: &Recording) -> u32 {
    let last = recording.last_step();
    last.saturating_sub(LONGEST_ROUND).max(last.div_ceil(2))
}

/// The place in the endless loop where something should change.
pub fn in_a_loop(recording: &Recording) -> Blame {
    let end = recording.last_step();
    let headings = (last_round(recording)..=end).filter(|&it| recording.is_loop_heading(it));
    let Some(heading) =
        headings.min_by_key(|&it| (recording.depth_at(it), recording.statement_at(it)))
    else {
        return recording.blame(end, "");
    };
    let begins = recording.steps_governed_by(heading).next().unwrap_or(heading + 1);
    let turn = (begins..=end)
        .take_while(|&it| recording.statement_at(it) != recording.statement_at(heading))
        .collect_vec();
    if let Some(blame) = at_oldest_entry(recording, begins, *turn.last().unwrap_or(&begins)) {
        return blame;
    }
    let only_goes_on = |kind: StatementKind| {
        kind.is_loop() || matches!(kind, StatementKind::Continue | StatementKind::Return)
    };
    let last = turn
        .into_iter()
        .rfind(|&it| recording.kind_at(it).is_some_and(|kind| !only_goes_on(kind)))
        .unwrap_or(heading);
    // The last `if` may hold the way out, which its test never takes.
    let Some(tested) =
        recording.last_test_at(last).filter(|_| recording.is(last, StatementKind::If))
    else {
        return recording.blame(last, "nothing in this loop takes it on or back");
    };
    let flag = recording.after(last).term(&recording.code.test(tested.test()).expression).origin();
    let set = flag.expression.constant().map_or(last, |_| flag.moment.step);
    recording.blame(set, format!("every time, {}", recording.tell_test(tested)))
}

/// The call by which a recursion calls itself on its own cell.
pub fn in_a_recursion(recording: &Recording) -> Option<Blame> {
    let calls = recording.callers(recording.call_at(recording.last_step()));
    let function = |call| recording.call(call).function;
    let mut repeats =
        calls.filter(|&it| function(recording.call(it).parent) == function(it)).peekable();
    let site = recording.call_site(*repeats.peek()?);
    let first = repeats.take_while(|&it| recording.call_site(it) == site).last()?;
    Some(recording.blame(recording.calling_step(first), "this call passes on the same cell"))
}

/// The line among these steps that reads the first of several entries of a stack or a queue.
pub fn at_oldest_entry(recording: &Recording, first: u32, until: u32) -> Option<Blame> {
    let memory = &recording.memory;
    let fetching = |step: u32| {
        let moment = recording.after(step);
        let statement = moment.statement().filter(|it| it.kind == StatementKind::Assign)?;
        let whole = statement.targets.iter().exactly_one().ok().or(statement.value.as_ref())?;
        let entry = moment.value(whole).filter(|it| it.number().is_none())?;
        moment.term(statement.value.as_ref()?).copies().find(|it| {
            let list = it.expression.parts.first().and_then(|list| it.moment.value(list));
            let is_oldest =
                |list| memory.len(list, step) > 1 && memory.item(list, 0, step) == Some(entry);
            !recording.is_loop_heading(it.moment.step)
                && list.and_then(Value::object).is_some_and(is_oldest)
        })
    };
    let is_outermost = |&step: &u32| recording.loop_at(step) == recording.loop_at(first);
    let step = (first..=until).filter(is_outermost).find_map(fetching)?.moment.step;
    Some(recording.blame(step, "this line reads the oldest entry, which is still the same"))
}
