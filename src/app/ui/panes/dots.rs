//! The maze from afar, two dots to a character.

use super::Canvas;
use crate::{
    app::{
        scene::{Role, Scene},
        ui::viewport::Geometry,
    },
    engine::Position,
};

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry, side: usize) {
    let (area, origin) = (geometry.area, geometry.origin);
    let (rows, cols) = (geometry.rows / side, geometry.cols / side);
    let corner = |row: usize, col: usize| {
        Position::new(origin.row + (row * side) as i32, origin.col + (col * side) as i32)
    };
    let mut dots: Vec<Role> = (0..rows)
        .flat_map(|row| (0..cols).map(move |col| scene.dot(corner(row, col), side)))
        .collect();
    for cell in scene.singled_out().filter(|cell| scene.maze.contains(*cell)) {
        let dot = |at: i32, from: i32| {
            usize::try_from(at - from).map_or(usize::MAX, |cells| cells / side)
        };
        let (row, col) = (dot(cell.row, origin.row), dot(cell.col, origin.col));
        if row < rows && col < cols {
            dots[row * cols + col] = scene.look(cell).role;
        }
    }
    for (y, pair) in (area.y..).zip(dots.chunks(2 * cols.max(1))) {
        for (x, col) in (area.x..).zip(0..cols) {
            let (glyph, style) =
                canvas.theme.dots(pair[col], pair.get(cols + col).copied().unwrap_or(Role::Floor));
            canvas.put(x, y, glyph, style);
        }
    }
}
