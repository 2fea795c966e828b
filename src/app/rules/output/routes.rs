//! Judges a printed number of paths.

use std::collections::HashMap;

use super::{FaultKind, Ruling};
use crate::{
    app::{
        model::{Cells, Task},
        transcript::{At, Transcript},
    },
    engine::Position,
};

/// How many cells the count of all paths may try before it gives up.
const EFFORT: usize = 1_000_000;

/// There are too many paths to count.
#[derive(Debug, PartialEq, Eq)]
pub struct TooMany;

pub fn judge(task: Task<'_>, transcript: &Transcript) -> Ruling {
    let Some(At { line, value }) = transcript.routes.filter(|_| task.exercise.mode().is_none())
    else {
        return Ruling::Unjudged;
    };
    match (fits(task, value), shortest_paths(task, |_, _| true)) {
        (Ok(true), _) => Ruling::Right,
        (Err(TooMany), _) => Ruling::Unjudged,
        (Ok(false), shortest) => {
            let all = simple_paths(task).unwrap_or(shortest);
            let what = format!(
                "The program gives {value} as the number of paths, but that is {all}. \
                 The number of shortest paths is {shortest}."
            );
            Ruling::Wrong(FaultKind::Routes.at(line, what))
        }
    }
}

/// Whether `count` is the number of all paths, of the shortest, or of those that go only down and
/// right. Exercises ask for each of these.
pub fn fits(task: Task<'_>, count: usize) -> Result<bool, TooMany> {
    let goes_on = |from: Position, to: Position| to.row + to.col == from.row + from.col + 1;
    Ok(count == shortest_paths(task, |_, _| true)
        || count == shortest_paths(task, goes_on)
        || count == simple_paths(task)?)
}

/// The number of shortest paths that make only the moves that it `allows`.
fn shortest_paths(task: Task<'_>, allows: impl Fn(Position, Position) -> bool) -> usize {
    let (mut level, mut seen) = (HashMap::from([(task.maze.start(), 1_usize)]), Cells::new());
    while !level.is_empty() && !level.contains_key(&task.maze.goal()) {
        seen.extend(level.keys());
        for (from, ways) in std::mem::take(&mut level) {
            for to in task.neighbours(from) {
                if allows(from, to) && !seen.contains(&to) {
                    let sum = level.entry(to).or_default();
                    *sum = sum.saturating_add(ways);
                }
            }
        }
    }
    level.get(&task.maze.goal()).copied().unwrap_or(0)
}

fn simple_paths(task: Task<'_>) -> Result<usize, TooMany> {
    let (start, goal) = (task.maze.start(), task.maze.goal());
    if start == goal || task.right_path().is_empty() {
        return Ok(usize::from(start == goal));
    }
    let (mut path, mut on_path) = (vec![(start, task.neighbours(start))], Cells::from([start]));
    let mut count = 0;
    for _ in 0..EFFORT {
        let Some((cell, ways)) = path.last_mut() else { return Ok(count) };
        match ways.pop() {
            Some(next) if next == goal => count += 1,
            Some(next) if on_path.insert(next) => path.push((next, task.neighbours(next))),
            Some(_) => {}
            None => {
                on_path.remove(cell);
                path.pop();
            }
        }
    }
    Err(TooMany)
}
