//! A call fails with its move still made, and a later test reads that move. Only the puzzle says
//! whether that is wrong, so this is always a hint.

use super::super::finding::Finding;
use crate::{
    app::{
        infer::{Board, BoardShape, Move, Standing, distance},
        model::{Cause, WalkEvent},
        recording::{Exit, Owner, Recording, Value},
    },
    engine::EventKind,
};

/// A flood fill looks no further than this from its latest mark.
const REACH_OF_A_FLOOD: u32 = 2;

pub fn examine(recording: &Recording, board: &Board) -> Option<Finding> {
    let (kept, step) = if board.shape == BoardShape::Columns {
        never_removed(recording, board)
    } else {
        misread(recording, board)
    }?;
    let (Move { cell, new, .. }, line) = (kept, recording.line_at(step).number);
    let what = format!("a call fails and leaves {new} at {cell}, where line {line} later meets it");
    // A helper may write the cell, but it is the search that must take the move back.
    let mut helpers = recording.callers(recording.call_at(kept.made));
    let helper = helpers.find(|&it| kept.owner > 0 && recording.call(it).parent == kept.owner);
    let made = helper.map_or(kept.made, |it| recording.calling_step(it));
    let mut blame = recording.blame(made, "nothing takes back the move that this line makes");
    blame.step = kept.left;
    Some(blame.explains(Cause::NoUndo, *cell, &what).proved_if(false))
}

fn misread<'a>(recording: &Recording, board: &'a Board) -> Option<(&'a Move, u32)> {
    let takes_some_back = board.moves.iter().any(|it| it.undone == it.left && it.left < u32::MAX);
    let mut reads = board.events.iter().filter(|it| it.kind == EventKind::Try && !it.is_mark);
    reads.find_map(|&WalkEvent { step, cell, .. }| {
        let Standing::Kept(kept) = board.standing(cell, step) else { return None };
        // A flood fill keeps its marks, and its calls report no failure.
        let says_it_fails = recording.call(kept.owner).exit == Exit::Returned(Value::FALSE);
        let latest = board.branch(step).next();
        let is_far = latest.is_some_and(|it| distance(it.cell, cell) > REACH_OF_A_FLOOD);
        let is_searching = recording
            .callers(recording.call_at(step))
            .any(|it| recording.function_of(it).is_recursive);
        let is_tested = || !recording.tested_during(step, step + 1).is_empty();
        ((says_it_fails || takes_some_back || is_far) && is_searching && is_tested())
            .then_some((kept, step))
    })
}

/// A list of columns that is filled by index may keep its old entries, but one that grows may not.
fn never_removed<'a>(recording: &Recording, board: &'a Board) -> Option<(&'a Move, u32)> {
    let (memory, list) = (&recording.memory, board.object?);
    let kept = board.moves.iter().find(|it| it.left < it.undone)?;
    let later = memory
        .writes_of(Owner::object(list))
        .iter()
        .map(|it| it.step)
        .filter(|&it| it > kept.left)
        .min()?;
    (later < kept.undone && memory.len(list, later) > memory.len(list, kept.left))
        .then_some((kept, later))
}
