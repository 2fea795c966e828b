//! The maze as lettered cells, with its row and column numbers and its legend.

use mazestep::Position;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, bottom_edge, fitting};
use crate::{
    numbers::digits,
    tui::viewport::Geometry,
    visual::{Look, Scene},
};

/// Draws the cells and labels of `scene`, which `geometry` has laid out in `pane`.
pub fn draw(canvas: &mut Canvas<'_>, pane: Rect, scene: &Scene<'_>, geometry: &Geometry) {
    draw_row_labels(canvas, pane, scene, geometry);
    draw_column_labels(canvas, pane, scene, geometry);
    let Position { row: top, col: left } = geometry.origin;
    let visible = (top..top + geometry.rows as i32).flat_map(|row| {
        (left..left + geometry.cols as i32).map(move |col| Position::new(row, col))
    });
    // The current cell comes last, since it may be off the grid or wider than the others.
    for position in visible.chain(scene.current) {
        if let Some(area) = geometry.cell_area(position) {
            draw_cell(canvas, area, pane, scene.look(position));
        }
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, area: Rect, pane: Rect, look: Look) {
    let style = canvas.theme.cell(look.role);
    let (middle_x, middle_y) = (area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
    // A narrow cell has no left side, so a pair of brackets borrows its neighbour's right one.
    let borrowed = u16::from(area.width < 3 && look.sides[0] != ' ');
    let area = Rect { x: area.x.saturating_sub(borrowed), width: area.width + borrowed, ..area };
    for spot in area.intersection(pane).positions() {
        let glyph = match (spot.y == middle_y, i32::from(spot.x) - i32::from(middle_x)) {
            (true, -1) => look.sides[0],
            (true, 0) => look.glyph,
            (true, 1) => look.sides[1],
            _ => ' ',
        };
        canvas.put(spot.x, spot.y, glyph, style);
    }
}

fn draw_row_labels(canvas: &mut Canvas<'_>, pane: Rect, scene: &Scene<'_>, geometry: &Geometry) {
    let margin =
        Rect { x: pane.x, width: geometry.area.x.saturating_sub(pane.x + 1), ..geometry.area };
    let height = usize::from(geometry.cell.height);
    for (shown, row) in (geometry.origin.row..).take(geometry.rows).enumerate() {
        let label = label(canvas, row, scene.current.is_some_and(|current| current.row == row));
        canvas.line(margin, shown * height + (height - 1) / 2, label.into_right_aligned_line());
    }
}

fn draw_column_labels(canvas: &mut Canvas<'_>, pane: Rect, scene: &Scene<'_>, geometry: &Geometry) {
    let width = usize::from(geometry.cell.width);
    let longest = digits(geometry.origin.col as usize + geometry.cols.saturating_sub(1));
    // Numbers that are wider than their cells are thinned out, so that they never run together.
    let every = [1, 2, 5, 10].into_iter().find(|every| every * width > longest).unwrap_or(10);
    for (shown, col) in (geometry.origin.col..).take(geometry.cols).enumerate() {
        if (col as usize).is_multiple_of(every) {
            let label = label(canvas, col, scene.current.is_some_and(|current| current.col == col));
            let middle = geometry.area.x + (shown * width + (width - 1) / 2) as u16;
            let x = middle.saturating_sub(label.width() as u16 / 2);
            let spot = Rect::new(x, geometry.area.y.saturating_sub(1), label.width() as u16, 1);
            if spot.intersection(pane) == spot {
                canvas.line(spot, 0, label);
            }
        }
    }
}

fn label(canvas: &Canvas<'_>, number: i32, is_current: bool) -> Span<'static> {
    let style = if is_current { canvas.theme.strong() } else { canvas.theme.quiet() };
    Span::styled(number.to_string(), style)
}

/// Draws what the marks mean on the bottom border of the pane at `area`.
pub fn draw_legend(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let (edge, theme) = (bottom_edge(area), canvas.theme);
    let items = scene.legend().into_iter().map(|(look, meaning)| {
        let [left, right] = look.sides;
        Line::from_iter([
            Span::styled(format!("{left}{}{right}", look.glyph), theme.cell(look.role)),
            Span::styled(format!(" {meaning} "), theme.strong().not_bold()),
        ])
    });
    canvas.line(edge, 0, fitting([Line::from(" ")].into_iter().chain(items), edge.width));
}
