//! Which of a grid's symbols are walls, and where its goal is.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{
    Partitions,
    cell_access::distance,
    snapshot::Snapshot,
    symbols::{Clues, SymbolUse},
};
use crate::{
    app::model::{Cells, Walk},
    engine::{Maze, Order, Position, ReadOptions, Style},
};

/// In a shorter walk than this, a few jumps may be one fault, and not how the puzzle is played.
const FEWEST_TELLING: usize = 8;

#[derive(Clone, Debug)]
pub struct Layout {
    pub snapshot: Snapshot,
    /// Ignore its start and goal: a program may start on a wall, or never show its goal.
    pub maze: Maze,
    pub wall_symbols: Vec<String>,
    /// The goal, if a symbol, the program's own test or the user says where it is.
    pub marked_goal: Option<Position>,
    /// Whether that goal is only the nearest of several ways out.
    pub has_other_exits: bool,
    /// Whether the run bears this reading out. If not, the grid is only a board of values.
    pub is_confirmed: bool,
    /// Whether all that is no wall is one kind of floor, with no doors, portals or costs.
    pub is_plain: bool,
    /// The walls, if they stand between cells. The rest then describes the rooms.
    pub partitions: Option<Partitions>,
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
        Self::read(snapshot, walk, start, &Clues::default())
    }

    pub fn read(snapshot: Snapshot, walk: &Walk, start: Position, clues: &Clues) -> Self {
        let symbols = SymbolUse::new(&snapshot, walk, start, clues);
        let marked_goal = symbols.goal();
        let floor = symbols.floor(marked_goal);
        let (walls, others): (Vec<usize>, Vec<usize>) = symbols
            .present()
            .filter(|&symbol| symbol != floor && !symbols.is_end(symbol, marked_goal))
            .partition(|&symbol| symbols.is_wall(symbol));
        let maze = maze_with(&snapshot, &walls);
        let exits: Vec<Position> = match marked_goal.and_then(|it| snapshot.at(it)) {
            Some(symbol) if symbol != floor => {
                snapshot.positions().filter(|&it| snapshot.at(it) == Some(symbol)).collect()
            }
            Some(_) => Vec::new(),
            None => clues.exits.iter().copied().filter(|&it| maze.is_open(it)).collect(),
        };
        let has_other_exits = exits.len() > 1 && marked_goal.is_none_or(|it| maze.is_open(it));
        let marked_goal = nearest(&maze, walk.order(false), start, &exits)
            .filter(|_| has_other_exits || marked_goal.is_none())
            .or(marked_goal);
        // Only a look shows which of two numbers is the wall.
        let is_guess = clues.reads_no_cell
            && walk.visits.len() <= 1
            && marked_goal.is_none()
            && walls.iter().any(|&it| snapshot.symbols[it].parse::<i32>().is_ok());
        let is_confirmed = !is_guess
            && (!walls.is_empty() || others.is_empty())
            && !moves_by_jumps(walk)
            && !clues.only_compares_cells;
        Self {
            wall_symbols: walls.iter().map(|&symbol| snapshot.symbols[symbol].clone()).collect(),
            is_plain: others
                .iter()
                .all(|&it| marked_goal.and_then(|goal| snapshot.at(goal)) == Some(it)),
            has_other_exits,
            marked_goal: marked_goal.filter(|_| is_confirmed),
            maze: if is_confirmed { maze } else { maze_with(&snapshot, &[]) },
            is_confirmed,
            partitions: None,
            snapshot,
        }
    }

    /// Whether its grid is `maze`, cell for cell, with no symbol for both a wall and floor.
    pub fn shows(&self, maze: &Maze) -> bool {
        let snapshot = &self.snapshot;
        let uses = snapshot.positions().map(|cell| (snapshot.at(cell), maze.is_wall(cell)));
        (snapshot.rows, snapshot.cols) == (maze.rows(), maze.cols())
            && uses.unique().map(|(symbol, _)| symbol).all_unique()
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
        let is_told = maze.is_some() || options.wall.is_some();
        (self.is_confirmed, self.is_plain) =
            (self.is_confirmed || is_told, self.is_plain || is_told);
        self.has_other_exits &= maze.is_none() && options.goal.is_none();
        self.marked_goal = options.goal.or(self.marked_goal);
        options
            .start
            .into_iter()
            .chain(options.goal)
            .find(|&end| !self.maze.is_open(end))
            .map_or(Ok(()), |end| Err(Mismatch::End(end)))
    }
}

/// Whether jumps are how the puzzle is played. One kind of jump among plain moves is a slip.
fn moves_by_jumps(walk: &Walk) -> bool {
    let moves = walk.visits.iter().filter_map(|it| Some((it.from?, it.cell)));
    let jumps = moves.filter(|&(from, to)| distance(from, to) > 1);
    let mut offsets = jumps
        .clone()
        .map(|(from, to)| (to.row.wrapping_sub(from.row), to.col.wrapping_sub(from.col)));
    let is_slip = offsets.all_equal() && walk.directions().len() > 2;
    2 * jumps.count() >= walk.visits.len().max(FEWEST_TELLING) && !is_slip
}

/// The exit that is the fewest moves away, or else any.
fn nearest(maze: &Maze, order: Order, start: Position, exits: &[Position]) -> Option<Position> {
    let (any, exits) = (*exits.first()?, exits.iter().copied().collect::<Cells>());
    let (mut reached, mut waiting) = (Cells::from([start]), VecDeque::from([start]));
    while let Some(cell) = waiting.pop_front() {
        if exits.contains(&cell) {
            return Some(cell);
        }
        let neighbours = order.directions().iter().map(|&way| cell.step(way));
        waiting.extend(neighbours.filter(|&it| maze.is_open(it) && reached.insert(it)));
    }
    Some(any)
}

fn maze_with(snapshot: &Snapshot, wall_symbols: &[usize]) -> Maze {
    let walls = snapshot
        .positions()
        .map(|cell| snapshot.at(cell).is_some_and(|symbol| wall_symbols.contains(&symbol)));
    Maze::from_parts(snapshot.cols, walls.collect(), [Position::new(0, 0); 2], Style::Letters)
}
