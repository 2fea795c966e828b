//! Whether some path fits what a program printed, where any direction order is allowed.

use crate::{
    app::{
        model::{Cells, Task, reach::usual_orders},
        transcript::JudgeError,
    },
    engine::{Position, Search},
};

/// How many cells the search for a path may try before it gives up, beyond a few for each of its own.
const EFFORT: usize = 2_000_000;

/// A path if there is one. It is an error if the search gave up before it could tell.
pub type PathSearch = Result<Option<Vec<Position>>, JudgeError>;

pub fn in_each_order(task: Task<'_>) -> impl Iterator<Item = Task<'_>> {
    usual_orders(task.search.order)
        .map(move |order| Task { search: Search { order, ..task.search }, ..task })
}

/// A path of exactly `length` cells, all of them in `within` if that is given.
pub fn find(task: Task<'_>, length: usize, within: Option<&Cells>) -> PathSearch {
    find_with_effort(task, length, within, EFFORT)
}

pub fn find_with_effort(
    task: Task<'_>,
    length: usize,
    within: Option<&Cells>,
    effort: usize,
) -> PathSearch {
    let allows = |cell: Position| within.is_none_or(|within| within.contains(&cell));
    let (start, goal) = (task.maze.start(), task.maze.goal());
    let region = task.reachable(allows);
    // Straight moves alternate between the colours of a chessboard.
    let parity = (start.row + start.col + goal.row + goal.col) as usize + length;
    let is_spur = |&cell: &Position| {
        !task.is_end(cell) && task.neighbours(cell).into_iter().filter(|&it| allows(it)).count() < 2
    };
    if !region.contains(&goal)
        || region.iter().filter(|cell| !is_spur(cell)).count() < length
        || (!task.search.order.has_diagonals() && parity.is_multiple_of(2))
    {
        return Ok(None);
    }

    let fits = |path: &Vec<_>| path.len() == length && path.iter().all(|&cell| allows(cell));
    if let Some(path) = in_each_order(task).map(Task::right_path).find(fits) {
        return Ok(Some(path));
    }

    let (mut path, mut on_path) = (vec![(start, task.neighbours(start))], Cells::from([start]));
    for _ in 0..effort + 4 * length {
        let cells = path.len();
        let Some((cell, ways)) = path.last_mut() else { return Ok(None) };
        match ways.pop() {
            Some(next) if next == goal && cells + 1 == length && start != goal => {
                return Ok(Some(path.into_iter().map(|(cell, _)| cell).chain([goal]).collect()));
            }
            Some(next)
                if next != goal && cells + 1 < length && allows(next) && on_path.insert(next) =>
            {
                // The neighbour with the fewest ways out goes first, or it may be cut off.
                let mut ways = task.neighbours(next);
                let is_free = |cell: &Position| allows(*cell) && !on_path.contains(cell);
                let exits =
                    |way: Position| task.neighbours(way).into_iter().filter(is_free).count();
                ways.sort_by_cached_key(|&way| std::cmp::Reverse(exits(way)));
                path.push((next, ways));
            }
            Some(_) => {}
            None => {
                on_path.remove(cell);
                path.pop();
            }
        }
    }
    Err(JudgeError::UndecidedPath)
}
