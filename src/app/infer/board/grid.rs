//! Finds a board that is held as rows, or as one flat list.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use itertools::Itertools;

use super::{Board, BoardShape, Content, Touch, branch::Owners};
use crate::{
    app::{
        infer::{FoundSearch, grids::size},
        recording::{Access, Act, Kind, Memory, ObjectId, Recording, Value},
    },
    engine::Position,
};

/// A list of pairs or of moves is narrower, and a larger grid cannot be looked through.
const SIDES: std::ops::RangeInclusive<usize> = 3..=1000;
/// A program that copies its board for each move has thousands.
const MOST_CONSIDERED: usize = 64;

/// An access to a cell of a grid, with the field that it writes.
#[derive(Clone, Copy)]
struct GridAccess {
    step: u32,
    grid: ObjectId,
    index: Position,
    is_write: bool,
    field: Option<Value>,
}

/// How one grid is used.
#[derive(Default)]
struct Usage {
    count: usize,
    read: Option<u32>,
    /// The first write that follows a read or lies in a recursion, and the first access in one.
    written: Option<u32>,
    in_recursion: Option<u32>,
    field: Option<Value>,
}

pub fn board(
    recording: &Recording,
    owners: &Owners<'_>,
    search: Option<&FoundSearch>,
) -> Option<Board> {
    let (memory, flat) = (&recording.memory, |object| flat_size(recording, search, object));
    let mut usages = BTreeMap::<ObjectId, Usage>::new();
    for GridAccess { step, grid, is_write, field, .. } in accesses(recording, &flat) {
        let (usage, is_deep) = (usages.entry(grid).or_default(), owners.at(step) > 0);
        let is_move = is_write && (is_deep || usage.read.is_some());
        usage.count += if is_deep { MOST_CONSIDERED } else { 1 };
        usage.read = usage.read.or((!is_write).then_some(step));
        usage.written = usage.written.or(is_move.then_some(step));
        usage.in_recursion = usage.in_recursion.or(is_deep.then_some(step));
        usage.field = usage.field.or(field.filter(|_| is_move));
    }
    let busiest = usages.iter().sorted_by_key(|(_, it)| Reverse(it.count)).take(MOST_CONSIDERED);
    let grids = busiest.filter_map(|(&object, usage)| {
        let first = usage.in_recursion.and_then(|it| owners.beginning(it));
        let first = first.or(search.map(|it| it.first)).or(usage.written)?;
        let step = usage.in_recursion.or(usage.written).unwrap_or(first);
        let (shape, sides) = match flat(object) {
            Some(sides) => (BoardShape::Flat, sides),
            None => (
                usage.field.map_or(BoardShape::Rows, BoardShape::Fields),
                size(memory, object, step).into(),
            ),
        };
        sides
            .iter()
            .all(|it| SIDES.contains(it))
            .then(|| (Board::new(shape, Some(object), sides, first), usage))
    });
    let grids = grids.collect_vec();
    // A table of truth values only says where the search has been, if there is any other grid.
    let is_table =
        |it: &Board| matches!(it.content(memory, Position::new(0, 0), it.first), Content::Truth(_));
    let is_searched =
        |it: &Usage| it.in_recursion.is_some() || it.written.is_some() || search.is_some();
    let is_alike = |one: &Board, other: &Board| {
        (one.rows, one.cols, one.shape) == (other.rows, other.cols, other.shape)
    };
    let (busiest, _) = grids.iter().find(|(_, usage)| is_searched(usage))?;
    let (shown, usage) =
        grids.iter().filter(|it| is_alike(&it.0, busiest)).find_or_first(|it| !is_table(&it.0))?;
    let alike = grids.iter().filter(|it| is_alike(&it.0, shown));
    let parts = alike.filter(|it| usage.written.is_none() || it.0.object == shown.object);
    let parts = parts.filter_map(|it| it.0.object).collect_vec();

    let own =
        accesses(recording, &flat).filter(|it| it.step >= shown.first && parts.contains(&it.grid));
    let touches = own.map(|GridAccess { step, grid, index, is_write, .. }| {
        let content =
            |step: u32| shown.content_of(memory, grid, shown.wrap(recording, index), step);
        Touch { step, index, change: is_write.then(|| [step - 1, step].map(content)) }
    });
    let board = shown.clone().played(owners, touches);
    // Code that only fills a grid or adds it up is no search.
    let backtracks = board
        .moves
        .iter()
        .any(|it| it.undone < u32::MAX && it.old == board.content(memory, it.cell, it.undone));
    (backtracks || usage.in_recursion.is_some() || search.is_some()).then_some(board)
}

fn accesses<'a>(
    recording: &'a Recording,
    flat: &'a dyn Fn(ObjectId) -> Option<[usize; 2]>,
) -> impl Iterator<Item = GridAccess> + 'a {
    let memory = &recording.memory;
    let (mut widths, mut cell_objects) = (HashMap::new(), HashMap::new());
    recording.accesses.iter().filter_map(move |&Access { step, object: grid, act }| {
        let access = |index, is_write| GridAccess { step, grid, index, is_write, field: None };
        match act {
            Act::Read(index) | Act::Write(index, _) => {
                let cell = index.position();
                cell_objects
                    .extend(object_at(memory, grid, cell, step).map(|id| (id, (grid, cell))));
                Some(access(cell, matches!(act, Act::Write(..))))
            }
            Act::Put(field, _) if cell_objects.contains_key(&grid) => {
                let (grid, index) = cell_objects[&grid];
                Some(GridAccess { grid, field: Some(field), ..access(index, true) })
            }
            Act::Test(key) | Act::Put(key, _) => {
                let (at, [_, cols]) =
                    (key.number()?, (*widths.entry(grid).or_insert_with(|| flat(grid)))?);
                let index = Position::new(at.div_euclid(cols as i32), at.rem_euclid(cols as i32));
                Some(access(index, matches!(act, Act::Put(..))))
            }
            Act::Add(_) | Act::Remove(_) => None,
        }
    })
}

fn object_at(memory: &Memory, grid: ObjectId, cell: Position, step: u32) -> Option<ObjectId> {
    let value = memory.item(
        memory.item(grid, cell.row as usize, step)?.object()?,
        cell.col as usize,
        step,
    )?;
    value.object().filter(|_| memory.kind(value) == Some(Kind::Object))
}

/// The rows and columns of a flat list: those of the maze that it seemed to be, or else a square.
fn flat_size(
    recording: &Recording,
    search: Option<&FoundSearch>,
    object: ObjectId,
) -> Option<[usize; 2]> {
    let (memory, end) = (&recording.memory, recording.last_step());
    let first = memory.is_list(object).then(|| memory.item(object, 0, end))??;
    let length = memory.len(object, end);
    let known = search
        .filter(|it| it.grid == object)
        .and_then(|it| it.flat_width)
        .map(|cols| [length / cols as usize, cols as usize]);
    let square = Some([length.isqrt(); 2]).filter(|[rows, cols]| rows * cols == length);
    known.or(square).filter(|_| memory.width(first, end).is_none_or(|width| width == 1))
}
