//! The two mazes that everything is measured on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mazestep::{Algorithm, Direction, Maze, Recipe, Search, Solver};

use super::bare::Grid;
use crate::Result;

const SIDE: usize = 2001;
const SEED: u64 = 1;

pub struct Sample {
    pub name: &'static str,
    pub maze: Maze,
    /// The same maze, for the contenders.
    pub grid: Grid,
    pub file: PathBuf,
}

impl Sample {
    fn new(name: &'static str, maze: Maze, folder: &Path) -> Result<Self> {
        let (text, file) = (maze.to_text(), folder.join(name));
        fs::write(&file, &text)?;
        Ok(Self { name, maze, grid: Grid::parse(text.into()), file })
    }
}

/// A quarter walls, with the goal walled in, so that a search must visit all that it can reach.
pub fn field(folder: &Path) -> Result<Sample> {
    let mut recipe = Recipe::new(SIDE, SIDE, SEED);
    (recipe.algorithm, recipe.density) = (Algorithm::Scatter, 25);
    let mut maze = recipe.generate()?;
    for direction in Direction::ALL {
        maze.set_wall(maze.goal().step(direction), true)?;
    }
    Sample::new("field", maze, folder)
}

/// Long corridors, with one way between any two cells. How soon a search stumbles on the goal is
/// luck, so this is the one of nine mazes with the median number of steps.
pub fn perfect(folder: &Path) -> Result<Sample> {
    let mut mazes = (SEED..)
        .take(9)
        .map(|seed| Recipe::new(SIDE, SIDE, seed).generate())
        .collect::<std::result::Result<Vec<Maze>, _>>()?;
    mazes.sort_by_cached_key(|maze| Solver::new(maze, Search::for_maze(maze)).count());
    Sample::new("perfect", mazes.swap_remove(4), folder)
}
