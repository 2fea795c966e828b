//! Grids that are held as one list, row after row.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
};

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess},
    evidence::SAMPLE,
    grids::{Grid, Grids, SHORTEST_SIDE, Shape},
    scans::drop_scans,
};
use crate::{
    app::recording::{
        Access, Act, Expression, Form, ObjectId, Operator, Recording, Statement, Value,
    },
    engine::Position,
};

/// A flat list is a grid if it has a place for each cell of one, or if nothing else is probed.
pub fn gather(grids: &mut Grids, recording: &Recording) {
    let lists = accesses_by_list(recording);
    let length_of = |object: ObjectId, accesses: &[CellAccess]| {
        let (memory, step) = (&recording.memory, accesses[0].step);
        // A text in C ends with a character that is no cell.
        let is_end = |it: &Value| memory.literals.text(*it) == Some("\0");
        let ends = memory.items(object, step).rev().take(2).filter(is_end).count();
        used_length(accesses).unwrap_or(memory.len(object, step) - usize::from(ends == 1))
    };
    let mut widths: HashMap<usize, usize> =
        grids.by_object.values().map(|grid| (grid.rows * grid.cols, grid.cols)).collect();
    let mut may_guess = !grids.has_probes();
    for (&object, accesses) in lists.iter().filter(|_| !grids.has_probes()) {
        let length = length_of(object, accesses);
        let stated = stated_widths(recording, accesses);
        let possible = widths_of(length).filter(|it| stated.contains(it));
        let width = possible.min_by_key(|&it| Reverse(fits(it, &leaps(accesses))));
        may_guess &= width.is_none();
        widths.extend(width.map(|it| (length, it)));
    }
    // A helper may work the index out.
    let code = recording.code.statements.iter().filter(|_| may_guess && !lists.is_empty());
    let code = code.flat_map(Statement::expressions).collect_vec();
    let (factors, strides) =
        (factors_in(recording, code.iter().copied()), strides_in(recording, &code));
    // Lists of one length have one width, though only some of them may show it.
    for (&object, accesses) in lists.iter().filter(|_| may_guess) {
        let (length, leaps) = (length_of(object, accesses), leaps(accesses));
        let ends_a_line = |width: usize| {
            let last = recording.memory.item(object, width - 1, accesses[0].step);
            last.is_some_and(|it| recording.memory.plain(it) == "\n")
        };
        let merit = |it: usize| {
            (ends_a_line(it), factors.contains(&it), strides.contains(&it), fits(it, &leaps))
        };
        let likeliest = widths_of(length).min_by_key(|&it| Reverse(merit(it)));
        let is_borne_out = |&width: &usize| {
            let share = if strides.contains(&width) { 4 } else { 2 };
            !leaps.is_empty() && (ends_a_line(width) || share * fits(width, &leaps) >= leaps.len())
        };
        if let Some(width) = likeliest.filter(is_borne_out) {
            widths.entry(length).or_insert(width);
        }
    }
    for (object, mut accesses) in lists {
        let (first, length) = (accesses[0].step, length_of(object, &accesses));
        let width = widths.get(&length).filter(|_| !leaps(&accesses).is_empty());
        let Some(&cols) = width else { continue };
        for CellAccess { cell, .. } in &mut accesses {
            *cell =
                Position::new(cell.col.div_euclid(cols as i32), cell.col.rem_euclid(cols as i32));
        }
        let (writes, probes) = accesses.into_iter().partition(CellAccess::adds);
        let (rows, writes) = (length / cols, [(Value::ABSENT, writes)].into());
        let mut grid =
            Grid { shape: Shape::Flat, rows, cols, first, probes, writes, ..Grid::default() };
        drop_scans(&mut grid, recording);
        grids.by_object.entry(object).or_insert(grid);
    }
}

