//! Finds the grids in a block of lines that could each be a row.

use itertools::Itertools;

use super::{
    At, PrintedGrid,
    layout::{RowLayout, packed},
    line::Said,
};
use crate::{
    app::model::{GridMarks, Part, Task},
    engine::{Maze, Position},
};

/// Up to this many lines above a grid may be a rule, a border or the numbers of its columns.
const MOST_STRAYS: usize = 4;

#[derive(Debug)]
pub struct Block<'a> {
    task: Task<'a>,
    lines: Vec<At<String>>,
    /// The floor of the last unmarked grid.
    floor: Option<char>,
}

impl<'a> Block<'a> {
    pub fn new(task: Task<'a>) -> Self {
        Self { task, lines: Vec::new(), floor: None }
    }

    pub fn add(&mut self, line: usize, text: &str) -> Vec<At<Said>> {
        let (maze, count) = (self.task.maze, self.lines.len());
        if text.trim().is_empty() {
            let is_open = |col| maze.is_open(Position::new(count as i32, col));
            let is_open_row = text.len() >= maze.cols() && (0..maze.cols() as i32).all(is_open);
            // Rows may be double spaced, so a gap ends only a grid that is whole.
            if !is_open_row {
                return if count >= maze.rows() { self.end() } else { Vec::new() };
            }
        }
        self.lines.push(At { line, value: text.into() });
        if count < 2 * maze.rows() + MOST_STRAYS {
            return Vec::new();
        }
        self.take_grid().map_or_else(|| self.end(), |grid| vec![grid])
    }

    /// The grids among the lines so far.
    pub fn end(&mut self) -> Vec<At<Said>> {
        let (maze, exercise) = (self.task.maze, self.task.exercise);
        let rows = self.lines.iter().map(|at| (at.line, packed(&at.value)));
        let usual: Vec<_> = rows.filter(|(_, symbols)| is_usual_row(symbols, maze)).collect();
        let is_most_of_a_grid = |count: usize| 2 * count > maze.rows();
        // The exercises fix the grid, so there a row too many or too few is a fault to be shown.
        let is_fixed = exercise.marks() != GridMarks::Free && is_most_of_a_grid(usual.len());
        let has_odd_rows = usual.len() % maze.rows() != 0 && usual.len() > maze.rows();

        let mut said = Vec::new();
        if !(is_fixed && has_odd_rows) {
            said.extend(std::iter::from_fn(|| self.take_grid()));
        }
        if said.is_empty() && is_fixed {
            let (line, grid) = (usual[0].0, PrintedGrid::over(self.task, usual, self.floor));
            said.push(At { line, value: Said::Grid(grid) });
        } else {
            let mut wide = self.lines.iter().filter(|at| 2 * at.value.len() > maze.cols());
            let count = wide.clone().count();
            let unread = wide.next().filter(|_| count > 1 && is_most_of_a_grid(count));
            said.extend(unread.map(|at| At { line: at.line, value: Said::Unread(Part::Grid) }));
        }
        self.lines.clear();
        said
    }

    /// Removes the first grid from the lines, choosing the reading that fits the maze best.
    fn take_grid(&mut self) -> Option<At<Said>> {
        let (task, rows) = (self.task, self.task.maze.rows());
        let windows = self.lines.windows(rows).take(MOST_STRAYS + 1).enumerate();
        let readings = RowLayout::ALL.into_iter().flat_map(|layout| {
            windows.clone().filter_map(move |(skipped, lines)| {
                let cut = |(row, at): (usize, &At<String>)| {
                    Some((at.line, layout.cut(&at.value, task.maze, row)?))
                };
                Some((skipped, lines.iter().enumerate().map(cut).collect::<Option<Vec<_>>>()?))
            })
        });
        let (skipped, grid) = readings
            .map(|(skipped, symbols)| (skipped, PrintedGrid::over(task, symbols, self.floor)))
            .filter(|(_, grid)| fits(grid, task.maze))
            .take_while_inclusive(|(_, grid)| grid.misfits != [0, 0])
            .min_by_key(|(_, grid)| grid.misfits)?;
        self.lines.drain(..skipped + rows);
        if !grid.has_marks() {
            self.floor = grid.floor;
        }
        Some(At { line: grid.first_line()?, value: Said::Grid(grid) })
    }
}

/// A path may cross some walls, but if a quarter of them are gone this is some other table.
fn fits(grid: &PrintedGrid, maze: &Maze) -> bool {
    let walls = grid.cells().filter(|&(_, cell, _)| maze.is_wall(cell)).count();
    let is_usual = grid.rows.iter().all(|(_, symbols)| is_usual_row(symbols, maze));
    // With one row, any short line would fit.
    let has_proof = maze.rows() > 1 || grid.cells().all(|(.., symbol)| !":!?".contains(symbol));
    is_usual || (4 * grid.misfits[0] <= walls && has_proof)
}

/// Whether this is a row in the exercises' symbols. A row with a stray character or the wrong
/// length still counts, so that it can be reported as wrong.
fn is_usual_row(symbols: &[char], maze: &Maze) -> bool {
    let (length, cols) = (symbols.len(), maze.cols());
    let usual = symbols.iter().filter(|&&symbol| "#.xXoO><SG".contains(symbol)).count();
    if length == cols {
        2 * usual >= length
    } else {
        usual == length && length > 3 && 2 * length > cols && length < 2 * cols
    }
}
