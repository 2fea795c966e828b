//! Cells of one row each, with an arrow where larger ones have a line.

use crate::{
    app::{
        ui::{panes::Canvas, viewport::Geometry},
        view::{
            scene::{Look, Role, Scene},
            track::arrow,
        },
    },
    engine::{Direction, Position},
};

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry, width: u16) {
    // Cells that stand out come again at the end: they may be off the grid, or wider than the others.
    let singled_out = scene.singled_out().filter(|&cell| geometry.shows(scene.maze, cell));
    for cell in geometry.cells(0).chain(singled_out) {
        let look = scene.look(cell);
        let letters = letters(scene, cell, look, width);
        // A narrow cell has no left side, so a pair of brackets borrows its neighbour's right one.
        let shown = match width {
            1 => 1..2,
            2 if look.sides[0] == ' ' => 1..3,
            _ => 0..3,
        };
        let (middle, style) = (geometry.spot(geometry.middle(cell)), canvas.theme.cell(look.role));
        for slot in shown {
            canvas.put((middle.x + slot as u16).saturating_sub(1), middle.y, letters[slot], style);
        }
    }
}

/// The left side, the middle and the right side.
fn letters(scene: &Scene<'_>, cell: Position, look: Look, width: u16) -> [char; 3] {
    let mut letters = look.letters();
    if scene.is_board() {
        let digits = look.distance_in(usize::from(width).min(2)).unwrap_or_default();
        letters[..2]
            .iter_mut()
            .rev()
            .zip(digits.chars().rev())
            .for_each(|(letter, digit)| *letter = digit);
        return letters;
    }
    match look.role {
        Role::Wall => return ['█'; 3],
        Role::Floor => return [' ', if width > 1 { look.floor_glyph() } else { ' ' }, ' '],
        Role::Trail => {
            for (slot, side) in [(0, Direction::Left), (2, Direction::Right)] {
                let joins = |from: Position, to: Position| {
                    scene.link(to).is_some_and(|link| link.from == from)
                };
                if joins(cell, cell.step(side)) || joins(cell.step(side), cell) {
                    letters[slot] = '╌';
                }
            }
            // There is no row for a link from above or below, so a stub beside the mark stands for it.
            let stub = scene.link(cell).and_then(|link| match link.direction.offset() {
                (0, _) => None,
                (_, 0) => Some((0, '╎')),
                (down, right) => {
                    Some((if right > 0 { 0 } else { 2 }, if down == right { '╲' } else { '╱' }))
                }
            });
            if let Some((slot, stub)) = stub.filter(|&(slot, _)| letters[slot] == ' ' && width > 2)
            {
                letters[slot] = stub;
            }
            return letters;
        }
        _ => {}
    }
    let room = if look.sides == [' '; 2] { usize::from(width) - 1 } else { 1 };
    if let Some(distance) = look.distance_in(room) {
        for (letter, digit) in letters[..2].iter_mut().rev().zip(distance.chars().rev()) {
            *letter = digit;
        }
    }
    if let Some(way) = scene.arrow(cell) {
        let slots: &[usize] = match width {
            1 if matches!(look.role, Role::Path | Role::Visited) => return [arrow(way); 3],
            3 if way.offset().1 < 0 && look.distance.is_none() => &[0, 2],
            3 => &[2, 0],
            _ => &[2],
        };
        if let Some(&slot) = slots.iter().find(|&&slot| letters[slot] == ' ') {
            letters[slot] = arrow(way);
        }
    }
    letters
}
