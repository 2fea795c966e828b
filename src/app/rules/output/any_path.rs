//! Whether some path fits what a program printed, where any direction order is allowed.

use crate::{
    app::model::{
        Task,
        walk::{Cells, neighbours, reachable, right_path},
    },
    engine::{Direction, Order, Position, Search},
};

/// How many cells the search for a path may try before it gives up, beyond a few for each of its own.
const EFFORT: usize = 2_000_000;

#[derive(Debug)]
pub enum PathSearch {
    Path(Vec<Position>),
    None,
    CannotTell,
}

/// The task's search in each order of its moves: all 24 for four, and the rotations for more.
pub fn searches(task: Task<'_>) -> impl Iterator<Item = Search> {
    let moves = task.search.order.directions().to_vec();
    let orders = if moves.len() <= 4 {
        permutations(&moves)
    } else {
        let turned = |by: usize| [&moves[by..], &moves[..by]].concat();
        (0..moves.len())
            .map(turned)
            .flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
            .collect()
    };
    let orders = orders.into_iter().filter_map(|directions| Order::new(&directions).ok());
    orders.map(move |order| Search { order, ..task.search })
}

fn permutations(items: &[Direction]) -> Vec<Vec<Direction>> {
    if items.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |first: usize| {
        let rest = permutations(&[&items[..first], &items[first + 1..]].concat());
        rest.into_iter().map(move |rest| [&items[first..=first], &rest].concat())
    };
    (0..items.len()).flat_map(starting_with).collect()
}

/// A path of exactly `length` cells, all of them in `within` if that is given.
pub fn find(task: Task<'_>, length: usize, within: Option<&Cells>) -> PathSearch {
    let allows = |cell: Position| within.is_none_or(|within| within.contains(&cell));
    let (start, goal) = (task.maze.start(), task.maze.goal());
    let region = reachable(task, allows);
    // Straight moves alternate between the colours of a chessboard.
    let parity = (start.row + start.col + goal.row + goal.col) as usize + length;
    let is_spur = |&cell: &Position| {
        cell != start
            && cell != goal
            && neighbours(task, cell).into_iter().filter(|&next| allows(next)).count() < 2
    };
    if !region.contains(&goal)
        || region.iter().filter(|cell| !is_spur(cell)).count() < length
        || (!task.search.order.has_diagonals() && parity.is_multiple_of(2))
    {
        return PathSearch::None;
    }

    let mut usual = searches(task).map(|search| right_path(Task { search, ..task }));
    if let Some(path) =
        usual.find(|path| path.len() == length && path.iter().all(|&cell| allows(cell)))
    {
        return PathSearch::Path(path);
    }

    let (mut path, mut on_path) = (vec![(start, neighbours(task, start))], Cells::from([start]));
    for _ in 0..EFFORT + 4 * length {
        let cells = path.len();
        let Some((cell, ways)) = path.last_mut() else { return PathSearch::None };
        match ways.pop() {
            Some(next) if next == goal && cells + 1 == length && start != goal => {
                return PathSearch::Path(
                    path.into_iter().map(|(cell, _)| cell).chain([goal]).collect(),
                );
            }
            Some(next)
                if next != goal && cells + 1 < length && allows(next) && on_path.insert(next) =>
            {
                // The neighbour with the fewest ways out goes first, or it may be cut off.
                let mut ways = neighbours(task, next);
                let exits = |way: Position| {
                    neighbours(task, way)
                        .iter()
                        .filter(|&&cell| allows(cell) && !on_path.contains(&cell))
                        .count()
                };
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
    PathSearch::CannotTell
}
