//! Judges the grids.

use super::{FaultKind, OutputFault};
use crate::{
    app::{
        model::{Cells, GridMarks, Part, Task},
        transcript::{END_MARKS, PrintedGrid, Transcript},
    },
    engine::{Position, result_rows, solve},
};

/// More kinds of mark than this are numbers or arrows along one path.
const MOST_KINDS: usize = 6;

/// Finds a printed maze whose walls differ. It needs `#` walls, since zeros prove nothing.
pub fn other_maze(task: Task<'_>, transcript: &Transcript) -> Option<OutputFault> {
    let grid = transcript.before.as_ref().filter(|grid| grid.is_wall('#'))?;
    // Where the form is free, a grid with no `#` at all is some other table.
    if task.exercise.marks() == GridMarks::Free && grid.cells().all(|(.., symbol)| symbol != '#') {
        return None;
    }
    let (line, cell, _) =
        grid.cells().find(|&(_, cell, symbol)| task.maze.is_wall(cell) != grid.is_wall(symbol))?;
    let what = format!("The maze that the program printed differs from this one at {cell}.");
    Some(FaultKind::OtherMaze.at(line, what).yours(cell))
}

/// The sets of cells that the grid may mean as its path: each kind of mark, since another may be
/// for cells that were only tried; all kinds but one; and all of them.
pub fn readings(task: Task<'_>, grid: &PrintedGrid) -> Vec<Cells> {
    let cells = |is_meant: &dyn Fn(char) -> bool| -> Cells {
        let is_on_path = |&(_, cell, symbol): &(usize, Position, char)| {
            if task.is_end(cell) {
                // An end may keep its own letter. The recursive exercise marks both.
                grid.is_mark(symbol) || task.exercise.marks() == GridMarks::Free
            } else {
                grid.is_mark(symbol) && is_meant(symbol)
            }
        };
        grid.cells().filter(is_on_path).map(|(_, cell, _)| cell).collect()
    };
    let (mut readings, kinds) = (Vec::new(), grid.marks.len());
    if (2..=MOST_KINDS).contains(&kinds) {
        readings.extend(grid.marks.keys().map(|&kind| cells(&|symbol| symbol == kind)));
    }
    if (3..=MOST_KINDS).contains(&kinds) {
        readings.extend(grid.marks.keys().map(|&kind| cells(&|symbol| symbol != kind)));
    }
    readings.push(cells(&|_| true));
    readings
}

/// The reading that differs least from `path`.
pub fn marked(task: Task<'_>, grid: &PrintedGrid, path: &[Position]) -> Cells {
    let distance = |cells: &Cells| {
        cells.len() + path.len() - 2 * path.iter().filter(|cell| cells.contains(cell)).count()
    };
    readings(task, grid).into_iter().min_by_key(distance).unwrap_or_default()
}

pub fn against(task: Task<'_>, transcript: &Transcript, path: &[Position]) -> Option<OutputFault> {
    let (rows, cols) = (task.maze.rows(), task.maze.cols());
    let shape = format!("The final grid should have {rows} rows of {cols} cells.");
    let Some(grid) = &transcript.grid else {
        let heading = transcript.grid_heading.filter(|_| task.exercise.marks() != GridMarks::Free);
        return heading.map(|line| FaultKind::Grid.at(line, shape));
    };
    if let Some(line) = grid.misshapen_line(task.maze) {
        return Some(FaultKind::Grid.at(line, shape));
    }
    match task.exercise.marks() {
        GridMarks::PathAndDeadEnds => letter_for_letter(task, grid),
        GridMarks::Path | GridMarks::Free => by_meaning(task, transcript, grid, path),
    }
}

/// The stack exercise fixes every symbol, but for the letters of the ends.
fn letter_for_letter(task: Task<'_>, grid: &PrintedGrid) -> Option<OutputFault> {
    let rows: Vec<String> = result_rows(&solve(task.maze, task.search)).collect();
    let right = rows.iter().flat_map(|row| row.chars());
    grid.cells().zip(right).find_map(|((line, cell, found), due)| {
        let why = match due {
            _ if found.eq_ignore_ascii_case(&due) => return None,
            '>' | '<' if END_MARKS.contains(found.to_ascii_uppercase()) => return None,
            '>' | '<' => "the ends keep their marks",
            '#' => "it is a wall",
            'O' => "it is a dead end",
            'x' => "it is on the path",
            _ => "the search never enters it",
        };
        let found = symbol_name(found, "a stray character");
        let what = format!("The grid has {found} at {cell}, where {due} belongs: {why}.");
        Some(FaultKind::Grid.at(line, what).yours(cell))
    })
}

fn by_meaning(
    task: Task<'_>,
    transcript: &Transcript,
    grid: &PrintedGrid,
    path: &[Position],
) -> Option<OutputFault> {
    let (maze, on_path): (_, Cells) = (task.maze, path.iter().copied().collect());
    let is_free = task.exercise.marks() == GridMarks::Free;
    // Beside a listed path, or with no path to show, marks may be for any cell that was tried.
    let may_mark_more = path.is_empty() || (is_free && transcript.has(Part::Path));
    let marked = marked(task, grid, path);
    grid.cells().find_map(|(line, cell, found)| {
        let truth = match (on_path.contains(&cell), marked.contains(&cell)) {
            _ if maze.is_wall(cell) => (!grid.is_wall(found)).then_some("a wall")?,
            (true, false) if !(may_mark_more && (task.is_end(cell) || grid.is_mark(found))) => {
                "on the path"
            }
            (false, true) if !may_mark_more => "not on the path",
            // In the recursive exercise `O` always says that a cell is on the path.
            (false, _) if !is_free && (found == 'O' && path.is_empty() || found == '#') => {
                "not on the path"
            }
            _ => return None,
        };
        let found = symbol_name(found, "another symbol");
        let what = format!("The grid has {found} at {cell}, but it is {truth}.");
        Some(FaultKind::Grid.at(line, what).yours(cell))
    })
}

/// A name that is safe to print. Any visible symbol outside ASCII is called `foreign`.
fn symbol_name(symbol: char, foreign: &str) -> String {
    match symbol {
        ' ' => "a space".into(),
        _ if symbol.is_ascii_graphic() => symbol.into(),
        _ if symbol.is_control() => "a stray character".into(),
        _ => foreign.into(),
    }
}
