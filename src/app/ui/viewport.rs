//! Which part of a maze a pane shows, how large, and where on the screen.

use std::iter;

use ratatui::layout::{Position as Spot, Rect, Size};

use crate::{
    app::words::digits,
    engine::{Direction, Maze, Position},
};

const TALLEST_CELL: u16 = 6;
const USUAL_CELL: Size = Size::new(3, 1);
const SMALLEST_CELL: Size = Size::new(2, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Lettered cells of this many characters.
    Cells(Size),
    /// Half-block dots, each for a square of cells with this side.
    Dots(usize),
}

impl Zoom {
    /// The levels worth having for `maze` in `pane`, from the closest to the whole maze in dots.
    fn ladder(maze: &Maze, pane: Rect) -> impl Iterator<Item = Self> + Clone + use<> {
        // A character is twice as tall as it is wide.
        let cells = (2..=TALLEST_CELL).rev().map(|height| Size::new(2 * height + 1, height));
        let cells = cells.chain([Size::new(4, 2), USUAL_CELL]);
        let cells = cells.filter(move |cell| cell.height == 1 || 2 * cell.height < pane.height);
        let dots = |cells: usize, room: u16| cells.div_ceil(usize::from(room.max(1)));
        let whole =
            dots(maze.rows(), pane.height.saturating_mul(2)).max(dots(maze.cols(), pane.width));
        let sides =
            iter::successors(Some(1), |side| Some(2 * side)).take_while(move |&side| side < whole);
        cells.chain([SMALLEST_CELL]).map(Self::Cells).chain(sides.chain([whole]).map(Self::Dots))
    }

    /// Grows from the closest level to the farthest.
    fn distance(self) -> isize {
        match self {
            Self::Cells(cell) => -isize::from(cell.width as i16),
            Self::Dots(side) => side as isize,
        }
    }
}

/// How the user has zoomed and panned. By default the view picks its own size and follows the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    zoom: Option<Zoom>,
    /// Whether the whole maze is to be shown, in dots if need be.
    whole: bool,
    /// The middle of a view that has been panned.
    pub centre: Option<Position>,
}

impl View {
    pub const WHOLE: Self = Self { zoom: None, whole: true, centre: None };

    pub fn geometry(self, maze: &Maze, pane: Rect, focus: Position) -> Geometry {
        let at = |zoom: Zoom| Geometry::new(maze, pane, zoom, focus, self.centre);
        let lettered = |zoom: &Zoom| matches!(zoom, Zoom::Cells(_));
        let mut ladder = Zoom::ladder(maze, pane);
        let chosen = match self.zoom.filter(|_| !self.whole) {
            // After a resize, the level nearest to the one that was asked for.
            Some(zoom) => ladder
                .clone()
                .find(|level| level.distance() >= zoom.distance())
                .or(ladder.last())
                .map(at),
            None => ladder
                .by_ref()
                .filter(|zoom| self.whole || lettered(zoom))
                .map(at)
                .find(|fit| fit.shows_all(maze)),
        };
        let usual = at(Zoom::Cells(USUAL_CELL));
        chosen.unwrap_or(if usual.cols == maze.cols() {
            usual
        } else {
            at(Zoom::Cells(SMALLEST_CELL))
        })
    }

    pub fn zoom_in(&mut self, maze: &Maze, now: &Geometry) {
        let closer = Zoom::ladder(maze, now.pane).take_while(|&level| level != now.zoom).last();
        (self.zoom, self.whole) = (closer.or(Some(now.zoom)), false);
    }

    pub fn zoom_out(&mut self, maze: &Maze, now: &Geometry) {
        let farther = Zoom::ladder(maze, now.pane).skip_while(|&level| level != now.zoom).nth(1);
        (self.zoom, self.whole) = (farther.or(Some(now.zoom)), false);
    }

    pub fn toggle_whole(&mut self) {
        (self.whole, self.centre) = (!self.whole, None);
    }

    /// Moves a quarter of the view, and stops following the search.
    pub fn pan(&mut self, maze: &Maze, now: &Geometry, direction: Direction) {
        self.hold(maze, now);
        if let Some(centre) = &mut self.centre {
            let (down, right) = direction.offset();
            let stride = |shown: usize| (shown / 4).max(now.side()) as i32;
            *centre = Position::new(
                centre.row + down * stride(now.rows),
                centre.col + right * stride(now.cols),
            );
        }
    }

    /// Stays where it is, instead of following the search.
    pub fn hold(&mut self, maze: &Maze, now: &Geometry) {
        let centre = Position::new(
            now.origin.row + now.rows as i32 / 2,
            now.origin.col + now.cols as i32 / 2,
        );
        self.centre = (!now.shows_all(maze)).then_some(centre);
    }
}

/// A maze laid out in a pane.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub pane: Rect,
    pub zoom: Zoom,
    /// The characters that the visible cells cover. Any labels lie above and to the left.
    pub area: Rect,
    /// The top left visible cell.
    pub origin: Position,
    /// How many rows and columns are visible. The last dots may reach past the maze.
    pub rows: usize,
    pub cols: usize,
}

impl Geometry {
    fn new(maze: &Maze, pane: Rect, zoom: Zoom, focus: Position, centre: Option<Position>) -> Self {
        // A unit is a lettered cell or a dot. Heights are in half characters.
        let (unit, side, margin) = match zoom {
            Zoom::Cells(cell) => (
                Size::new(cell.width, 2 * cell.height),
                1,
                Size::new(digits(maze.rows() - 1) as u16 + 1, 1),
            ),
            Zoom::Dots(side) => (Size::new(1, 1), side, Size::ZERO),
        };
        let room = Size::new(
            pane.width.saturating_sub(margin.width),
            pane.height.saturating_sub(margin.height),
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
        let (top, down) = span(
            maze.rows(),
            2 * usize::from(room.height) / usize::from(unit.height),
            focus.row,
            centre.map(|centre| centre.row),
        );
        let (left, across) = span(
            maze.cols(),
            (room.width / unit.width).into(),
            focus.col,
            centre.map(|centre| centre.col),
        );
        let (width, height) =
            (across as u16 * unit.width, (down * usize::from(unit.height)).div_ceil(2) as u16);
        let area = Rect::new(
            pane.x + margin.width + (room.width - width) / 2,
            pane.y + margin.height + (room.height - height) / 2,
            width,
            height,
        );
        Self {
            pane,
            zoom,
            area,
            origin: Position::new(top, left),
            rows: down * side,
            cols: across * side,
        }
    }

    pub fn shows_all(&self, maze: &Maze) -> bool {
        self.rows >= maze.rows() && self.cols >= maze.cols()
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
            let (down, right) = match self.zoom {
                Zoom::Cells(cell) => (y / i32::from(cell.height), x / i32::from(cell.width)),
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
