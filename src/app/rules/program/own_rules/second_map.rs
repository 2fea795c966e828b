//! Traps, costs or doors that are kept apart from the maze.

use itertools::Itertools;

use super::Trial;
use crate::{
    app::recording::{Access, Act, ObjectId, Owner, SourceLine},
    engine::Position,
};

/// A grid, a set or a map that tells cells apart before the search begins, and is not the maze.
pub fn second_map(trial: Trial<'_>) -> Option<SourceLine> {
    let Trial { recording, search, .. } = trial;
    let accesses = recording.accesses_during(search.first, trial.end()).iter();
    let reads = accesses
        .filter(|it| matches!(it.act, Act::Read(_) | Act::Test(_)) && it.object != search.grid);
    let earlier = trial.all.first().map_or(search.first, |it| it.first);
    // Marks that an earlier search has left behind are a fault, and no rule.
    let is_left_over = |read: &Access| {
        let changes =
            |first, last| recording.changes_during(first, last).any(|it| it.object == read.object);
        let is_same_line = |it: &Access| recording.line_at(it.step) == recording.line_at(read.step);
        earlier < search.first
            && changes(earlier, search.first)
            && (changes(search.first + 1, trial.end())
                || recording.accesses_during(earlier, search.first - 1).iter().any(is_same_line))
    };
    let mut stores = reads.unique_by(|it| it.object);
    let read = stores.find(|it| tells_cells_apart(trial, it.object) && !is_left_over(it))?;
    Some(recording.line_at(read.step))
}

fn tells_cells_apart(trial: Trial<'_>, store: ObjectId) -> bool {
    let Trial { recording, search, inquiry, course, .. } = trial;
    let (memory, moment) = (&recording.memory, recording.before(search.first));
    let is_floor = |&it: &Position| {
        course.task.maze.is_open(it) && it != search.start && Some(it) != course.goal()
    };
    let floor = || search.layout.snapshot.positions().filter(is_floor);
    if memory.is_list(store) {
        let value_at = |cell: Position| {
            let Position { row, col } = search.turned(cell);
            if let Some(width) = search.flat_width {
                return memory.item(store, (row * width + col) as usize, moment.as_of);
            }
            memory.item(
                memory.item(store, row as usize, moment.as_of)?.object()?,
                col as usize,
                moment.as_of,
            )
        };
        return !floor().filter_map(value_at).filter(|it| it.object().is_none()).all_equal();
    }
    // A graph's lists of neighbours are no such map, nor is a table with one value for all cells.
    let entries = memory
        .entries(Owner::object(store), moment.as_of)
        .filter(|(_, value)| value.object().is_none());
    let entries = entries
        .filter(|&(key, _)| inquiry.cell_held_by(moment, key).is_some_and(|it| is_floor(&it)));
    let values = entries.map(|(_, value)| value).collect_vec();
    !values.is_empty() && (2 * values.len() < floor().count() || !values.iter().all_equal())
}
