//! Ways to draw a maze. Each begins with a frame, which has the size, the ends and any outer wall.

use std::collections::HashSet;

use super::{Demands, Size};
use crate::{
    app::model::{Ends, MazeRules, reach::is_on_edge},
    engine::{Corners, Direction, Maze, Order, Position, Style, maze::Dice},
};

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

/// `frame` with more walls.
pub fn redrawn(frame: &Maze, mut is_open: impl FnMut(Position) -> bool) -> Maze {
    let (size, ends) = ([frame.rows(), frame.cols()], [frame.start(), frame.goal()]);
    drawn(size, ends, frame.style(), |cell| frame.is_open(cell) && is_open(cell))
}

pub struct Drawer<'a> {
    pub rules: &'a MazeRules,
    pub demands: Demands,
    pub dice: Dice,
    /// Whether a small maze has more columns than rows.
    pub is_wide: bool,
}

impl Drawer<'_> {
    pub fn frame(&mut self, size: Size) -> Maze {
        let size = self.sides(size);
        let ends = self.rules.fixed_ends(size).unwrap_or_else(|| {
            let start = self.any_end(size);
            let mut goals = std::iter::repeat_with(|| self.any_end(size));
            [start, goals.find(|&goal| goal != start).unwrap_or(start)]
        });
        self.framed(size, ends)
    }

    fn framed(&self, size: [usize; 2], ends: [Position; 2]) -> Maze {
        let [first, last] = self.rules.inner_corners(size);
        let is_inside = |it: Position| {
            (first.row..=last.row).contains(&it.row) && (first.col..=last.col).contains(&it.col)
        };
        drawn(size, ends, self.rules.style(), is_inside)
    }

    fn sides(&mut self, size: Size) -> [usize; 2] {
        let [least, most @ [most_rows, most_cols]] = self.rules.sizes;
        let wall = 2 * usize::from(self.rules.walled);
        let (short, long) = (5 + wall + self.dice.below(3), 8 + wall + self.dice.below(4));
        let wanted = match size {
            Size::Smallest => least,
            Size::Small if self.is_wide => [short, long],
            Size::Small => [long, short],
            Size::Wide => [most_cols * 2 / 3, most_cols],
            Size::Tall => [most_rows, most_rows * 2 / 3],
            Size::Largest => most,
        };
        let [rows, cols] = [0, 1].map(|axis| wanted[axis].clamp(least[axis], most[axis]));
        if self.rules.square { [rows.max(cols); 2] } else { [rows, cols] }
    }

    fn any_end(&mut self, size: [usize; 2]) -> Position {
        let [first, last] = self.rules.inner_corners(size);
        let mut between =
            |low: i32, high: i32| low + self.dice.below((high - low + 1) as usize) as i32;
        let (row, col) = (between(first.row, last.row), between(first.col, last.col));
        let [bottom, right] = size.map(|side| side as i32 - 1);
        let on_edges = [(0, col), (bottom, col), (row, 0), (row, right)];
        let (row, col) = match self.rules.ends {
            Ends::Edges => on_edges[self.dice.below(on_edges.len())],
            _ => (row, col),
        };
        Position::new(row, col)
    }

    /// The frame with these ends, unless the rules do not allow them.
    fn with_ends(&self, frame: &Maze, ends: [Position; 2]) -> Maze {
        let moved = self.framed([frame.rows(), frame.cols()], ends);
        if ends[0] != ends[1] && self.rules.allows(&moved) { moved } else { frame.clone() }
    }

    /// Walls at random, which leaves rooms and loops.
    pub fn rooms(&mut self, frame: &Maze) -> Maze {
        redrawn(frame, |_| self.dice.percent(60))
    }

    /// Winding corridors from the start that never touch each other, and may miss the goal.
    pub fn corridors(&mut self, frame: &Maze) -> Maze {
        let order =
            if self.rules.corners == Corners::Avoid { Order::FOUR } else { self.rules.moves };
        let around = |cell: Position| order.directions().iter().map(move |&way| cell.step(way));
        let mut open = HashSet::from([frame.start()]);
        let mut trail = vec![frame.start()];
        while let Some(&here) = trail.last() {
            let is_untouched = |cell: &Position| {
                frame.is_open(*cell)
                    && !open.contains(cell)
                    && around(*cell).all(|other| other == here || !open.contains(&other))
            };
            let choices: Vec<Position> = around(here).filter(is_untouched).collect();
            match choices.get(self.dice.below(choices.len())) {
                Some(&next) => {
                    open.insert(next);
                    trail.push(next);
                }
                None => _ = trail.pop(),
            }
        }
        redrawn(frame, |cell| open.contains(&cell))
    }

    /// Corridors with a few walls knocked out, which gives loops that are long and few.
    pub fn loops(&mut self, frame: &Maze) -> Maze {
        let corridors = self.corridors(frame);
        let count = 4 + self.dice.below(12);
        let gaps: HashSet<usize> = (0..count).map(|_| self.dice.below(frame.area())).collect();
        redrawn(frame, |cell| corridors.is_open(cell) || gaps.contains(&frame.index(cell)))
    }

    /// One corridor that runs down and up every other column: the longest that fits.
    pub fn snake(&mut self, frame: &Maze) -> Maze {
        let [first, last] = self.rules.inner_corners([frame.rows(), frame.cols()]);
        let turn = |col: i32| if (col - first.col) % 4 < 2 { last.row } else { first.row };
        let frame = self.with_ends(frame, [first, Position::new(turn(last.col), last.col)]);
        redrawn(&frame, |cell| (cell.col - first.col) % 2 == 0 || cell.row == turn(cell.col))
    }

    /// A corridor down and up every third column, with a dead end at every other cell beside it.
    /// No maze without loops has more floor.
    pub fn comb(&mut self, frame: &Maze) -> Maze {
        let [first, last] = self.rules.inner_corners([frame.rows(), frame.cols()]);
        let lane = |cell: Position| (cell.col - first.col) / 3;
        let turn = |cell: Position| if lane(cell) % 2 == 0 { last.row } else { first.row };
        let frame = self.with_ends(frame, [first, Position::new(turn(last), last.col)]);
        redrawn(&frame, |cell| match ((cell.col - first.col) % 3, cell.row.abs_diff(turn(cell))) {
            (0, _) | (_, 0) => true,
            (side, from_turn) => from_turn > 1 && from_turn as i32 % 2 == side % 2,
        })
    }

    /// One corridor round the edge, through all four corners. It starts in the top left one, and a
    /// wall at `barrier` sends it the long way to the goal behind that wall.
    pub fn rim(&self, frame: &Maze, barrier: Direction) -> Maze {
        let [first, _] = self.rules.inner_corners([frame.rows(), frame.cols()]);
        let wall = first.step(barrier);
        let frame = self.with_ends(frame, [first, wall.step(barrier)]);
        let is_on_rim = |cell: Position| {
            is_on_edge(&frame, cell)
                || Direction::ALL.iter().any(|&way| frame.is_wall(cell.step(way)))
        };
        redrawn(&frame, |cell| is_on_rim(cell) && cell != wall)
    }
}
