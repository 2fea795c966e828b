//! A grid's symbols at one step.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::grids::{Grid, Shape, keys, size};
use crate::{
    app::recording::{Kind, Memory, ObjectId, Owner, Value},
    engine::{Maze, Position},
};

/// This is a quarter of the engine's limit, since here each cell costs a lookup.
const MOST_CELLS: usize = 1 << 22;
/// A field with more values than this is a cost or a name, and not the kind of its cell.
const MOST_KINDS: usize = 8;
/// Each field of a cell's object costs a lookup in every cell.
const MOST_FIELDS: usize = 16;
/// What an array holds before it is filled, and what ends a line of a file.
const PADDING: [&str; 5] = ["", "\0", "null", "\n", "\r"];

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub rows: usize,
    pub cols: usize,
    /// A place in `symbols` for each cell, in reading order.
    cells: Vec<u32>,
    /// The distinct symbols. A cell that a short row lacks has the empty string.
    pub symbols: IndexSet<String>,
}

impl Snapshot {
    pub fn new(memory: &Memory, object: ObjectId, grid: &Grid, step: u32) -> Option<Self> {
        let (rows, cols) = match grid.shape {
            Shape::Rows => size(memory, object, step),
            Shape::Flat | Shape::Keys => (grid.rows, grid.cols),
        };
        let count = rows.checked_mul(cols).filter(|cells| (1..=MOST_CELLS).contains(cells))?;
        let is_set =
            grid.shape == Shape::Keys && memory.kind(Value::of_object(object))? != Kind::Map;
        let mut texts = vec![String::from(if is_set { "not in the set" } else { "" }); count];
        let values: Vec<(usize, Value)> = match grid.shape {
            Shape::Rows => read_rows(memory, object, step, cols, &mut texts),
            Shape::Flat => memory.items(object, step).take(count).enumerate().collect(),
            Shape::Keys => keys(memory, object, step)
                .into_iter()
                .filter(|(cell, _)| (cell.row as usize) < rows && (cell.col as usize) < cols)
                .map(|(cell, value)| (cell.row as usize * cols + cell.col as usize, value))
                .collect(),
        };
        for &(index, value) in &values {
            texts[index] = memory.plain(value);
        }
        name_objects(memory, &values, step, cols, &mut texts);
        let mut symbols = IndexSet::new();
        let cells = texts.into_iter().map(|text| symbols.insert_full(text).0 as u32).collect();
        Some(Self { rows, cols, cells, symbols }.trimmed(grid, step))
    }

    pub fn of_maze(maze: &Maze) -> Self {
        let cells = maze.wall_rows().flatten().map(|&is_wall| is_wall.into()).collect();
        Self {
            rows: maze.rows(),
            cols: maze.cols(),
            cells,
            symbols: [".".into(), "#".into()].into(),
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let cols = self.cols;
        (0..self.cells.len()).map(move |index| Position::of_index(index, cols))
    }

    /// The number of a cell's symbol, if the cell is on the grid.
    pub fn at(&self, cell: Position) -> Option<usize> {
        let (row, col) = (cell.row as usize, cell.col as usize);
        (row < self.rows && col < self.cols).then(|| self.cells[row * self.cols + col] as usize)
    }

    /// The cell that a negative index stands for.
    pub fn wrap(&self, cell: Position) -> Position {
        let wrap = |index: i32, size: usize| if index < 0 { index + size as i32 } else { index };
        Position::new(wrap(cell.row, self.rows), wrap(cell.col, self.cols))
    }

    pub fn text_at(&self, cell: Position) -> Option<&str> {
        Some(&self.symbols[self.at(cell)?])
    }

    /// How many cells have each symbol.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.cells.iter().for_each(|&symbol| counts[symbol as usize] += 1);
        counts
    }

    #[must_use]
    pub fn transposed(&self) -> Self {
        self.remade(self.cols, self.rows, Position::swapped)
    }

