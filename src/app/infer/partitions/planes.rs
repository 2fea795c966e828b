//! Takes a grid's cells apart into yes-or-no facts, any of which may say "there is a wall here".

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use crate::{
    app::{
        infer::grids::size,
        recording::{Kind, Memory, ObjectId, Owner, Value},
    },
    engine::Position,
};

const MOST_CELLS: usize = 40_000;
/// A cell has four sides, and may have a few other facts.
const MOST_PLANES: usize = 24;
const BITS: i32 = 4;
/// A wall may lie in a list that is a field of the cell.
const DEEPEST: usize = 2;

/// The cells of a grid for which one fact holds.
pub struct Plane {
    pub sides: [i32; 2],
    pub cells: HashSet<Position>,
}

pub fn planes(memory: &Memory, grid: ObjectId, step: u32) -> Vec<Plane> {
    let (rows, cols) = size(memory, grid, step);
    let mut facts = BTreeMap::<String, HashSet<Position>>::new();
    for (row, items) in (0..).zip(memory.items(grid, step)).filter(|_| rows * cols <= MOST_CELLS) {
        for (col, value) in
            (0..).zip(items.object().into_iter().flat_map(|it| memory.items(it, step)))
        {
            for fact in facts_of(memory, value, step, DEEPEST) {
                facts.entry(fact).or_default().insert(Position::new(row, col));
            }
        }
    }
    let varied = facts.into_values().filter(|cells| (2..rows * cols).contains(&cells.len()));
    varied
        .map(|cells| Plane { sides: [rows as i32, cols as i32], cells })
        .filter(|plane| !plane.is_striped())
        .take(MOST_PLANES)
        .collect()
}

impl Plane {
    /// Whether it holds for whole rows or whole columns, as a bit of a cell's own position does.
    fn is_striped(&self) -> bool {
        let rows = self.cells.iter().map(|it| it.row).unique().count() as i32;
        let cols = self.cells.iter().map(|it| it.col).unique().count() as i32;
        [rows * self.sides[1], cols * self.sides[0]].contains(&(self.cells.len() as i32))
    }
}

/// The names of what is true of a value: its bits, its letters, or the same of its parts.
fn facts_of(memory: &Memory, value: Value, step: u32, depth: usize) -> Vec<String> {
    if let Some(number) = value.number() {
        return (0..BITS).filter(|bit| number >> bit & 1 == 1).map(|bit| bit.to_string()).collect();
    } else if let Some(text) = memory.literals.text(value) {
        return text.chars().take(BITS as usize).map(String::from).collect();
    } else if value == Value::TRUE || depth == 0 {
        return Vec::from_iter((value == Value::TRUE).then(String::new));
    }
    let parts: Vec<(String, Value)> =
        match value.object().filter(|_| memory.kind(value) != Some(Kind::List)) {
            Some(id) => memory
                .entries(Owner::object(id), step)
                .take(MOST_PLANES)
                .map(|(key, it)| (memory.plain(key), it))
                .collect(),
            None => (0..)
                .map(|at: u8| at.to_string())
                .zip(memory.parts(value, step, BITS as usize))
                .collect(),
        };
    let named = |(name, part): (String, Value)| {
        facts_of(memory, part, step, depth - 1)
            .into_iter()
            .map(move |fact| format!("{name}.{fact}"))
    };
    parts.into_iter().flat_map(named).collect()
}
