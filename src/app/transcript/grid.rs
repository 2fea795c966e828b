//! A printed grid, whose symbols get their meaning from being laid over the maze.

use std::collections::BTreeMap;

use crate::{
    app::model::Task,
    engine::{Maze, Position},
};

/// The letters that the start and the goal may keep.
pub const END_MARKS: &str = "><SGE";
/// Where a grid has several of these, the first is its floor and the others are marks.
const FLOORS: &str = " ._0-·⬜□░";
/// These are never taken for floor.
const USUAL_MARKS: &str = "*xXOo@";

#[derive(Clone, Debug, Default)]
pub struct PrintedGrid {
    /// The number of each row's line, and its symbols.
    pub rows: Vec<(usize, Vec<char>)>,
    /// What stands on the walls. In a solution matrix it stands on unused floor too.
    walls: Vec<char>,
    pub floor: Option<char>,
    /// The symbols that are neither wall nor floor, each with its count. The ends are left out.
    pub marks: BTreeMap<char, usize>,
    /// How many walls show something else, and how many open cells show a wall.
    pub misfits: [usize; 2],
}

/// How often a symbol stands on a wall, and on an open cell that is no end.
type SymbolCounts = BTreeMap<char, [usize; 2]>;

impl PrintedGrid {
    /// `known_floor` is the floor of a grid that the program printed before.
    pub fn over(task: Task<'_>, rows: Vec<(usize, Vec<char>)>, known_floor: Option<char>) -> Self {
        let maze = task.maze;
        let mut grid = Self { rows, ..Self::default() };
        let mut counts = SymbolCounts::new();
        for (_, cell, symbol) in grid.cells().filter(|&(_, cell, _)| !task.is_end(cell)) {
            counts.entry(symbol).or_default()[usize::from(!maze.is_wall(cell))] += 1;
        }
        grid.walls = walls(&counts);
        for (symbol, [on_walls, on_floor]) in &counts {
            let is_wall = grid.walls.contains(symbol);
            grid.misfits[usize::from(is_wall)] += if is_wall { on_floor } else { on_walls };
        }
        counts.retain(|symbol, _| !grid.walls.contains(symbol));
        grid.floor = known_floor
            .into_iter()
            .chain(FLOORS.chars())
            .find(|symbol| counts.contains_key(symbol))
            .or_else(|| grid.sole_symbol(task, &counts));
        counts.retain(|&symbol, _| Some(symbol) != grid.floor);
        grid.marks = counts.into_iter().map(|(symbol, both)| (symbol, both.iter().sum())).collect();
        grid
    }

    /// One symbol on every open cell is floor, unless the maze is a corridor and it may be the path.
    fn sole_symbol(&self, task: Task<'_>, counts: &SymbolCounts) -> Option<char> {
        let (&symbol, _) = counts.first_key_value().filter(|_| counts.len() == 1)?;
        let forks = |cell| {
            task.maze.is_open(cell)
                && task.neighbours(cell).len() > if task.is_end(cell) { 1 } else { 2 }
        };
        (!USUAL_MARKS.contains(symbol)
            && self.misfits[1] == 0
            && self.cells().any(|(_, cell, _)| forks(cell)))
        .then_some(symbol)
    }

    /// Each cell as its line's number, its position and its symbol.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Position, char)> {
        self.rows.iter().zip(0..).flat_map(|((line, symbols), row)| {
            let cell = move |(&symbol, col)| (*line, Position::new(row, col), symbol);
            symbols.iter().zip(0..).map(cell)
        })
    }

    pub fn first_line(&self) -> Option<usize> {
        self.rows.first().map(|&(line, _)| line)
    }

    pub fn is_wall(&self, symbol: char) -> bool {
        self.walls.contains(&symbol)
    }

    /// Whether it is neither wall nor floor.
    pub fn is_mark(&self, symbol: char) -> bool {
        !self.is_wall(symbol) && Some(symbol) != self.floor
    }

    /// Whether a search has marked it. A lone `S` or `G` in a wrong place is not a mark.
    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(|(&symbol, &count)| count > 1 || !END_MARKS.contains(symbol))
    }

    /// The line of the first row that is too long, too short, extra, or the last of too few.
    pub fn misshapen_line(&self, maze: &Maze) -> Option<usize> {
        let rows = &self.rows;
        rows.iter()
            .find(|(_, symbols)| symbols.len() != maze.cols())
            .or(rows.get(maze.rows()))
            .or(rows.last().filter(|_| rows.len() < maze.rows()))
            .map(|&(line, _)| line)
    }
}

/// The wall symbols: `#` if any wall shows it, or else the commonest symbol on the walls, together
/// with any line-drawing characters that stand only on walls.
fn walls(counts: &SymbolCounts) -> Vec<char> {
    let on_walls = counts.iter().filter(|(_, [on_walls, _])| *on_walls > 0);
    let main = on_walls.clone().max_by_key(|&(&symbol, &[count, _])| (symbol == '#', count));
    let main = match main {
        None => '#',
        // A few walls, all marked over, must not make the mark a wall.
        Some((&symbol, &[_, on_floor])) if on_floor > 0 && USUAL_MARKS.contains(symbol) => '#',
        Some((&symbol, _)) => symbol,
    };
    let is_drawn =
        |symbol: char| "+-|".contains(symbol) || ('\u{2500}'..='\u{259f}').contains(&symbol);
    let others = on_walls.filter(|&(&symbol, &[_, on_floor])| on_floor == 0 && is_drawn(symbol));
    [main].into_iter().chain(others.map(|(&symbol, _)| symbol)).collect()
}
