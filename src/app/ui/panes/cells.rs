//! The maze as lettered cells, with its row and column numbers.

use std::ops::Range;

use ratatui::{
    layout::{Rect, Size},
    text::Span,
};

use super::Canvas;
use crate::{
    app::{
        scene::{Look, Scene},
        ui::viewport::Geometry,
        words::digits,
    },
    engine::Position,
};

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry, cell: Size) {
    draw_row_labels(canvas, scene, geometry, cell.height.into());
    draw_column_labels(canvas, scene, geometry, cell.width.into());
    let Position { row: top, col: left } = geometry.origin;
    let (rows, cols) = (top..top + geometry.rows as i32, left..left + geometry.cols as i32);
    let is_visible = |at: &Position| {
        let near = |cells: &Range<i32>, at: i32| (cells.start - 1..=cells.end).contains(&at);
        if scene.maze.contains(*at) {
            rows.contains(&at.row) && cols.contains(&at.col)
        } else {
            near(&rows, at.row) && near(&cols, at.col)
        }
    };
    let all = rows.clone().flat_map(|row| cols.clone().map(move |col| Position::new(row, col)));
    // Cells that stand out come again at the end: they may be off the grid, or wider than the others.
    for position in all.chain(scene.singled_out().filter(is_visible)) {
        let place = |from: u16, cells: i32, size: u16| i32::from(from) + cells * i32::from(size);
        let x = place(geometry.area.x, position.col - left, cell.width);
        let y = place(geometry.area.y, position.row - top, cell.height);
        draw_cell(canvas, (x, y), cell, geometry.pane, scene.look(position));
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, (left, top): (i32, i32), cell: Size, pane: Rect, look: Look) {
    let style = canvas.theme.cell(look.role);
    let (width, height) = (i32::from(cell.width), i32::from(cell.height));
    let (middle_x, middle_y) = (left + (width - 1) / 2, top + (height - 1) / 2);
    // A narrow cell has no left side, so a pair of brackets borrows its neighbour's right one.
    let borrowed = i32::from(width < 3 && look.sides[0] != ' ');
    for y in top.max(pane.top().into())..(top + height).min(pane.bottom().into()) {
        for x in (left - borrowed).max(pane.left().into())..(left + width).min(pane.right().into())
        {
            let glyph = match (y == middle_y, x - middle_x) {
                (true, -1) => look.sides[0],
                (true, 0) => look.glyph,
                (true, 1) => look.sides[1],
                _ => ' ',
            };
            canvas.put(x as u16, y as u16, glyph, style);
        }
    }
}

fn draw_row_labels(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry, height: usize) {
    let Geometry { pane, area, .. } = *geometry;
    let margin = Rect { x: pane.x, width: area.x.saturating_sub(pane.x + 1), ..area };
    for (shown, row) in (geometry.origin.row..).take(geometry.rows).enumerate() {
        let label = label(canvas, row, scene.current.is_some_and(|current| current.row == row));
        canvas.line(margin, shown * height + (height - 1) / 2, label.into_right_aligned_line());
    }
}

fn draw_column_labels(
    canvas: &mut Canvas<'_>,
    scene: &Scene<'_>,
    geometry: &Geometry,
    width: usize,
) {
    let longest = digits(geometry.origin.col as usize + geometry.cols.saturating_sub(1));
    // Numbers that are wider than their cells are thinned out, so that they never run together.
    let every = [1, 2, 5].into_iter().find(|every| every * width > longest).unwrap_or(10);
    for (shown, col) in (geometry.origin.col..).take(geometry.cols).enumerate() {
        if (col as usize).is_multiple_of(every) {
            let label = label(canvas, col, scene.current.is_some_and(|current| current.col == col));
            let middle = geometry.area.x + (shown * width + (width - 1) / 2) as u16;
            let x = middle.saturating_sub(label.width() as u16 / 2);
            let spot = Rect::new(x, geometry.area.y.saturating_sub(1), label.width() as u16, 1);
            if spot.intersection(geometry.pane) == spot {
                canvas.line(spot, 0, label);
            }
        }
    }
}

fn label(canvas: &Canvas<'_>, number: i32, is_current: bool) -> Span<'static> {
    let style = if is_current { canvas.theme.strong() } else { canvas.theme.quiet() };
    Span::styled(number.to_string(), style)
}
