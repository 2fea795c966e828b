//! The generated mazes. Each is meant to expose one kind of fault, and is drawn again and again
//! until it does, so that every seed gives an equally thorough set.

mod demands;
mod draw;
mod for_answers;
mod for_tries;
#[cfg(test)]
mod tests;

pub use demands::Demands;
use draw::Drawer;
pub use draw::{drawn, redrawn};
use itertools::Itertools;

use crate::{
    app::model::{Case, Exercise, Part},
    engine::{Maze, maze::Dice},
};

/// A recipe is given up after it has drawn this many cells: the exercise's rules do not allow it.
const EFFORT: usize = 1_000_000;
const LEAST_DRAWS: usize = 10;

/// Draws a maze within a frame.
type Drawing<'a> = dyn Fn(&mut Drawer<'_>, &Maze) -> Maze + 'a;

/// One kind of maze. Its name begins with `no-path` if it has none.
struct Recipe<'a> {
    name: String,
    size: Size,
    draw: Box<Drawing<'a>>,
    demand: Box<dyn Fn(&Maze) -> bool + 'a>,
}

#[derive(Clone, Copy, Debug)]
enum Size {
    Smallest,
    /// Small enough to debug by hand.
    Small,
    Wide,
    Tall,
    Largest,
}

impl<'a> Recipe<'a> {
    fn new(
        name: impl Into<String>,
        size: Size,
        draw: impl Fn(&mut Drawer<'_>, &Maze) -> Maze + 'a,
        demand: impl Fn(&Maze) -> bool + 'a,
    ) -> Self {
        let name = name.into().replace(' ', "-");
        Self { name, size, draw: Box::new(draw), demand: Box::new(demand) }
    }

    fn has_path(&self) -> bool {
        !self.name.starts_with("no-path")
    }

    fn make(&self, drawer: &mut Drawer<'_>, is_fair: impl Fn(&Maze) -> bool) -> Option<Maze> {
        let (mut cells, mut draws) = (0, 0);
        while cells < EFFORT || draws < LEAST_DRAWS {
            let frame = drawer.frame(self.size);
            let maze = (self.draw)(drawer, &frame);
            if drawer.demands.has_path(&maze) == self.has_path()
                && (self.demand)(&maze)
                && is_fair(&maze)
            {
                return Some(maze);
            }
            (cells, draws) = (cells + maze.area(), draws + 1);
        }
        None
    }
}

/// The recipes are taken in turn, the most telling first, until there are enough mazes.
pub fn generated(exercise: &Exercise, seed: u64) -> Vec<Case> {
    let (rules, demands) = (&exercise.maze, Demands::of(exercise));
    let judges_tries = exercise.answer.parts.contains(&Part::Tries);
    let mut recipes =
        if judges_tries { for_tries::recipes(demands) } else { for_answers::recipes(exercise) };
    recipes.retain(|recipe| recipe.has_path() || !rules.solvable);
    // The stack exercise keeps its dead ends. In any other, a right program may forget them.
    let is_fair =
        |maze: &Maze| rules.allows(maze) && (exercise.is_exact() || demands.is_quick(maze));
    let mut drawer = Drawer { rules, demands, dice: Dice::new(seed), is_wide: true };
    let mut cases = Vec::new();
    while cases.len() < rules.generated && !recipes.is_empty() {
        recipes.retain(|recipe| {
            let maze = (cases.len() < rules.generated).then(|| recipe.make(&mut drawer, is_fair));
            // Wide and tall mazes take turns, to catch rows taken for columns either way.
            drawer.is_wide ^= true;
            maze.flatten().map(|maze| cases.push(Case::new(&recipe.name, maze))).is_some()
        });
    }
    let mut uses = cases.iter().map(|case| case.name.clone()).counts();
    for case in cases.iter_mut().rev() {
        let number = uses.entry(case.name.clone()).or_default();
        case.name.extend((*number > 1).then(|| format!("-{number}")));
        *number -= 1;
    }
    cases
}
