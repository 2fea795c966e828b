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

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error(transparent)]
    Recipe(#[from] ValueError),
    #[error("a maze of {} cannot have {}", counted(*cells, "cell"), counted(*wanted, "backtrack"))]
    Impossible { cells: usize, wanted: usize },
    #[error(
        "none of {} such mazes has {}; the most is {}. Ask for fewer, or for a larger maze",
        grouped(*draws), counted(*wanted, "backtrack"), grouped(*most)
    )]
    NotFound { draws: usize, wanted: usize, most: usize },
}

/// Makes mazes from the recipe's seed onwards, and returns the first with `wanted` dead ends.
pub fn generate_with_backtracks(mut recipe: Recipe, wanted: usize) -> Result<Maze, GenerateError> {
    let mut maze = recipe.generate()?;
    let cells = maze.area();
    if wanted == 0 {
        return Ok(maze);
    } else if wanted >= cells {
        return Err(GenerateError::Impossible { cells, wanted });
    }
    let draws = (CELL_BUDGET / cells).clamp(FEWEST_DRAWS, MOST_DRAWS);
    let mut most = dead_ends(&maze);
    for _ in 1..draws {
        if most >= wanted {
            break;
        }
        recipe.seed = recipe.seed.wrapping_add(STRIDE);
        // A tiny maze may leave no room for a wall between its ends with one seed, yet with another.
        if let Ok(next) = recipe.generate() {
            most = most.max(dead_ends(&next));
            maze = next;
        }
    }
    if most >= wanted { Ok(maze) } else { Err(GenerateError::NotFound { draws, wanted, most }) }
}

/// How many distinct cells the maze's own search backs out of.
fn dead_ends(maze: &Maze) -> usize {
    // The recursive mode has the same dead ends, though it may enter them again and again.
    let search = Search { mode: Mode::Stack, ..Search::for_maze(maze) };
    let solution = solve(maze, search);
    solution.visited() - solution.moves().len()
}
