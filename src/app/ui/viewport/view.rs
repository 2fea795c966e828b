use ratatui::layout::Rect;

use super::{
    geometry::Geometry,
    zoom::{NARROW_CELL, SMALLEST_CELL, USUAL_CELL, Zoom},
};
use crate::engine::{Direction, Maze, Position};

/// How the user has zoomed and panned. By default the view picks its own size and follows the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    zoom: Option<Zoom>,
    fit: Fit,
    /// The middle of a view that has been panned.
    pub centre: Option<Position>,
}

/// How small a view goes to show the whole maze. If that is not enough, it shows a part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Fit {
    Lettered,
    /// Down to one dot for each cell.
    #[default]
    EveryCell,
    Whole,
}

impl Fit {
    fn allows(self, zoom: Zoom) -> bool {
        match (self, zoom) {
            (Self::Lettered, Zoom::Cells(cell)) => cell != SMALLEST_CELL,
            (Self::Lettered, Zoom::Dots(_)) => false,
            (Self::EveryCell, Zoom::Dots(side)) => side == 1,
            _ => true,
        }
    }
}

impl View {
    pub const WHOLE: Self = Self { zoom: None, fit: Fit::Whole, centre: None };
    pub const LETTERED: Self = Self { fit: Fit::Lettered, ..Self::WHOLE };

    pub fn geometry(self, maze: &Maze, pane: Rect, focus: Position) -> Geometry {
        let at = |zoom: Zoom| {
            // The grid's edge is left out if the whole maze fits only without it.
            let [edged, bare] =
                [true, false].map(|edge| Geometry::new(maze, pane, zoom, edge, focus, self.centre));
            if !edged.shows_all(maze) && bare.shows_all(maze) { bare } else { edged }
        };

        let mut levels = Zoom::levels(maze, pane);
        let chosen = match self.zoom.filter(|_| self.fit != Fit::Whole) {
            // After a resize, the level nearest to the one that was asked for.
            Some(zoom) => levels
                .clone()
                .find(|level| level.distance() >= zoom.distance())
                .or(levels.last())
                .map(at),
            None => levels
                .by_ref()
                .filter(|&zoom| self.fit.allows(zoom))
                .map(at)
                .find(|fit| fit.shows_all(maze)),
        };
        let usual = at(Zoom::Cells(USUAL_CELL));
        chosen.unwrap_or(if usual.cols == maze.cols() {
            usual
        } else {
            at(Zoom::Cells(NARROW_CELL))
        })
    }

    pub fn zoom_in(&mut self, maze: &Maze, now: &Geometry) {
        let closer = Zoom::levels(maze, now.pane).take_while(|&level| level != now.zoom).last();
        (self.zoom, self.fit) = (closer.or(Some(now.zoom)), Fit::EveryCell);
    }

    pub fn zoom_out(&mut self, maze: &Maze, now: &Geometry) {
        let farther = Zoom::levels(maze, now.pane).skip_while(|&level| level != now.zoom).nth(1);
        (self.zoom, self.fit) = (farther.or(Some(now.zoom)), Fit::EveryCell);
    }

    pub fn toggle_whole(&mut self) {
        self.fit = if self.fit == Fit::Whole { Fit::EveryCell } else { Fit::Whole };
        self.centre = None;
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
