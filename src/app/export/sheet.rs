//! A picture as shapes, before it has a format. A unit is one pixel at the default size.

use crate::{
    app::view::{
        scene::{Background, Colour, Role},
        track::Tone,
    },
    engine::Direction,
};

/// A character's width, and the drop from a capital's middle to its baseline, at font size 1.
pub const ADVANCE: f32 = 0.602;
const DROP: f32 = 0.365;

/// The background, and the colours that suit it.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    background: Background,
    pub(super) back: Colour,
    pub(super) ink: Colour,
    /// For the lines between cells.
    pub(super) rule: Colour,
}

impl Paper {
    pub const DARK: Self = Self::new(Background::Dark, [234, 253, 237]);
    pub const LIGHT: Self = Self::new(Background::Light, [231, 234, 251]);
    pub(super) const PRINT: Self = Self::new(Background::Light, [231, 16, 238]);

    const fn new(background: Background, [back, ink, rule]: [u8; 3]) -> Self {
        Self { background, back: Colour(back), ink: Colour(ink), rule: Colour(rule) }
    }

    pub(super) fn tone(self, tone: Tone) -> Colour {
        tone.mark(self.background)
    }

    pub(super) fn colour(self, role: Role) -> Colour {
        role.colour(self.background)
    }

    pub(super) fn letters(self, role: Role) -> Colour {
        role.ink(self.background).unwrap_or(self.ink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn towards(self, direction: Direction, distance: f32) -> Self {
        let (down, right) = direction.offset();
        let each = distance / (down as f32).hypot(right as f32);
        self.moved(right as f32 * each, down as f32 * each)
    }

    /// The point that is `share` of the way to `other`.
    pub fn between(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rectangle {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn square(centre: Point, side: f32) -> Self {
        Self::new(centre.x, centre.y, 0.0, 0.0).grown(side / 2.0)
    }

    pub fn grown(self, by: f32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill(Rectangle),
    /// Its ends are round, so one of no length is a disc.
    Line {
        from: Point,
        to: Point,
        width: f32,
    },
    Triangle([Point; 3]),
    /// From the left end of its baseline.
    Text {
        start: Point,
        size: f32,
        letters: String,
    },
}

/// Later shapes cover earlier ones.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) title: String,
    pub width: f32,
    pub(super) height: f32,
    pub(super) paper: Paper,
    pub(super) shapes: Vec<(Shape, Colour)>,
}

impl Sheet {
    /// The picture's height in pixels at this width.
    pub fn height_at(&self, width: usize) -> usize {
        ((self.height * width as f32 / self.width).round() as usize).max(1)
    }

    pub(super) fn fill(&mut self, area: Rectangle, colour: Colour) {
        // Joining a row's like cells keeps an SVG of a large maze small. Cells are whole units,
        // so those that touch do so exactly.
        if let Some((Shape::Fill(last), same)) = self.shapes.last_mut()
            && (*same, last.right(), last.y, last.height) == (colour, area.x, area.y, area.height)
        {
            last.width += area.width;
        } else {
            self.shapes.push((Shape::Fill(area), colour));
        }
    }

    pub(super) fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.shapes.push((Shape::Line { from, to, width }, colour));
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.line(centre, centre, 2.0 * radius, colour);
    }

    pub(super) fn arrowhead(&mut self, middle: Point, way: Direction, length: f32, colour: Colour) {
        let (tip, base) = (middle.towards(way, length / 2.0), middle.towards(way, -length / 2.0));
        let (right, down) = ((tip.y - base.y) * 0.55, (base.x - tip.x) * 0.55);
        let corners = [tip, base.moved(right, down), base.moved(-right, -down)];
        self.shapes.push((Shape::Triangle(corners), colour));
    }

    /// Writes from the middle of the text's left edge.
    pub(super) fn text(&mut self, left: Point, size: f32, text: &str, colour: Colour) {
        // Viewers of SVG disagree on which spaces count, so only single ones within are written.
        let mut start = left.moved(0.0, size * DROP);
        for part in text.split("  ") {
            let letters = part.trim_matches(' ');
            if !letters.is_empty() {
                let start =
                    start.moved(if part.starts_with(' ') { size * ADVANCE } else { 0.0 }, 0.0);
                self.shapes.push((Shape::Text { start, size, letters: letters.into() }, colour));
            }
            start.x += width_of(part, size) + width_of("  ", size);
        }
    }

    pub(super) fn centred(&mut self, centre: Point, size: f32, text: &str, colour: Colour) {
        self.text(centre.moved(-width_of(text, size) / 2.0, 0.0), size, text, colour);
    }

    pub(super) fn right_aligned(&mut self, right: Point, size: f32, text: &str, colour: Colour) {
        self.text(right.moved(-width_of(text, size), 0.0), size, text, colour);
    }
}

pub fn width_of(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * ADVANCE
}
