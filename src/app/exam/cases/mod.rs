//! The mazes of an exam. Each is meant to expose one kind of fault, and is drawn again and again
//! until it does, so that every seed gives an equally thorough set.

mod any;
mod demands;
mod draw;
mod stack;
#[cfg(test)]
mod tests;

pub use demands::{is_quick, reachable};
pub use draw::{drawn, redrawn};

use super::ExamError;
use crate::{
    app::model::{Exercise, MazeSupply},
    engine::{Maze, Style, maze::Dice},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub name: String,
    pub maze: Maze,
}

impl Case {
    /// The same maze, with its ends marked as `exercise` marks them.
    pub(super) fn fitted_to(&self, exercise: &Exercise) -> Result<Self, ExamError> {
        let Self { name, maze } = self;
        let (size, ends) = ([maze.rows(), maze.cols()], [maze.start(), maze.goal()]);
        let marked = |style| Ok(drawn(size, ends, style, |cell| maze.is_open(cell)));
        let maze = match &exercise.supply {
            MazeSupply::Corners if (size, ends) == (stack::SIZE, stack::ENDS) => {
                marked(Style::Corner)
            }
            MazeSupply::Corners => Err(
                "the stack exercise's mazes are 10 x 10, from (0, 9) to (9, 0); make one with: \
                 mazestep generate 10x10 --style corner",
            ),
            MazeSupply::Held(held) if held.contains(maze) => Ok(maze.clone()),
            MazeSupply::Held(_) => Err("the recursive exercise has only its own mazes, 1 to 4"),
            MazeSupply::Anywhere if ends[0] != ends[1] => marked(Style::Letters),
            MazeSupply::Anywhere => Err("its start is its goal, which S and G cannot show"),
        };
        let maze = maze.map_err(|reason| ExamError::Prevented(format!("{name}: {reason}")))?;
        Ok(Self { name: name.clone(), maze })
    }
}

pub fn seeded(exercise: &Exercise, seed: u64) -> Vec<Case> {
    let dice = &mut Dice::new(seed);
    let named = match &exercise.supply {
        MazeSupply::Corners => stack::mazes(dice),
        MazeSupply::Anywhere => any::mazes(dice),
        MazeSupply::Held(held) => {
            (1..).zip(held).map(|(number, maze)| (format!("maze-{number}"), maze.clone())).collect()
        }
    };
    named.into_iter().map(|(name, maze)| Case { name, maze }).collect()
}
