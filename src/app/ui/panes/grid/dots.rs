//! The maze zoomed out: each dot is a cell, or a square of them.

use super::pixels::Pixels;
use crate::{
    app::{
        ui::{panes::Canvas, viewport::Geometry},
        view::scene::Scene,
    },
    engine::Position,
};

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry, side: usize) {
    let (origin, stride) = (geometry.origin, side as i32);
    let mut pixels = Pixels::new(geometry.area);
    for y in 0..(geometry.rows / side) as i32 {
        for x in 0..(geometry.cols / side) as i32 {
            let corner = Position::new(origin.row + y * stride, origin.col + x * stride);
            pixels.fill((x, y), (1, 1), scene.dot(corner, side));
        }
    }
    let is_shown = |&cell: &Position| geometry.shows(scene.maze, cell) && scene.maze.contains(cell);
    for cell in scene.singled_out().filter(is_shown) {
        let dot = ((cell.col - origin.col) / stride, (cell.row - origin.row) / stride);
        pixels.fill(dot, (1, 1), scene.look(cell).role);
    }
    pixels.draw(canvas);
}
