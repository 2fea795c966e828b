use std::iter;

use ratatui::layout::{Margin, Rect, Size};

use crate::engine::Maze;

const TALLEST_CELL: u16 = 6;
pub(super) const USUAL_CELL: Size = Size::new(3, 1);
pub(super) const NARROW_CELL: Size = Size::new(2, 1);
pub(super) const SMALLEST_CELL: Size = Size::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Lettered cells of this many characters.
    Cells(Size),
    /// Half-block dots, each for a square of cells with this side.
    Dots(usize),
}

impl Zoom {
    /// The levels worth having for `maze` in `pane`, from the closest to the whole maze in dots.
    pub(super) fn levels(maze: &Maze, pane: Rect) -> impl Iterator<Item = Self> + Clone + use<> {
        // A character is twice as tall as it is wide.
        let cells = (2..=TALLEST_CELL).rev().map(|height| Size::new(2 * height + 1, height));
        let cells = cells.chain([USUAL_CELL, NARROW_CELL]);
        let cells = cells.filter(move |cell| cell.height == 1 || 2 * cell.height < pane.height);
        let dots = |cells: usize, room: u16| cells.div_ceil(usize::from(room.max(1)));
        let room = pane.inner(Margin::new(1, 1));
        let whole =
            dots(maze.rows(), room.height.saturating_mul(2)).max(dots(maze.cols(), room.width));
        let sides =
            iter::successors(Some(1), |side| Some(2 * side)).take_while(move |&side| side < whole);
        cells.chain([SMALLEST_CELL]).map(Self::Cells).chain(sides.chain([whole]).map(Self::Dots))
    }

    /// Cells of an even height lie half a row lower, so that a letter can be in their middle.
    pub fn half_rows_above(self) -> u16 {
        matches!(self, Self::Cells(cell) if cell.height % 2 == 0).into()
    }

    /// A number that orders the levels from the closest to the farthest.
    pub(super) fn distance(self) -> isize {
        match self {
            Self::Cells(cell) => -isize::from(cell.width as i16),
            Self::Dots(side) => side as isize,
        }
    }
}
