//! Finds a board that is held as a list with one column to a row.

use itertools::Itertools;

use super::{Board, BoardShape, Content, Touch, branch::Owners};
use crate::{
    app::recording::{CallId, Exit, Expression, ObjectId, Owner, Recording, Value},
    engine::Position,
};

const SIDES: std::ops::RangeInclusive<usize> = 4..=64;
/// A list with fewer different numbers holds flags.
const FEWEST_COLUMNS: usize = 2;

/// At this step, this row gets this column, or loses the one that it had.
type Entry = (u32, usize, Option<i32>);

pub fn board(recording: &Recording, owners: &Owners<'_>) -> Option<Board> {
    let memory = &recording.memory;
    let is_list = |&id: &ObjectId| memory.is_list(id);
    let lists =
        memory.object_ids().filter(is_list).map(|id| (Some(id), written_entries(recording, id)));
    let all = lists.chain([(None, passed_entries(recording))]).filter_map(|(object, entries)| {
        let columns = || entries.iter().filter_map(|it| it.2);
        let length = object.map_or(0, |id| memory.len(id, entries.first().map_or(0, |it| it.0)));
        let used = entries.iter().map(|it| it.1 + 1).max()?;
        // An array in C is often made far longer than is needed.
        let length = if length > 2 * used { used } else { length };
        let rows = used.max(length);
        let side = rows.max(columns().max()? as usize + 1);
        let first = entries.iter().find_map(|it| owners.beginning(it.0));
        let comes_back = !entries.iter().filter(|it| it.2.is_some()).map(|it| it.1).all_unique();
        let is_board = SIDES.contains(&side)
            && side <= if length == rows { rows + 1 } else { 2 * rows + 1 }
            && columns().unique().count() >= FEWEST_COLUMNS
            && (first.is_some() || comes_back);
        let first = first.unwrap_or(entries[0].0);
        is_board.then(|| {
            (
                Board::new(
                    BoardShape::Columns,
                    object,
                    [if length == rows { rows } else { side }, side],
                    first,
                ),
                entries,
            )
        })
    });
    // A list of flags has only two different numbers, and a list of columns soon has more.
    let (board, entries) = all.max_by_key(|(_, entries)| {
        (entries.iter().map(|it| it.2).unique().count(), entries.len())
    })?;

    let (mut placed, first) = (vec![None; board.rows], board.first);
    let touches = entries.into_iter().filter(|it| it.0 >= first).flat_map(|(step, row, col)| {
        let touch = move |col: i32, change: [i32; 2]| Touch {
            step,
            index: Position::new(row as i32, col),
            change: Some(change.map(Content::Number)),
        };
        let lifted = std::mem::replace(&mut placed[row], col);
        lifted.map(|col| touch(col, [1, 0])).into_iter().chain(col.map(|col| touch(col, [0, 1])))
    });
    Some(board.played(owners, touches))
}

/// The changes to a list of numbers, after it was made.
fn written_entries(recording: &Recording, list: ObjectId) -> Vec<Entry> {
    let (memory, writes) = (&recording.memory, recording.memory.writes_of(Owner::object(list)));
    let Some(made) = writes.iter().map(|it| it.step).min() else { return Vec::new() };
    let mut entries = Vec::new();
    for write in writes.iter().filter(|it| it.step > made) {
        let Some(row) = write.key.number() else {
            let [before, after] = [write.step - 1, write.step].map(|step| memory.len(list, step));
            entries.extend((after..before).rev().map(|row| (write.step, row, None)));
            continue;
        };
        if row < 0 || write.value.number().is_none() && write.value != Value::NULL {
            return Vec::new();
        }
        // To write a fixed number is to clear the row, and 0 is a column too.
        let statement = recording.statement_at(write.step).map(|id| recording.code.statement(id));
        let is_fixed =
            statement.and_then(|it| it.value.as_ref()).and_then(Expression::constant).is_some();
        entries.push((
            write.step,
            row as usize,
            write.value.number().filter(|&col| col >= 0 && !is_fixed),
        ));
    }
    entries.sort_by_key(|it| it.0);
    entries
}

/// Where each call of a recursion is given its caller's list with one more number.
fn passed_entries(recording: &Recording) -> Vec<Entry> {
    let list_of = |call: CallId, place: usize| {
        let (argument, step) = (*recording.arguments(call).get(place)?, recording.call(call).first);
        Some(recording.memory.parts(argument, step, *SIDES.end()))
    };
    let mut entries = Vec::new();
    for (id, call) in (0..).zip(&recording.calls).skip(1) {
        if recording.call(call.parent).function != call.function {
            continue;
        }
        let longer = (0..recording.arguments(id).len()).find_map(|place| {
            let (own, callers) = (list_of(id, place)?, list_of(call.parent, place)?);
            let is_copy = recording.arguments(id)[place] != recording.arguments(call.parent)[place];
            let (last, earlier) = own.split_last().filter(|it| is_copy && it.1 == callers)?;
            Some((earlier.len(), last.number().filter(|&col| col >= 0)?))
        });
        let Some((row, col)) = longer else { continue };
        entries.push((call.first, row, Some(col)));
        let has_failed = matches!(call.exit, Exit::Returned(_)) && !recording.succeeds(id);
        entries.extend(has_failed.then_some((call.last, row, None)));
    }
    entries.sort_by_key(|it| it.0);
    entries
}
