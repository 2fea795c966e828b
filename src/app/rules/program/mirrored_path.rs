//! The program draws its path into a copy of the maze, with rows and columns exchanged.

use std::cell::LazyCell;

use itertools::Itertools;

use super::{answer::Judging, finding::Finding, trial::Trial};
use crate::{
    app::{
        infer::distance,
        model::{Cause, Cells},
        recording::{Act, ObjectId},
    },
    engine::Position,
};

/// Fewer marks may have their mirror images on the search's way by chance.
const FEWEST_MARKS: usize = 4;

pub fn examine(trial: Trial<'_>, _: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, course, .. } = trial;
    let later = recording.changes_during(trial.visits().last()?.step + 1, search.last);
    let writes = later.filter_map(|it| match it.act {
        Act::Write(index, _) => {
            Some(((it.object, recording.line_at(it.step)), (it.step, index.position())))
        }
        _ => None,
    });
    // Most runs draw nothing, and a long one has millions of visits.
    let entered = LazyCell::new(|| search.walk.first_visits().collect::<Cells>());
    let drawings = writes.into_group_map().into_iter().sorted_by_key(|(_, marks)| marks[0].0);
    let (step, wall) = drawings.filter(|_| trial.is_plain()).find_map(|((grid, _), marks)| {
        let meant = marks.iter().map(|(_, cell)| cell.swapped()).collect_vec();
        let touches = |end: Position| meant.iter().any(|&it| distance(it, end) <= 1);
        let is_mirrored = meant.len() >= FEWEST_MARKS
            && meant.iter().all(|it| entered.contains(it))
            && meant.iter().tuple_windows().all(|(&one, &next)| distance(one, next) == 1)
            && [Some(search.start), course.goal()].into_iter().flatten().all(touches)
            && holds_the_maze(trial, grid, marks[0].0 - 1);
        marks.into_iter().find(|&(_, cell)| is_mirrored && course.task.maze.is_wall(cell))
    })?;
    let what = format!("the drawn path covers the wall at {wall}");
    let because = format!("this line mixes up the row and the column of {}", wall.swapped());
    Some(recording.blame(step, because).explains(Cause::Coordinates, wall, &what))
}

/// Whether a grid has the maze's walls at `step`, with the row as its first index.
fn holds_the_maze(trial: Trial<'_>, grid: ObjectId, step: u32) -> bool {
    let (memory, layout) = (&trial.recording.memory, &trial.search.layout);
    let symbol_at = |cell: Position| {
        let row = memory.item(grid, cell.row as usize, step)?.object()?;
        Some(memory.plain(memory.item(row, cell.col as usize, step)?))
    };
    let mut walls = layout.snapshot.positions().filter(|&it| layout.maze.is_wall(it));
    walls.all(|it| symbol_at(it).as_deref() == layout.snapshot.text_at(it))
}
