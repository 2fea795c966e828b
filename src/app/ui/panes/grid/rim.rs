//! What lies round the cells: the grid's edge, and the numbers of its rows and columns.

use ratatui::{
    layout::{Margin, Rect},
    text::Span,
    widgets::{Block, Borders, Widget},
};

use crate::{
    app::{
        ui::{
            panes::Canvas,
            viewport::{Geometry, Zoom},
        },
        view::scene::Scene,
        words::digits,
    },
    engine::Position,
};

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry) {
    let Geometry { origin, rows, cols, area, pane, has_edge, zoom } = *geometry;
    // Where the maze goes on, the side stays open.
    let sides = [
        (Borders::TOP, origin.row == 0),
        (Borders::LEFT, origin.col == 0),
        (Borders::BOTTOM, origin.row as usize + rows >= scene.maze.rows()),
        (Borders::RIGHT, origin.col as usize + cols >= scene.maze.cols()),
    ];
    let borders = sides.into_iter().filter(|side| side.1 && has_edge).map(|side| side.0).collect();
    Block::new()
        .borders(borders)
        .border_style(canvas.theme.border())
        .render(area.outer(Margin::new(1, 1)).intersection(pane), canvas.buffer);
    if let Zoom::Cells(_) = zoom {
        number_rows(canvas, scene, geometry);
        number_columns(canvas, scene, geometry);
    }
}

fn number_rows(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry) {
    let Geometry { pane, area, origin, has_edge, .. } = *geometry;
    let margin =
        Rect { x: pane.x, width: area.x.saturating_sub(pane.x + u16::from(has_edge)), ..area };
    for row in (origin.row..).take(geometry.rows) {
        let label = label(canvas, row, scene.attention.walker.map(|walker| walker.row));
        let (_, y) = geometry.middle(Position { row, ..origin });
        canvas.line(margin, y as usize, label.into_right_aligned_line());
    }
}

fn number_columns(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry) {
    let origin = geometry.origin;
    let longest = digits(origin.col as usize + geometry.cols.saturating_sub(1));
    // Numbers that are wider than their cells are thinned out, so that they never run together.
    let (width, _) = geometry.cell_size();
    let every = [1, 2, 5].into_iter().find(|every| every * width > longest as i32).unwrap_or(10);
    for col in (origin.col..).take(geometry.cols).filter(|col| col % every == 0) {
        let label = label(canvas, col, scene.attention.walker.map(|walker| walker.col));
        let above = geometry.spot((geometry.middle(Position { col, ..origin }).0, -1));
        let width = label.width() as u16;
        let spot = Rect::new(above.x.saturating_sub(width / 2), above.y, width, 1);
        if spot.intersection(geometry.pane) == spot {
            canvas.line(spot, 0, label);
        }
    }
}

fn label(canvas: &Canvas<'_>, number: i32, current: Option<i32>) -> Span<'static> {
    let style = if current == Some(number) { canvas.theme.strong() } else { canvas.theme.quiet() };
    Span::styled(number.to_string(), style)
}
