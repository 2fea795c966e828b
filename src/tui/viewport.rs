//! Which part of a maze a pane shows, how large, and where on the screen.

use mazestep::{Maze, Position};
use ratatui::layout::{Position as Spot, Rect, Size};

use crate::numbers::digits;

const TALLEST_CELL: u16 = 6;

/// Cells of this size, from the largest to the smallest. A character is twice as tall as it is wide.
fn cell_sizes() -> impl Iterator<Item = Size> {
    (1..=TALLEST_CELL)
        .rev()
        .map(|height| Size::new(2 * height + 1, height))
        .chain([Size::new(2, 1)])
}

/// A maze laid out in a pane.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The characters that the visible cells cover. The labels lie above and to the left.
    pub area: Rect,
    pub cell: Size,
    /// The top left visible cell.
    pub origin: Position,
    /// How many rows and columns are visible.
    pub rows: usize,
    pub cols: usize,
}

impl Geometry {
    /// The largest cells that show the whole maze in `pane`, or else the smallest, around `focus`.
    pub fn new(maze: &Maze, pane: Rect, focus: Position) -> Self {
        let at = |cell: Size| Self::with_cells(maze, pane, cell, focus);
        cell_sizes().map(at).find(|fit| fit.shows_all(maze)).unwrap_or_else(|| at(Size::new(2, 1)))
    }

    fn with_cells(maze: &Maze, pane: Rect, cell: Size, focus: Position) -> Self {
        let margin = Size::new(digits(maze.rows() - 1) as u16 + 1, 1);
        let room = Size::new(
            pane.width.saturating_sub(margin.width),
            pane.height.saturating_sub(margin.height),
        );
        let rows = maze.rows().min(usize::from(room.height / cell.height));
        let cols = maze.cols().min(usize::from(room.width / cell.width));
        let (width, height) = (cols as u16 * cell.width, rows as u16 * cell.height);
        let area = Rect::new(
            pane.x + margin.width + (room.width - width) / 2,
            pane.y + margin.height + (room.height - height) / 2,
            width,
            height,
        );
        let origin = Position::new(
            first_shown(focus.row, rows, maze.rows()),
            first_shown(focus.col, cols, maze.cols()),
        );
        Self { area, cell, origin, rows, cols }
    }

    pub fn shows_all(&self, maze: &Maze) -> bool {
        (self.rows, self.cols) == (maze.rows(), maze.cols())
    }

    /// The visible cell under a character of the screen.
    pub fn cell_at(&self, spot: Spot) -> Option<Position> {
        self.area.contains(spot).then(|| {
            let (down, right) = (
                (spot.y - self.area.y) / self.cell.height,
                (spot.x - self.area.x) / self.cell.width,
            );
            Position::new(self.origin.row + i32::from(down), self.origin.col + i32::from(right))
        })
    }

    /// The characters of a visible cell, or of one just outside the visible ones.
    pub fn cell_area(&self, position: Position) -> Option<Rect> {
        let place = |from: u16, cells: i32, size: u16| {
            u16::try_from(i64::from(from) + i64::from(cells) * i64::from(size)).ok()
        };
        Some(Rect::new(
            place(self.area.x, position.col - self.origin.col, self.cell.width)?,
            place(self.area.y, position.row - self.origin.row, self.cell.height)?,
            self.cell.width,
            self.cell.height,
        ))
    }
}

/// The first of the `shown` rows or columns, out of `all`, that keep `focus` in the middle third.
///
/// The view moves a third at a time, which is easier to follow than a grid that slides at every
/// step, and depends on `focus` alone, so a step looks the same however it was reached.
fn first_shown(focus: i32, shown: usize, all: usize) -> i32 {
    let third = (shown as i32 / 3).max(1);
    (focus.div_euclid(third) * third - (shown as i32 - third) / 2).clamp(0, (all - shown) as i32)
}

/// The cell of `maze` that is closest to `position`.
pub fn nearest(maze: &Maze, position: Position) -> Position {
    Position::new(
        position.row.clamp(0, maze.rows() as i32 - 1),
        position.col.clamp(0, maze.cols() as i32 - 1),
    )
}
