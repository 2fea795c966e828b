//! Rebuilds the choices that a program made, from its walk or from its result.

use super::{
    Diagnosis,
    choice_rule::{Decision, Move, fits_order, simplest_rule},
};
use crate::{
    app::{
        model::{Cells, GridMarks, Part, Task, Walk},
        rules::{
            output::{any_path, marks::marked},
            walk::Course,
        },
        transcript::{PrintedGrid, Transcript},
    },
    engine::{Direction, EventKind, Position},
};

/// The cells of the final grid that have one of these letters.
pub fn lettered(transcript: &Transcript, letters: &str) -> impl Iterator<Item = Position> {
    let cells = transcript.grid.iter().flat_map(PrintedGrid::cells);
    cells.filter(|&(.., symbol)| letters.contains(symbol)).map(|(_, cell, _)| cell)
}

fn open_ways(task: Task<'_>, from: Position, visited: &Cells) -> Vec<Direction> {
    let fresh = task.neighbours(from).into_iter().filter(|cell| !visited.contains(cell));
    fresh.filter_map(|cell| from.direction_to(cell)).collect()
}

pub fn moves(walk: &Walk) -> Vec<Move> {
    let made = walk.visits.iter().map(|it| Some((it.from?.direction_to(it.cell)?, it.cell)));
    made.flatten().collect()
}

/// The choices of a search that keeps its way on a stack.
pub fn of_walk(Course { walk, task, .. }: Course<'_>, solved: Option<bool>) -> Vec<Decision> {
    let (mut visited, mut decisions) = (Cells::from([task.maze.start()]), Vec::new());
    for event in &walk.events {
        let (from, taken) = match (event.kind, event.from) {
            (EventKind::Push, Some(from)) => (from, from.direction_to(event.cell)),
            (EventKind::Pop, _) => (event.cell, None),
            _ => continue,
        };
        decisions.push(Decision { from, open: open_ways(task, from, &visited), taken });
        visited.insert(event.cell);
    }
    // The last line's decision shows only in the verdict.
    let from =
        walk.events.last().and_then(|event| walk.walker_after(event)).unwrap_or(task.maze.start());
    let open = open_ways(task, from, &visited);
    let to_goal = from.direction_to(task.maze.goal());
    let taken = to_goal.filter(|way| open.contains(way) && solved != Some(false));
    if taken.is_some() || (from == task.maze.start() && solved.is_some()) {
        decisions.push(Decision { from, open, taken });
    }
    decisions
}

/// Diagnoses from a path and a grid alone, if they show a sound search but not the right one.
pub fn from_result(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let (maze, is_stack) = (task.maze, task.exercise.marks() == GridMarks::PathAndDeadEnds);
    let mut path: Vec<Position> = transcript.listed();
    let dead_ends: Cells = lettered(transcript, "Oo").filter(|_| is_stack).collect();
    if transcript.said_solved() == Some(false) {
        let mut seen = dead_ends.clone();
        seen.insert(maze.start());
        let backtrack =
            |&from: &Position| Decision { from, open: open_ways(task, from, &seen), taken: None };
        let is_exhausted = !dead_ends.is_empty() && lettered(transcript, "xX").next().is_none();
        return simplest_rule(task, &seen.iter().map(backtrack).collect::<Vec<_>>(), Some(false))
            .filter(|_| is_exhausted);
    }
    let right = task.right_path();
    if path.is_empty() {
        let on_path: Cells = if is_stack {
            lettered(transcript, "xX><SGE").collect()
        } else {
            marked(task, transcript.grid.as_ref()?, &right)
        };
        path = any_path::find(task, on_path.len(), Some(&on_path)).ok()??;
    } else if path.last() != Some(&maze.goal()) {
        path.push(maze.goal());
    }
    // The right path with a cell left out can be a path too, but not one that any search finds.
    if task.first_misstep(&path).is_some()
        || path.iter().all(|cell| right.contains(cell)) && path.len() + 2 > right.len()
    {
        return None;
    }
    if let Some(other) = any_path::in_each_order(task).find(|other| other.right_path() == path) {
        return Some(fits_order(other.search.order, task.search.order));
    }
    // A neighbour may have been a dead end by then, unless the path or the grid rules that out.
    let is_known_open = |cell: Position| {
        path.contains(&cell)
            || (is_stack && transcript.has(Part::Grid) && !dead_ends.contains(&cell))
    };
    let mut visited = Cells::new();
    let decide = |pair: &[Position]| {
        visited.insert(pair[0]);
        let mut open = open_ways(task, pair[0], &visited);
        open.retain(|&way| is_known_open(pair[0].step(way)));
        Decision { from: pair[0], open, taken: pair[0].direction_to(pair[1]) }
    };
    let decisions: Vec<Decision> = path.windows(2).map(decide).collect();
    simplest_rule(task, &decisions, Some(true))
}
