//! An index lies off the board.

use itertools::Itertools;

use super::super::{
    blame::wrong_value,
    finding::{Blame, Finding},
};
use crate::{
    app::{
        infer::Board,
        model::Cause,
        recording::{
            CrashKind, Ending, Expression, Form, Index, Operator, Recording, Stray, Tested, Value,
        },
    },
    engine::Position,
};

/// The test that should have stopped an index lies within this many tests before it is used.
const TESTS_BEFORE: usize = 12;

pub fn crash(recording: &Recording, board: &Board) -> Option<Finding> {
    let (step, line, text) = match (&recording.stray, &recording.ending) {
        (Some(Stray { step, line, text }), _) => {
            (*step, line, format!("reaches into another row, with {text}"))
        }
        (_, Ending::Crashed { kind: CrashKind::Index, text, line }) => (
            recording.accesses.last()?.step,
            line,
            format!("crashes with {}", text.lines().next()?),
        ),
        _ => return None,
    };
    let last = board.events.iter().rfind(|it| it.step == step && !board.contains(it.cell))?;
    let place = match last.cell {
        Position { row, col: Index::UNKNOWN } => format!("row {row}"),
        cell => cell.to_string(),
    };
    let what = format!("{place} is off the board, so line {} {text}", line.number);
    let cell = Position::new(last.cell.row, last.cell.col.max(-1));
    Some(let_through(recording, board, last.cell, last.step).explains(Cause::Bounds, cell, &what))
}

/// Python takes -1 for the last row or column. To write there is a fault, and to read there may be.
pub fn from_the_end(recording: &Recording, board: &Board) -> Option<Finding> {
    let is_negative = |it: Position| it.row < 0 || it.col < 0 && it.col != Index::UNKNOWN;
    // `board[-1]` and `board[-k]` say that they mean the end.
    let is_meant = |step: u32| {
        let mut indices = recording.after(step).expressions().filter(|it| it.form == Form::Index);
        let is_minus =
            |it: &Expression| it.operator() == Some(Operator::Subtract) && it.parts.len() == 1;
        indices.any(|it| {
            it.parts.last().is_some_and(|key| {
                is_minus(key) || key.constant().and_then(Value::number).is_some_and(|it| it < 0)
            })
        })
    };
    let written = board.moves.iter().map(|it| (it.made, it.index, true));
    let read = board.events.iter().map(|it| (it.step, it.cell, false));
    let (step, index, is_write) = written
        .chain(read.clone())
        .find(|&(step, index, _)| recording.is_python && is_negative(index) && !is_meant(step))?;
    // The test that reads the cell before it is written is the one that lets the index through.
    let step = read
        .into_iter()
        .find(|it| it.1 == index && !is_meant(it.0))
        .map_or(step, |it| it.0.min(step));
    let verb = if is_write { "writes to" } else { "reads" };
    let what = format!(
        "the search {verb} {index}, which is off the board: a negative index counts from the end"
    );
    Some(
        let_through(recording, board, index, step)
            .explains(Cause::Bounds, index, &what)
            .proved_if(is_write),
    )
}

/// The test that held the stray index against a limit, or else the line that uses it.
fn let_through(recording: &Recording, board: &Board, cell: Position, step: u32) -> Blame {
    let stray = if (cell.row as usize) < board.rows { cell.col } else { cell.row };
    let recent = recording.tested_during(0, step).iter().rev().take(TESTS_BEFORE);
    let guards = recent.filter(|it| {
        recording.code.test(it.test()).expression.operator().is_some_and(Operator::is_order)
            && it.operands.contains(&Value::small(stray))
    });
    let is_close = |it: &&Tested| {
        it.operands.iter().all(|it| it.number().is_some_and(|it| it.abs_diff(stray) <= 1))
    };
    // If only the far limit is tested, the missing test belongs beside that one.
    let guard = guards.find_or_first(is_close);
    (guard.map(|&it| recording.blame_test(it, "it gets through")))
        .or_else(|| wrong_value::overrunning_loop(recording, step))
        .unwrap_or_else(|| recording.blame(step, "no test stops it"))
}
