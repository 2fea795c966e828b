//! The maze in the exercise's symbols, with a path drawn in.

use itertools::Itertools;

use super::{At, Lines};
use crate::{
    app::{model::Task, transcript::PrintedGrid},
    engine::Position,
};

/// The last grid that has a mark, or else the last of all.
pub fn find(task: Task<'_>, lines: &Lines<'_>) -> Option<PrintedGrid> {
    let mark = task.exercise.answer.mark?;
    let grids = lines.windows(task.maze.rows()).filter_map(|lines| {
        let row = |(row, at): (i32, &At<&str>)| Some((at.line, row_in(task, row, at.value)?));
        (0..).zip(lines).map(row).collect::<Option<Vec<_>>>()
    });
    let rows = grids.max_by_key(|rows| rows.iter().any(|(_, symbols)| symbols.contains(&mark)))?;
    Some(PrintedGrid::over(task, rows, task.exercise.maze.floor.chars().next()))
}

/// The symbols of a line that has this row's walls. They may be spaced or listed, and may follow a
/// prompt or the row's number.
fn row_in(task: Task<'_>, row: i32, line: &str) -> Option<Vec<char>> {
    let (maze, rules, mark) = (task.maze, &task.exercise.maze, task.exercise.answer.mark?);
    let symbols = [&rules.wall, &rules.floor, &rules.start, &rules.goal];
    let is_symbol = |it: char| it == mark || symbols.iter().any(|symbol| symbol.contains(it));
    let is_filler = |it: char| " \t,[]'|".contains(it) || rules.separator.contains(it);
    let unspaced: Vec<char> = line.chars().filter(|&it| is_symbol(it) || !is_filler(it)).collect();

    // If the floor is a space, only its place tells it from a gap, and a line may end without it.
    let spread = |width: usize| -> Vec<char> {
        line.chars().chain(std::iter::repeat(' ')).step_by(width).take(maze.cols()).collect()
    };
    let widths = [1, 2].into_iter().filter(|width| {
        rules.floor == " " && line.trim_end().chars().count() <= width * maze.cols()
    });
    let ending =
        unspaced.len().checked_sub(maze.cols()).map(|skipped| unspaced[skipped..].to_vec());
    let has_its_walls = |symbols: &Vec<char>| {
        symbols.iter().zip(0..).all(|(&symbol, col)| {
            symbol == mark || rules.wall.contains(symbol) == maze.is_wall(Position::new(row, col))
        })
    };
    // Prose has no walls either, so a row may hold only one kind of other mark.
    let is_no_prose =
        |symbols: &Vec<char>| symbols.iter().filter(|&&it| !is_symbol(it)).all_equal();
    widths.map(spread).chain(ending).find(|it| has_its_walls(it) && is_no_prose(it))
}
