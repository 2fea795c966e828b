//! Which of a grid's symbols are walls, and where its goal is.

use std::collections::HashSet;

use super::snapshot::Snapshot;
use crate::{
    app::model::Walk,
    engine::{EventKind, Maze, Position, ReadOptions, Style},
};

/// These are walls whatever the program makes of them.
const ALWAYS_WALLS: [&str; 5] = ["#", "█", "wall", "iswall", ""];
/// These are walls if the search never reaches one.
const USUAL_WALLS: [&str; 8] = ["x", "*", "w", "+", "-", "|", "%", "@"];
const NEVER_ENDS: [&str; 6] = ["0", "1", "true", "false", ".", " "];
const STARTS: [&str; 4] = ["s", ">", "a", "start"];
const GOALS: [&str; 11] = ["g", "e", "f", "t", "$", "<", "9", "b", "goal", "exit", "end"];

#[derive(Clone, Debug)]
pub struct Layout {
    pub snapshot: Snapshot,
    /// Ignore its start and goal: a program may start on a wall, or never show its goal.
    pub maze: Maze,
    pub wall_symbols: Vec<String>,
    /// The goal, if a symbol or the user says where it is.
    pub marked_goal: Option<Position>,
    /// The commonest symbol of the floor.
    floor: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("--maze is {given:?}, but the program's grid is {found:?} (rows, columns)")]
    Size { given: (usize, usize), found: (usize, usize) },
    #[error("--wall: the program's grid has no {0:?}")]
    Wall(char),
    #[error("without --maze, only one --wall symbol and ends given as R,C apply to a program")]
    NeedsMaze,
    #[error("{0} is a wall, or off the program's grid")]
    End(Position),
}

impl Layout {
    pub fn new(snapshot: Snapshot, walk: &Walk, start: Position) -> Self {
        let counts = snapshot.counts();
        let (entered, refused) = tally(&snapshot, walk);
        let is_one_of = |symbol: usize, names: &[&str]| {
            names.contains(&snapshot.symbols[symbol].to_lowercase().as_str())
        };
        let symbols = || (0..counts.len()).filter(|&symbol| counts[symbol] > 0);
        let floors =
            symbols().filter(|&symbol| !is_one_of(symbol, &ALWAYS_WALLS) && counts[symbol] > 1);
        let floor = floors
            .max_by_key(|&symbol| (entered[symbol], is_one_of(symbol, &[".", " ", "0"])))
            .unwrap_or(0);
        let is_wall = |&symbol: &usize| match (entered[symbol], refused[symbol]) {
            _ if is_one_of(symbol, &ALWAYS_WALLS) => true,
            _ if symbol == floor || (counts[symbol] == 1 && !is_one_of(symbol, &NEVER_ENDS)) => {
                false
            }
            (0, 0) => {
                is_one_of(symbol, &USUAL_WALLS) || is_one_of(symbol, &["0", "1", "true", "false"])
            }
            (entered, refused) => entered < refused,
        };
        let walls: Vec<usize> = symbols().filter(is_wall).collect();
        let lone = |cell: &Position| {
            snapshot.at(*cell).is_some_and(|symbol| {
                counts[symbol] == 1
                    && !walls.contains(&symbol)
                    && !is_one_of(symbol, &NEVER_ENDS)
                    && !is_one_of(symbol, &STARTS)
            })
        };
        let goals = snapshot.positions().filter(|&cell| cell != start).filter(lone);
        let marked_goal = goals
            .max_by_key(|&cell| snapshot.at(cell).is_some_and(|symbol| is_one_of(symbol, &GOALS)));
        let maze = maze_with(&snapshot, &walls);
        Self {
            wall_symbols: walls.iter().map(|&symbol| snapshot.symbols[symbol].clone()).collect(),
            snapshot,
            maze,
            marked_goal,
            floor,
        }
    }

    /// Lets what the user says stand in for what was guessed.
    pub fn correct(&mut self, maze: Option<&Maze>, options: ReadOptions) -> Result<(), Mismatch> {
        let found = (self.snapshot.rows, self.snapshot.cols);
        if let Some(maze) = maze {
            let given = (maze.rows(), maze.cols());
            if given != found {
                return Err(Mismatch::Size { given, found });
            }
            (self.maze, self.marked_goal, self.wall_symbols) =
                (maze.clone(), Some(maze.goal()), Vec::new());
        } else if options.pick.or(options.cell).is_some()
            || options.roles().count() > options.wall.iter().count()
        {
            return Err(Mismatch::NeedsMaze);
        } else if let Some(wall) = options.wall {
            let symbol = self
                .snapshot
                .symbols
                .get_index_of(&wall.to_string())
                .ok_or(Mismatch::Wall(wall))?;
            (self.maze, self.wall_symbols) =
                (maze_with(&self.snapshot, &[symbol]), vec![wall.into()]);
        }
        self.marked_goal = options.goal.or(self.marked_goal);
        options
            .start
            .into_iter()
            .chain(options.goal)
            .find(|&end| !self.maze.is_open(end))
            .map_or(Ok(()), |end| Err(Mismatch::End(end)))
    }

    /// Whether a cell holds something special, such as a door or a portal.
    pub fn is_special(&self, cell: Position) -> bool {
        self.maze.is_open(cell) && self.snapshot.at(cell) != Some(self.floor)
    }

    /// Whether the grid has so few common symbols that a wall cannot also be a door or the like.
    pub fn is_plain(&self) -> bool {
        self.snapshot.counts().into_iter().filter(|&count| count > 2).count() <= 3
    }
}

/// For each symbol, how many of its cells the search goes on from, and how many it only looks at.
fn tally(snapshot: &Snapshot, walk: &Walk) -> (Vec<usize>, Vec<usize>) {
    let entered: HashSet<Position> =
        walk.visits.iter().filter(|visit| visit.is_expanded).map(|visit| visit.cell).collect();
    let looked = walk.cells_of(EventKind::Try);
    let refused: HashSet<Position> = looked.filter(|cell| !entered.contains(cell)).collect();
    let count = |cells: HashSet<Position>| {
        let mut counts = vec![0; snapshot.symbols.len()];
        cells
            .into_iter()
            .filter_map(|cell| snapshot.at(cell))
            .for_each(|symbol| counts[symbol] += 1);
        counts
    };
    (count(entered), count(refused))
}

fn maze_with(snapshot: &Snapshot, wall_symbols: &[usize]) -> Maze {
    let walls = snapshot
        .positions()
        .map(|cell| snapshot.at(cell).is_some_and(|symbol| wall_symbols.contains(&symbol)));
    Maze::from_parts(snapshot.cols, walls.collect(), [Position::new(0, 0); 2], Style::Letters)
}
