use ratatui::layout::Rect;

use super::{
    geometry::Geometry,
    zoom::{NARROW_CELL, SMALLEST_CELL, USUAL_CELL, Zoom},
};
use crate::{
    app::ui::action::Action,
    engine::{Direction, Maze, Position},
};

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
        if let Some(asked) = self.zoom.filter(|_| self.fit != Fit::Whole) {
            // After a resize, the level nearest to the one that was asked for.
            let farthest = levels.clone().last().unwrap_or(asked);
            return at(levels
                .find(|level| level.distance() >= asked.distance())
                .unwrap_or(farthest));
        }
        let whole =
            levels.filter(|&zoom| self.fit.allows(zoom)).map(at).find(|it| it.shows_all(maze));
        let usual = Some(at(Zoom::Cells(USUAL_CELL))).filter(|usual| usual.cols == maze.cols());
        whole.or(usual).unwrap_or_else(|| at(Zoom::Cells(NARROW_CELL)))
    }

    /// Zooms or pans from `now`, if `action` asks for that.
    pub fn update(&mut self, action: Action, maze: &Maze, now: &Geometry) {
        let (levels, is_other) = (Zoom::levels(maze, now.pane), |level: &Zoom| *level != now.zoom);
        let zoomed = |level: Option<Zoom>| (level.or(Some(now.zoom)), Fit::EveryCell);
        match action {
            Action::ZoomIn => (self.zoom, self.fit) = zoomed(levels.take_while(is_other).last()),
            Action::ZoomOut => (self.zoom, self.fit) = zoomed(levels.skip_while(is_other).nth(1)),
            Action::WholeMaze => {
                self.fit = if self.fit == Fit::Whole { Fit::EveryCell } else { Fit::Whole };
                self.centre = None;
            }
            Action::Pan(direction) => self.pan(maze, now, direction),
            _ => {}
        }
    }

    /// Moves a quarter of the view, and stops following the search.
    pub fn pan(&mut self, maze: &Maze, now: &Geometry, direction: Direction) {
        let (down, right) = direction.offset();
        let stride = |shown: usize| (shown / 4).max(now.side()) as i32;
        self.hold(maze, now);
        if let Some(centre) = &mut self.centre {
            centre.row += down * stride(now.rows);
            centre.col += right * stride(now.cols);
        }
    }

    /// Stays where it is, instead of following the search.
    pub fn hold(&mut self, maze: &Maze, now: &Geometry) {
        let Position { row, col } = now.origin;
        let centre = Position::new(row + now.rows as i32 / 2, col + now.cols as i32 / 2);
        self.centre = (!now.shows_all(maze)).then_some(centre);
    }
}
