//! Lists of cells, in any punctuation. A list is numbers that are all written in one manner.

use std::collections::HashSet;

use super::{At, Lines, Path, numbers_in};
use crate::{app::model::Task, engine::Position};

struct Number {
    line: usize,
    value: i32,
    /// The text since the number before, without spaces. It is empty at the start of the output.
    gap: String,
}

/// Each list that could be meant as the path.
pub fn series(task: Task<'_>, lines: &Lines<'_>) -> Vec<Path> {
    let reader = Reader { task, numbers: numbers(lines) };
    let (start, goal) = (task.maze.start(), task.maze.goal());
    // A wrong path may run backwards, leave the start out, or count in another way.
    let may_begin = |cell: Position| {
        [start, goal, start.swapped()].contains(&cell) || cell.direction_to(start).is_some()
    };
    let firsts = (0..reader.numbers.len()).filter(|&at| reader.cell(at).is_some_and(may_begin));
    // Each cell may have its own number in front.
    let lists = firsts.flat_map(|first| [3, 2].map(|stride| reader.list(first, stride)));
    lists.filter(|list| list.len() > 1 || start == goal).collect()
}

fn numbers(lines: &Lines<'_>) -> Vec<Number> {
    let (mut numbers, mut gap) = (Vec::new(), String::new());
    let without_spaces = |text: &str| text.replace(char::is_whitespace, "");
    for &At { line, value: text } in lines {
        let mut end = 0;
        for found in numbers_in(text) {
            let Ok(value) = found.as_str().parse::<i16>() else { continue };
            gap += &without_spaces(&text[end..found.start()]);
            numbers.push(Number { line, value: value.into(), gap: std::mem::take(&mut gap) });
            end = found.end();
        }
        gap += &without_spaces(&text[end..]);
    }
    numbers
}

struct Reader<'a> {
    task: Task<'a>,
    numbers: Vec<Number>,
}

impl Reader<'_> {
    /// The cell whose row is the number at this place.
    fn cell(&self, at: usize) -> Option<Position> {
        let [row, col] = self.numbers.get(at..)?.first_chunk()?;
        let origin = self.task.exercise.maze.count_from;
        (row.line == col.line).then(|| Position::new(row.value - origin, col.value - origin))
    }

    /// What stands between the cell at this place and the next.
    fn joint(&self, at: usize, stride: usize) -> (String, usize) {
        let gaps = self.numbers[at + 2..=at + stride].iter().map(|it| &*it.gap).collect();
        (gaps, self.numbers[at + stride].line - self.numbers[at].line)
    }

    /// The list that has a cell at `first`, up to its first cell that cannot be on a path.
    fn list(&self, first: usize, stride: usize) -> Path {
        let maze = self.task.maze;
        let cell = |at: usize| {
            let value = self.cell(at)?;
            let is_alike = self.numbers[at + 1].gap == self.numbers[first + 1].gap;
            is_alike.then(|| At { line: self.numbers[at].line, value })
        };
        let (mut path, mut joints) = (Vec::from_iter(cell(first)), HashSet::new());
        let (mut at, mut seen) = (first, HashSet::new());
        while let Some((last, next)) = path.last().map(|it| it.value).zip(cell(at + stride)) {
            seen.insert(last);
            let is_step = last.direction_to(next.value).is_some() && !seen.contains(&next.value);
            let is_done = last == maze.goal() && path[0].value == maze.start();
            // A list may be wrapped or have remarks, so a step needs no usual joint.
            let joint = self.joint(at, stride);
            let is_repeated =
                || cell(at + 2 * stride).is_some() && self.joint(at + stride, stride) == joint;
            let is_usual =
                joints.contains(&joint) || at == first && maze.is_open(next.value) && is_repeated();
            let belongs =
                if is_done { is_usual && next.value != maze.start() } else { is_usual || is_step };
            if !belongs {
                break;
            }
            joints.insert(joint);
            path.push(next);
            at += stride;
            if is_done || !is_step {
                break;
            }
        }
        // A cell before it in the same manner belongs to it, unless it echoes the size or the goal.
        let before =
            first.checked_sub(stride).filter(|&it| joints.contains(&self.joint(it, stride)));
        let before =
            before.and_then(cell).filter(|it| maze.is_open(it.value) && it.value != maze.goal());
        before.into_iter().chain(path).collect()
    }
}
