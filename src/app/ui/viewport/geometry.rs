use ratatui::layout::{Position as Spot, Rect, Size};

use super::zoom::Zoom;
use crate::{
    app::words::digits,
    engine::{Maze, Position},
};

/// A maze laid out in a pane.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub pane: Rect,
    pub zoom: Zoom,
    /// The characters that the visible cells cover. Any labels lie above and to the left.
    pub area: Rect,
    /// Whether there is a character all round them for the grid's edge.
    pub has_edge: bool,
    /// The top left visible cell.
    pub origin: Position,
    /// How many rows and columns are visible. The last dots may reach past the maze.
    pub rows: usize,
    pub cols: usize,
}

impl Geometry {
    /// Lays out the part around `centre`, or without one a part that keeps `focus` in view.
    pub(super) fn new(
        maze: &Maze,
        pane: Rect,
        zoom: Zoom,
        has_edge: bool,
        focus: Position,
        centre: Option<Position>,
    ) -> Self {
        let edge = u16::from(has_edge);
        // A unit is a lettered cell or a dot. Heights are in half characters.
        let labels = Size::new(digits(maze.rows() - 1) as u16 + edge, 1);
        let (unit, side, margin) = match zoom {
            Zoom::Cells(cell) => (Size::new(cell.width, 2 * cell.height), 1, labels),
            Zoom::Dots(side) => (Size::new(1, 1), side, Size::new(edge, edge)),
        };
        let room = Size::new(
            pane.width.saturating_sub(margin.width + edge),
            pane.height.saturating_sub(margin.height + edge),
        );
        let span = |cells: usize, fit: usize, focus: i32, centre: Option<i32>| {
            let all = cells.div_ceil(side);
            let shown = all.min(fit);
            let first = centre.map_or_else(
                || following(focus / side as i32, shown),
                |centre| centre / side as i32 - shown as i32 / 2,
            );
            (first.clamp(0, (all - shown) as i32) * side as i32, shown)
        };
        let half_rows = 2 * usize::from(room.height.saturating_sub(zoom.half_rows_above()));
        let (fit_down, fit_across) =
            (half_rows / usize::from(unit.height), room.width / unit.width);
        let (top, down) = span(maze.rows(), fit_down, focus.row, centre.map(|it| it.row));
        let (left, across) =
            span(maze.cols(), fit_across.into(), focus.col, centre.map(|it| it.col));
        let width = across as u16 * unit.width;
        let height = (down * usize::from(unit.height)).div_ceil(2) as u16 + zoom.half_rows_above();
        let height = height.min(room.height);
        let x = pane.x + margin.width + (room.width - width) / 2;
        let y = pane.y + margin.height + (room.height - height) / 2;
        let (area, origin) = (Rect::new(x, y, width, height), Position::new(top, left));
        Self { pane, zoom, area, has_edge, origin, rows: down * side, cols: across * side }
    }

    pub fn shows_all(&self, maze: &Maze) -> bool {
        self.rows >= maze.rows() && self.cols >= maze.cols()
    }

    /// Whether a cell is visible. A cell off the grid is visible if its neighbour on the grid is.
    pub fn shows(&self, maze: &Maze, cell: Position) -> bool {
        let Position { row, col } = nearest(maze, cell);
        ((row - self.origin.row) as usize) < self.rows
            && ((col - self.origin.col) as usize) < self.cols
    }

    /// The visible cells, and `rim` more on each side.
    pub fn cells(&self, rim: i32) -> impl Iterator<Item = Position> + use<> {
        let span = |first: i32, shown: usize| first - rim..first + shown as i32 + rim;
        let cols = span(self.origin.col, self.cols);
        span(self.origin.row, self.rows)
            .flat_map(move |row| cols.clone().map(move |col| Position::new(row, col)))
    }

    /// The column and row of a lettered cell's middle, from the top left of `area`.
    pub fn middle(&self, cell: Position) -> (i32, i32) {
        let (width, height) = self.cell_size();
        let (down, right) = (cell.row - self.origin.row, cell.col - self.origin.col);
        (right * width + (width - 1) / 2, down * height + height / 2)
    }

    /// The width and height of a lettered cell, in characters.
    pub fn cell_size(&self) -> (i32, i32) {
        let Zoom::Cells(cell) = self.zoom else { return (1, 1) };
        (cell.width.into(), cell.height.into())
    }

    /// The character at this distance from the top left of `area`. One beyond the grid's edge
    /// comes to lie on it.
    pub fn spot(&self, (x, y): (i32, i32)) -> Spot {
        let place = |from: u16, offset: i32, size: u16| {
            (i32::from(from) + offset.clamp(-1, size.into())).max(0) as u16
        };
        Spot::new(place(self.area.x, x, self.area.width), place(self.area.y, y, self.area.height))
    }

    /// The side of the square of cells that is drawn as one.
    pub fn side(&self) -> usize {
        match self.zoom {
            Zoom::Cells(_) => 1,
            Zoom::Dots(side) => side,
        }
    }

    /// The visible cell under a character of the screen.
    pub fn cell_at(&self, spot: Spot) -> Option<Position> {
        self.area.contains(spot).then(|| {
            let (y, x) = (i32::from(spot.y - self.area.y), i32::from(spot.x - self.area.x));
            let (width, height) = self.cell_size();
            let (down, right) = match self.zoom {
                Zoom::Cells(_) => ((y / height).min(self.rows as i32 - 1), x / width),
                Zoom::Dots(side) => (2 * y * side as i32, x * side as i32),
            };
            Position::new(self.origin.row + down, self.origin.col + right)
        })
    }
}

/// The first of `shown` rows or columns that keep `focus` in the middle third.
///
/// The view moves a third at a time, which is easier to follow than a grid that slides at every
/// step, and depends on `focus` alone, so a step looks the same however it was reached.
fn following(focus: i32, shown: usize) -> i32 {
    let third = (shown as i32 / 3).max(1);
    focus.div_euclid(third) * third - (shown as i32 - third) / 2
}

/// The cell of `maze` that is closest to `position`.
pub fn nearest(maze: &Maze, position: Position) -> Position {
    Position::new(
        position.row.clamp(0, maze.rows() as i32 - 1),
        position.col.clamp(0, maze.cols() as i32 - 1),
    )
}
