//! The maze, at any zoom, and its legend.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, bottom_edge, cells, dots, fitting};
use crate::app::{
    scene::Scene,
    ui::viewport::{Geometry, Zoom},
};

/// Draws `scene` as `geometry` has laid it out, and its legend on the bottom border of `frame`.
pub fn draw(canvas: &mut Canvas<'_>, frame: Rect, scene: &Scene<'_>, geometry: &Geometry) {
    match geometry.zoom {
        Zoom::Cells(cell) => cells::draw(canvas, scene, geometry, cell),
        Zoom::Dots(side) => dots::draw(canvas, scene, geometry, side),
    }
    let (edge, theme) = (bottom_edge(frame), canvas.theme);
    let items = scene.legend().into_iter().map(|(look, meaning)| {
        let sample = match geometry.zoom {
            Zoom::Cells(_) => {
                Span::styled(String::from_iter(look.letters()), theme.cell(look.role))
            }
            Zoom::Dots(_) => {
                let (glyph, style) = theme.dots(look.role, look.role);
                Span::styled(format!("{glyph}{glyph}"), style)
            }
        };
        Line::from_iter([sample, Span::styled(format!(" {meaning} "), theme.normal())])
    });
    canvas.line(edge, 0, fitting([Line::from(" ")].into_iter().chain(items), edge.width));
}