    /// Crops the part of a large array that the maze does not use.
    fn trimmed(&self, grid: &Grid, step: u32) -> Self {
        let filled = grid.fills.iter().map(|(_, last)| last.cell).max();
        // A loop that only leaves out the border has not filled a corner of a larger array.
        let filled = filled.filter(|corner| {
            corner.row + 2 < self.rows as i32 || corner.col + 2 < self.cols as i32
        });
        let is_used = |cell: &Position| match (self.text_at(*cell), filled) {
            (Some("0" | "false"), Some(corner)) => cell.row <= corner.row && cell.col <= corner.col,
            (text, _) => text.is_some_and(|text| !PADDING.contains(&text)),
        };
        let used = self
            .positions()
            .filter(is_used)
            .map(|cell| (cell.row as usize + 1, cell.col as usize + 1));
        let (rows, cols) = used
            .reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))
            .unwrap_or((self.rows, self.cols));
        let (rows, cols) = grid.refilled(step).map_or((rows, cols), |corner| {
            (rows.min(corner.row.max(0) as usize + 1), cols.min(corner.col.max(0) as usize + 1))
        });
        self.remade(rows, cols, |cell| cell)
    }

    fn remade(&self, rows: usize, cols: usize, source: impl Fn(Position) -> Position) -> Self {
        let cells = (0..rows * cols)
            .map(|index| self.at(source(Position::of_index(index, cols))).unwrap_or(0) as u32);
        Self { rows, cols, cells: cells.collect(), symbols: self.symbols.clone() }
    }
}

/// Gives each cell's place and value, but puts the letters of a string straight into `texts`.
fn read_rows(
    memory: &Memory,
    object: ObjectId,
    step: u32,
    cols: usize,
    texts: &mut [String],
) -> Vec<(usize, Value)> {
    let mut values = Vec::new();
    for (row, items) in memory.items(object, step).enumerate() {
        let letters = memory.literals.text(items).into_iter().flat_map(str::chars);
        texts
            .iter_mut()
            .skip(row * cols)
            .zip(letters)
            .for_each(|(text, letter)| *text = letter.into());
        let items = items.object().into_iter().flat_map(|items| memory.items(items, step));
        values.extend((row * cols..).zip(items.take(cols)));
    }
    values
}

/// A cell that is an object has the symbol of those fields that differ, but are not its position.
fn name_objects(
    memory: &Memory,
    values: &[(usize, Value)],
    step: u32,
    cols: usize,
    texts: &mut [String],
) {
    let objects = values.iter().filter(|&&(_, value)| memory.kind(value) == Some(Kind::Object));
    let objects: Vec<_> = objects.filter_map(|&(index, it)| Some((index, it.object()?))).collect();
    let field = |id: ObjectId, key: Value| memory.get(Owner::object(id), key, step);
    let tells_apart = |&key: &Value| {
        let values: BTreeSet<Value> = objects.iter().map(|&(_, id)| field(id, key)).collect();
        let counts = |place: fn(Position) -> i32| {
            objects.iter().all(|&(index, id)| {
                field(id, key).number() == Some(place(Position::of_index(index, cols)))
            })
        };
        (2..=MOST_KINDS).contains(&values.len())
            && values.iter().all(|value| value.object().is_none())
            && !counts(|cell| cell.row)
            && !counts(|cell| cell.col)
    };
    let keys =
        objects.first().into_iter().flat_map(|&(_, id)| memory.entries(Owner::object(id), step));
    let keys: Vec<Value> = keys.map(|(key, _)| key).take(MOST_FIELDS).filter(tells_apart).collect();
    for &(index, id) in objects.iter().filter(|_| !keys.is_empty()) {
        let part = |&key: &Value| match field(id, key) {
            Value::TRUE => Some(memory.plain(key)),
            Value::FALSE => None,
            value => Some(memory.plain(value)),
        };
        let parts: Vec<String> = keys.iter().filter_map(part).collect();
        texts[index] = if parts.is_empty() { "plain".into() } else { parts.join(" ") };
    }
}
