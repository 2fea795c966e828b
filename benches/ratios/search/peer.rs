//! The pathfinding crate at its best: a node is one `u32`, and no step allocates.

use super::bare::Grid;
use pathfinding::prelude::{astar, bfs, dfs};

fn open_neighbours(grid: &Grid, cell: u32) -> impl Iterator<Item = u32> + '_ {
    grid.neighbours(cell as usize)
        .into_iter()
        .filter(|&next| grid.cells[next] == b'.')
        .map(|next| next as u32)
}

/// The cells in the path.
pub fn depth_first(grid: &Grid) -> usize {
    dfs(grid.start as u32, |&cell| open_neighbours(grid, cell), |&cell| cell as usize == grid.goal)
        .map_or(0, |path| path.len())
}

pub fn breadth_first(grid: &Grid) -> usize {
    bfs(
        &(grid.start as u32),
        |&cell| open_neighbours(grid, cell),
        |&cell| cell as usize == grid.goal,
    )
    .map_or(0, |path| path.len())
}

pub fn a_star(grid: &Grid) -> usize {
    let (stride, goal) = (grid.stride as u32, grid.goal as u32);
    let moves = |&cell: &u32| open_neighbours(grid, cell).map(|next| (next, 1));
    let estimate = |&cell: &u32| {
        (cell / stride).abs_diff(goal / stride) + (cell % stride).abs_diff(goal % stride)
    };
    astar(&(grid.start as u32), moves, estimate, |&cell| cell == goal)
        .map_or(0, |(path, _)| path.len())
}
