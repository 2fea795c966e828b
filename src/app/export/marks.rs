//! What stands on a cell, and the lines between cells. The grid and the legend share them.

use super::sheet::{Point, Rectangle, Sheet, width_of};
use crate::{
    app::view::scene::{Colour, Look, Role},
    engine::Direction,
};

/// The least cell that has room for both a letter and the lines that meet it.
pub const LETTERED_CELL: f32 = 22.0;

/// An edge of the search tree, in cells of side `cell`.
pub fn link(sheet: &mut Sheet, [from, to]: [Point; 2], way: Direction, role: Role, cell: f32) {
    let (colour, thin) = (sheet.paper.colour(role), (cell * 0.045).max(1.0));
    let middle = from.between(to, 0.52);
    match role {
        Role::Path => {
            sheet.line(from, to, (cell * 0.09).max(2.0), colour);
            let share = if cell < LETTERED_CELL { 0.5 } else { 0.31 };
            sheet.arrowhead(middle, way, cell * share, colour);
        }
        Role::Visited => {
            sheet.line(from, to, thin, colour);
            sheet.arrowhead(middle, way, (cell * 0.18).max(4.0), colour);
        }
        _ => {
            let dashes: u8 = if cell < LETTERED_CELL { 2 } else { 4 };
            let along = |done: f32| from.between(to, done / f32::from(dashes));
            for dash in (0..dashes).map(f32::from) {
                sheet.line(along(dash + 0.3), along(dash + 0.7), thin, colour);
            }
        }
    }
}

pub fn mark(sheet: &mut Sheet, centre: Point, look: Look, cell: f32) {
    let (paper, is_lettered) = (sheet.paper, cell >= LETTERED_CELL);
    let (colour, ink) = (paper.colour(look.role), paper.letters(look.role));
    let label = look.distance_in(4).unwrap_or_else(|| look.glyph.into());
    match look.role {
        Role::Floor | Role::Given if is_lettered && look != Look::FLOOR => {
            sheet.centred(
                centre,
                fitted(&label, cell * 0.5, cell * 0.8),
                &label,
                if look.role == Role::Given { paper.ink } else { colour },
            );
        }
        Role::Floor | Role::Given | Role::Wall => return,
        Role::Trail | Role::Repeated if look.glyph == '•' || !is_lettered => {
            sheet.disc(centre, (cell * 0.09).max(1.5), colour);
        }
        Role::Path | Role::Visited if !is_lettered => {}
        Role::Frontier if !is_lettered => sheet.disc(centre, cell * 0.36, colour),
        Role::Path | Role::Frontier | Role::Trail | Role::Repeated | Role::Visited => {
            let fill = if look.role.is_filled() { colour } else { paper.back };
            pill(sheet, centre, &label, cell, [ink, fill]);
        }
        _ => return badge(sheet, centre, look, &label, cell),
    }
    if is_lettered && look.sides[1] != ' ' {
        let count = String::from(look.sides[1]);
        sheet.centred(centre.moved(cell * 0.34, cell * -0.3), cell * 0.34, &count, colour);
    }
}

/// A disc that widens with its label, since letters that spill off their fill lose their contrast.
fn pill(sheet: &mut Sheet, centre: Point, label: &str, cell: f32, [ink, fill]: [Colour; 2]) {
    let size = fitted(label, cell * 0.44, cell * 0.64);
    let radius = size * 0.6;
    let stretch = width_of(label, size) / 2.0 + cell * 0.06 - radius;
    if stretch > 0.0 {
        sheet.line(centre.moved(-stretch, 0.0), centre.moved(stretch, 0.0), 2.0 * radius, fill);
    } else {
        sheet.disc(centre, radius, fill);
    }
    sheet.centred(centre, size, label, ink);
}

/// A square, for a cell that stands out.
fn badge(sheet: &mut Sheet, centre: Point, look: Look, label: &str, cell: f32) {
    let (paper, is_lettered) = (sheet.paper, cell >= LETTERED_CELL);
    let side = if is_lettered { cell * 0.72 } else { cell.max(11.0) };
    let ink = paper.letters(look.role);
    // A pale fill alone would be lost on white, and a red one on a wall.
    sheet.fill(Rectangle::square(centre, side + 2.0), paper.ink);
    sheet.fill(Rectangle::square(centre, side), paper.colour(look.role));
    if look.glyph == '✕' {
        return cross(sheet, centre, side * 0.45, ink);
    }
    let text = match look.sides {
        [left, right] if is_lettered && label.len() == 1 && left != ' ' => {
            format!("{left}{label}{right}")
        }
        _ if is_lettered || label.len() <= 2 => label.into(),
        _ => look.glyph.into(),
    };
    sheet.centred(centre, fitted(&text, side * 0.8, side * 0.96), &text, ink);
}

pub fn cross(sheet: &mut Sheet, centre: Point, side: f32, colour: Colour) {
    let half = side / 2.0;
    for rise in [half, -half] {
        sheet.line(centre.moved(-half, rise), centre.moved(half, -rise), side * 0.22, colour);
    }
}

pub fn arrow(sheet: &mut Sheet, centre: Point, way: Direction, length: f32, colour: Colour) {
    sheet.line(centre.towards(way, length * -0.45), centre, length * 0.14, colour);
    sheet.arrowhead(centre.towards(way, length * 0.23), way, length * 0.54, colour);
}

/// The largest font size, up to `size`, at which the text is no wider than `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width_of(text, 1.0))
}
