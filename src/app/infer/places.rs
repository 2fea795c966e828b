//! Reads a position out of a value: a pair, an object, some arguments, a string or one number.

use std::collections::HashMap;

use super::cell_access::{CellAccess, distance};
use crate::{
    app::recording::{Kind, Memory, ObjectId, Value},
    engine::Position,
};

/// No position is spread over more parts than this.
const MOST_PARTS: usize = 8;
const MOST_NUMBERS: usize = 10;
/// How many values are enough to choose a decoding by.
pub const SAMPLE: usize = 48;

/// Where a position lies among the numbers in a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoding {
    /// The places of the row and of the column.
    Pair(usize, usize),
    /// The place of a number that counts the cells of a grid this wide.
    Counted(usize, i32),
}

impl Decoding {
    pub fn apply(self, numbers: &[i32]) -> Option<Position> {
        match self {
            Self::Pair(row, col) => Some(Position::new(*numbers.get(row)?, *numbers.get(col)?)),
            Self::Counted(place, width) => {
                numbers.get(place).map(|number| Position::new(number / width, number % width))
            }
        }
    }
}

pub struct Places<'a> {
    pub memory: &'a Memory,
    pub cell_objects: &'a HashMap<ObjectId, (ObjectId, Position)>,
    pub probes: &'a [CellAccess],
    /// The width of the grid that is probed most.
    pub width: i32,
}

impl Places<'_> {
    /// The whole numbers in `values`, the outermost first, so that a link to a parent comes last.
    pub fn numbers(&self, values: &[Value], step: u32) -> Vec<i32> {
        let (mut numbers, mut level) = (Vec::new(), values.to_vec());
        for is_last in [false, false, true] {
            let mut deeper = Vec::new();
            for value in level {
                if let Some(number) = value.number() {
                    numbers.push(number);
                } else if let Some(&(_, cell)) =
                    value.object().and_then(|id| self.cell_objects.get(&id))
                {
                    numbers.extend([cell.row, cell.col]);
                } else if let Some(text) = self.memory.literals.text(value) {
                    numbers.extend(numbers_in(text));
                } else if !is_last && numbers.len() < MOST_NUMBERS {
                    deeper.extend(self.fixed_parts(value, step));
                }
            }
            level = deeper;
        }
        numbers.truncate(MOST_NUMBERS);
        numbers
    }

    /// The parts of a small record. A grid or a path gives none, as they would shift later numbers.
    fn fixed_parts(&self, value: Value, step: u32) -> Vec<Value> {
        let parts = self.memory.parts(value, step, MOST_PARTS);
        let is_list = self.memory.kind(value) == Some(Kind::List);
        let is_record =
            parts.len() <= 4 && parts.iter().take(2).any(|part| part.number().is_some());
        if !is_list || is_record { parts } else { Vec::new() }
    }

    /// The decoding that puts `samples` nearest to what the program probes at the time.
    pub fn decoding(&self, samples: &[((u32, u32), Vec<i32>)]) -> Option<Decoding> {
        let count = samples.iter().map(|(_, numbers)| numbers.len()).max()?;
        let pairs = (0..count).flat_map(|row| {
            (0..count).filter(move |&col| col != row).map(move |col| Decoding::Pair(row, col))
        });
        let counted = (0..count).map(|place| Decoding::Counted(place, self.width.max(1)));
        let score = |decoding: Decoding| -> usize {
            let cells: Vec<Option<Position>> =
                samples.iter().map(|(_, numbers)| decoding.apply(numbers)).collect();
            let agreement: usize = samples
                .iter()
                .zip(&cells)
                .filter_map(|((time, _), &cell)| Some(self.agreement(*time, cell?)))
                .sum();
            // Numbers that never change, such as the goal's, are no position of the search.
            if cells.len() > 1 && cells.iter().all(|&cell| cell == cells[0]) {
                agreement / 2
            } else {
                agreement
            }
        };
        let scored = pairs.chain(counted).map(|decoding| (score(decoding), decoding));
        // A tie goes to the first, since a row usually comes before its column.
        let (best, decoding) =
            scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        (2 * best >= 3 * samples.len()).then_some(decoding)
    }

    /// Scores a cell: 3 if it or its neighbours are probed at `time`, 2 if one neighbour is, else
    /// 0.
    fn agreement(&self, time: (u32, u32), cell: Position) -> usize {
        let next = self.probes.partition_point(|probe| probe.time() < time);
        let around = |before: usize, after: usize| {
            &self.probes[next.saturating_sub(before)..self.probes.len().min(next + after)]
        };
        let is_centre =
            around(0, 3).iter().filter(|probe| distance(probe.cell, cell) == 1).count() == 3;
        if is_centre || around(4, 2).iter().any(|probe| probe.cell == cell) {
            3
        } else {
            2 * usize::from(around(2, 2).iter().any(|probe| distance(probe.cell, cell) == 1))
        }
    }
}

/// A value that is just two numbers.
pub fn pair(memory: &Memory, value: Value, step: u32) -> Option<Position> {
    let [row, col] = memory.parts(value, step, 3).try_into().ok()?;
    Some(Position::new(row.number()?, col.number()?))
}

/// The two numbers in a key such as `3,4`. Any other string gives none.
fn numbers_in(text: &str) -> Vec<i32> {
    let words =
        text.split(|letter: char| !letter.is_ascii_digit() && letter != '-').take(MOST_PARTS);
    let numbers: Vec<i32> =
        words.filter_map(|word| word.parse::<i16>().ok()).map(i32::from).collect();
    if numbers.len() == 2 { numbers } else { Vec::new() }
}