/// Each has its index as its column.
fn accesses_by_list(recording: &Recording) -> BTreeMap<ObjectId, Vec<CellAccess>> {
    let mut lists: BTreeMap<ObjectId, Vec<CellAccess>> = BTreeMap::new();
    for (turn, &Access { step, object, act }) in (1..).zip(&recording.accesses) {
        let (key, kind) = match act {
            Act::Test(key) => (key, AccessKind::Probe),
            Act::Put(key, value) => (key, AccessKind::Mark(value)),
            _ => continue,
        };
        if let Some(index) = key.number().filter(|_| recording.memory.is_list(object)) {
            lists.entry(object).or_default().push(CellAccess {
                step,
                turn,
                cell: Position::new(0, index),
                kind,
            });
        }
    }
    lists
}

/// The part of an oversized array that is filled at first, if nothing later goes far beyond it.
fn used_length(accesses: &[CellAccess]) -> Option<usize> {
    let writes = accesses.iter().filter(|it| it.adds()).map(|it| it.cell.col);
    let filled = (0..).zip(writes).take_while(|(place, index)| place == index).count();
    let furthest = accesses.iter().map(|it| it.cell.col.max(0) as usize).max()?;
    (filled >= SHORTEST_SIDE * SHORTEST_SIDE && furthest < filled + filled / SHORTEST_SIDE)
        .then_some(filled)
}

/// The numbers that may be the `width` of a `cells[row * width + col]` among these accesses.
fn stated_widths(recording: &Recording, accesses: &[CellAccess]) -> HashSet<usize> {
    let ids =
        accesses.iter().take(SAMPLE).filter_map(|it| recording.statement_at(it.step)).unique();
    let all = ids.map(|id| recording.code.statement(id)).flat_map(Statement::expressions);
    factors_in(recording, all.filter(|it| it.form == Form::Index).map(|it| &it.parts[1]))
}

/// The numbers that the `b` of an `a * b + c` among these expressions ever holds.
fn factors_in<'a>(
    recording: &Recording,
    sums: impl Iterator<Item = &'a Expression>,
) -> HashSet<usize> {
    let terms = sums.filter(|it| it.operator() == Some(Operator::Add)).flat_map(|it| &it.parts);
    let factors = terms
        .filter(|it| it.operator() == Some(Operator::Multiply))
        .filter_map(|it| it.parts.last());
    values_of(recording, &factors.collect_vec())
}

/// The numbers that are both added and taken off, as a row's length is for the moves down and up.
fn strides_in(recording: &Recording, code: &[&Expression]) -> HashSet<usize> {
    let operands = |operator| {
        let sums = code.iter().filter(|it| it.operator() == Some(operator));
        values_of(recording, &sums.filter_map(|it| it.parts.last()).collect_vec())
    };
    &operands(Operator::Add) & &operands(Operator::Subtract)
}

/// The numbers that these constants and variables ever hold.
fn values_of(recording: &Recording, operands: &[&Expression]) -> HashSet<usize> {
    let constants = operands.iter().copied().filter_map(Expression::constant);
    let names = operands.iter().copied().filter_map(Expression::name).collect_vec();
    let histories = (!names.is_empty())
        .then(|| recording.memory.histories().filter(|it| names.contains(&it[0].key)));
    let values = histories.into_iter().flatten().flatten().map(|it| it.value).chain(constants);
    values.filter_map(|it| it.number()?.try_into().ok()).collect()
}

fn widths_of(length: usize) -> impl Iterator<Item = usize> {
    (SHORTEST_SIDE..=length / SHORTEST_SIDE).filter(move |&it| length.is_multiple_of(it))
}

/// A queue or a stack that is kept in an array is read in small steps, and has none.
fn leaps(accesses: &[CellAccess]) -> Vec<usize> {
    let reads = accesses.iter().filter(|it| !it.adds()).map(|it| it.cell.col);
    let leaps = reads.tuple_windows().map(|(one, next)| next - one).filter(|it| *it > 1);
    leaps.take(SAMPLE).map(|leap| leap as usize).collect()
}

/// From one neighbour of a cell to another is about one row, or exactly two.
fn fits(width: usize, leaps: &[usize]) -> usize {
    leaps.iter().filter(|&&leap| leap.abs_diff(width) <= 1 || leap == 2 * width).count()
}
