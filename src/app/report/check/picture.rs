//! The maze at one moment, in plain text.

use crate::{
    app::{
        view::scene::Scene,
        words::{digits, in_ascii},
    },
    engine::Position,
};

/// The picture shows this many rows and columns on each side of the cell in question.
const REACH: i32 = 11;

/// The grid around `focus`, as the screen would show it.
pub fn picture(scene: &Scene<'_>, focus: Position) -> String {
    let span = |middle: i32, size: usize, shown: fn(Position) -> i32| {
        // One more row or column, if a cell just off the grid is singled out.
        let (first, last) = scene
            .singled_out()
            .map(shown)
            .filter(|at| (-1..=size as i32).contains(at))
            .fold((0, size as i32 - 1), |(first, last), at| (first.min(at), last.max(at)));
        let from = (middle - REACH).min(last - 2 * REACH).max(first);
        from..=last.min(from + 2 * REACH)
    };
    let rows = span(focus.row, scene.maze.rows(), |cell| cell.row);
    let cols = span(focus.col, scene.maze.cols(), |cell| cell.col);
    let margin = digits(scene.maze.rows()) + 2;
    let numbers: Vec<String> = cols.clone().map(|col| format!("{:>2} ", col % 100)).collect();
    let mut lines = vec![format!("{:margin$} {}", "", numbers.concat())];
    for row in rows {
        let cells: String =
            cols.clone().flat_map(|col| scene.look(Position::new(row, col)).letters()).collect();
        lines.push(format!("{row:>margin$} {cells}"));
    }
    let legend: Vec<String> = scene
        .legend()
        .iter()
        .map(|item| format!("{} {}", String::from_iter(item.look.letters()).trim(), item.brief))
        .collect();
    lines.push(format!("{:margin$} {}", "", legend.join("   ")));
    lines.iter().flat_map(|line| line.trim_end().chars().map(in_ascii).chain(['\n'])).collect()
}
