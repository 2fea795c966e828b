//! Generated mazes that make a search backtrack.

use crate::{
    app::words::{counted, grouped},
    engine::{Maze, Mode, Recipe, Search, ValueError, solve},
};

/// What is added to the seed for each new draw. It is far from any round number, so that close
/// seeds, such as students' numbers, never share a maze. It must never change.
const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
/// The draws end after about this many cells, which keeps a refusal quick at any size.
const CELL_BUDGET: usize = 1 << 23;
const FEWEST_DRAWS: usize = 4;
const MOST_DRAWS: usize = 20_000;

/// Makes mazes from the recipe's seed onwards, and returns the first with `wanted` dead ends.
pub fn generate_with_backtracks(mut recipe: Recipe, wanted: usize) -> Result<Maze, ValueError> {
    let first = recipe.generate()?;
    let (cells, backtracks) = (first.area(), counted(wanted, "backtrack"));
    if wanted == 0 {
        return Ok(first);
    } else if wanted >= cells {
        let cells = counted(cells, "cell");
        return Err(ValueError(format!("a maze of {cells} cannot have {backtracks}")));
    }
    let draws = (CELL_BUDGET / cells).clamp(FEWEST_DRAWS, MOST_DRAWS);
    // A tiny maze may leave no room for a wall between its ends with one seed, yet with another.
    let others = (1..draws).filter_map(|_| {
        recipe.seed = recipe.seed.wrapping_add(STRIDE);
        recipe.generate().ok()
    });
    let mut most = 0;
    for maze in [first].into_iter().chain(others) {
        most = most.max(dead_ends(&maze));
        if most >= wanted {
            return Ok(maze);
        }
    }
    let (draws, most) = (grouped(draws), grouped(most));
    Err(ValueError(format!(
        "none of {draws} such mazes has {backtracks}; the most is {most}. Ask for fewer, or for a larger maze"
    )))
}

/// How many distinct cells the maze's own search backs out of.
fn dead_ends(maze: &Maze) -> usize {
    // The recursive mode has the same dead ends, though it may enter them again and again.
    let search = Search { mode: Mode::Stack, ..Search::for_maze(maze) };
    let solution = solve(maze, search);
    solution.visited() - solution.moves().len()
}
