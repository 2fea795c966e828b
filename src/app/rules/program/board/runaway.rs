//! A recursion calls itself with arguments that it already has, until the stack overflows.

use std::collections::HashSet;

use itertools::Itertools;

use super::super::finding::Finding;
use crate::app::{
    infer::Board,
    model::Cause,
    recording::{CallId, CrashKind, Ending, Recording},
};

pub fn examine(recording: &Recording, board: &Board) -> Option<Finding> {
    let Ending::Crashed { kind: CrashKind::Overflow, .. } = recording.ending else { return None };
    let deepest =
        (1..recording.calls.len() as CallId).max_by_key(|&id| recording.call(id).depth)?;
    let (calls, mut seen) = (recording.callers(deepest).collect_vec(), HashSet::new());
    // The same arguments mean the same state only while the board stays as it is.
    let state = |id: CallId| {
        let call = recording.call(id);
        (call.function, recording.arguments(id), board.moves_until(call.first).len())
    };
    let again = calls.into_iter().rev().find(|&id| !seen.insert(state(id)))?;
    let (step, name) = (recording.calling_step(again), &recording.function_of(again).name);
    let cell = board
        .events
        .iter()
        .find(|it| it.step > step)
        .map(|it| it.cell)
        .filter(|&it| board.contains(it));
    let what = format!(
        "`{name}` is called again with the same arguments on the same board, until the stack overflows"
    );
    let first = recording.callers(again).skip(1).find(|&id| state(id) == state(again))?;
    let mark = recording.changes_during(recording.call(first).first, step).next();
    let deeper = next_call(recording, again).map_or(u32::MAX, |it| recording.calling_step(it));
    let passed =
        recording.tested_during(recording.call(again).first, deeper.saturating_sub(1)).last();
    let blame = match mark.filter(|it| recording.call_at(it.step) == first) {
        Some(mark) => recording.blame(mark.step, "what this line writes does not stop that call"),
        None => passed.map_or(recording.blame(step, "this line makes that call"), |&it| {
            recording.blame_test(it, "that call gets through")
        }),
    };
    Some(blame.explains(Cause::Revisits, cell, &what))
}

/// The next call of the same function.
fn next_call(recording: &Recording, call: CallId) -> Option<CallId> {
    let function = recording.call(call).function;
    (call + 1..recording.calls.len() as CallId).find(|&it| recording.call(it).function == function)
}
