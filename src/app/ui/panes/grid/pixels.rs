//! A picture in square pixels, two to a character.

use ratatui::layout::Rect;

use crate::app::{ui::panes::Canvas, view::scene::Role};

pub struct Pixels {
    area: Rect,
    roles: Vec<Role>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, roles: vec![Role::Floor; 2 * area.area() as usize] }
    }

    /// Fills as much of a rectangle as lies in the picture, whose top left pixel is (0, 0).
    pub fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), role: Role) {
        let across = i32::from(self.area.width);
        let (from, to) = (left.clamp(0, across), (left + width).clamp(0, across));
        for y in top.max(0)..(top + height).min(2 * i32::from(self.area.height)) {
            self.roles[(y * across + from) as usize..(y * across + to) as usize].fill(role);
        }
    }

    /// The two pixels of the character in column `x` and row `y`, if the picture has it.
    pub fn pair(&self, x: i32, y: i32) -> Option<(Role, Role)> {
        let across = i32::from(self.area.width);
        let is_inside = (0..across).contains(&x) && (0..self.area.height.into()).contains(&y);
        let at = |y: i32| self.roles[(y * across + x) as usize];
        is_inside.then(|| (at(2 * y), at(2 * y + 1)))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for spot in self.area.positions() {
            if let Some((upper, lower)) =
                self.pair((spot.x - self.area.x).into(), (spot.y - self.area.y).into())
            {
                let (glyph, style) = canvas.theme.dots(upper, lower);
                canvas.put(spot.x, spot.y, glyph, style);
            }
        }
    }
}
