use std::f64::consts::SQRT_2;

use super::{
    Mode,
    field::{Cell, Field},
};
use crate::engine::maze::{Direction, Maze, Position};

/// What a finished search found.
///
/// ```
/// use mazestep::{Maze, Position, Search, solve};
///
/// let maze: Maze = ">#\n#<".parse()?;
/// let solution = solve(&maze, Search::for_maze(&maze));
/// assert!(solution.path().eq([Position::new(0, 0), Position::new(1, 1)]));
/// assert_eq!(solution.distance(), Some(2f64.sqrt()));
/// # Ok::<(), mazestep::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) field: Field,
    pub(super) moves: Option<Vec<Direction>>,
    pub(super) visited: usize,
}

impl Solution {
    /// Follows the moves that a search with a frontier has left in `field`, back from the goal.
    pub(super) fn traced_back(mut field: Field, visited: usize) -> Self {
        let (mut index, mut moves) = (field.goal_index, Vec::new());
        while let Cell::Reached(direction) = field.get(index) {
            field.set(index, Cell::OnPath);
            moves.push(direction);
            index = field.neighbour(index, direction.opposite());
        }
        moves.reverse();
        let moves = (index == field.index(field.maze.start())).then_some(moves);
        Self { field, moves, visited }
    }

    /// Whether there is a path.
    pub fn is_solved(&self) -> bool {
        self.moves.is_some()
    }

    /// The path's cells, from the start to the goal; none if there is no path.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Position> + '_ {
        let moves = self.moves();
        let mut next = self.field.maze.start();
        (0..moves.len() + usize::from(self.is_solved())).map(move |index| {
            let here = next;
            next = moves.get(index).map_or(here, |&direction| here.step(direction));
            here
        })
    }

    /// The path's length, a diagonal counting the square root of 2.
    pub fn distance(&self) -> Option<f64> {
        let moves = self.moves.as_deref()?;
        let diagonals = moves.iter().filter(|direction| direction.is_diagonal()).count();
        Some((moves.len() - diagonals) as f64 + diagonals as f64 * SQRT_2)
    }

    /// How many distinct cells the search pushed or enqueued.
    pub fn visited(&self) -> usize {
        self.visited
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.field.maze
    }

    pub(crate) fn mode(&self) -> Mode {
        self.field.search.mode
    }

    pub(crate) fn moves(&self) -> &[Direction] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// One row as text, with `#` for a wall and the given letters for the path and dead ends.
    pub(crate) fn row(&self, row: usize, path: u8, dead_end: u8) -> Vec<u8> {
        let letter = |cell: &Cell| match cell {
            Cell::Wall => b'#',
            Cell::OnPath => path,
            Cell::DeadEnd => dead_end,
            _ => b'.',
        };
        self.field.row(row).iter().map(letter).collect()
    }
}
