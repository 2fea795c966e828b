//! The maze at any zoom, with the search tree on it.

mod dots;
mod large;
mod legend;
mod pixels;
mod rim;
mod small;

use ratatui::layout::Rect;

use super::{Canvas, bottom_edge};
use crate::app::{
    ui::viewport::{Geometry, Zoom},
    view::scene::Scene,
};

/// Draws `scene` as `geometry` has laid it out, and its legend on the bottom border of `frame`.
pub fn draw(canvas: &mut Canvas<'_>, frame: Rect, scene: &Scene<'_>, geometry: &Geometry) {
    rim::draw(canvas, scene, geometry);
    match geometry.zoom {
        Zoom::Cells(cell) if cell.height > 1 => large::draw(canvas, scene, geometry),
        Zoom::Cells(cell) => small::draw(canvas, scene, geometry, cell.width),
        Zoom::Dots(side) => dots::draw(canvas, scene, geometry, side),
    }
    legend::draw(canvas, bottom_edge(frame), scene, geometry.zoom);
}
