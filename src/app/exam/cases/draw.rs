//! Ways to draw a maze.

use std::collections::HashSet;

use crate::engine::{Maze, Position, Search, Style, maze::Dice};

/// A maze of `[rows, cols]` from `[start, goal]`, which are open whatever `is_open` says.
pub fn drawn(
    [rows, cols]: [usize; 2],
    ends: [Position; 2],
    style: Style,
    mut is_open: impl FnMut(Position) -> bool,
) -> Maze {
    let cells = (0..rows * cols).map(|index| Position::of_index(index, cols));
    let walls = cells.map(|cell| !is_open(cell) && !ends.contains(&cell)).collect();
    Maze::from_parts(cols, walls, ends, style)
}

/// `frame` with other walls.
pub fn redrawn(frame: &Maze, is_open: impl FnMut(Position) -> bool) -> Maze {
    drawn([frame.rows(), frame.cols()], [frame.start(), frame.goal()], frame.style(), is_open)
}

/// Walls at random, which leaves rooms and loops.
pub fn scattered(frame: &Maze, percent_open: u8, dice: &mut Dice) -> Maze {
    redrawn(frame, |_| dice.percent(percent_open))
}

/// Winding corridors from the start that never touch each other, and may miss the goal.
pub fn corridors(frame: &Maze, dice: &mut Dice) -> Maze {
    let order = Search::for_maze(frame).order;
    let around = |cell: Position| order.directions().iter().map(move |&way| cell.step(way));
    let mut open = HashSet::from([frame.start()]);
    let mut trail = vec![frame.start()];
    while let Some(&here) = trail.last() {
        let is_untouched = |cell: &Position| {
            frame.contains(*cell)
                && !open.contains(cell)
                && around(*cell).all(|other| other == here || !open.contains(&other))
        };
        let choices: Vec<Position> = around(here).filter(is_untouched).collect();
        match choices.get(dice.below(choices.len())) {
            Some(&next) => {
                open.insert(next);
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    redrawn(frame, |cell| open.contains(&cell))
}

/// Draws until a maze meets the demand.
pub fn until(mut draw: impl FnMut() -> Maze, demand: impl Fn(&Maze) -> bool) -> Maze {
    loop {
        let maze = draw();
        if demand(&maze) {
            return maze;
        }
    }
}
