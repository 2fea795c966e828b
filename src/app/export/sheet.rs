//! A picture as shapes, before it has a format.

use crate::app::scene::Colour;

/// A slide's shape.
pub const WIDTH: i32 = 960;
pub const HEIGHT: i32 = 540;
/// The size of one character.
pub const LETTER_WIDTH: i32 = 10;
pub const LETTER_HEIGHT: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill(Area, Colour),
    /// With the top left corner of its first character.
    Text {
        x: i32,
        y: i32,
        text: String,
        colour: Colour,
    },
}

/// Later shapes cover earlier ones.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub title: String,
    pub shapes: Vec<Shape>,
}

impl Sheet {
    pub fn fill(&mut self, area: Area, colour: Colour) {
        // Joining a row's like cells keeps an SVG of a large maze small.
        if let Some(Shape::Fill(last, same)) = self.shapes.last_mut()
            && (*same, last.x + last.width, last.y, last.height)
                == (colour, area.x, area.y, area.height)
        {
            last.width += area.width;
        } else {
            self.shapes.push(Shape::Fill(area, colour));
        }
    }

    /// Returns where the text ends.
    pub fn text(&mut self, x: i32, y: i32, text: &str, colour: Colour) -> i32 {
        self.shapes.push(Shape::Text { x, y, text: text.into(), colour });
        x + width_of(text)
    }

    pub fn centred(&mut self, area: Area, text: &str, colour: Colour) {
        self.text(
            area.x + (area.width - width_of(text)) / 2,
            area.y + (area.height - LETTER_HEIGHT) / 2,
            text,
            colour,
        );
    }
}

pub fn width_of(text: &str) -> i32 {
    text.chars().count() as i32 * LETTER_WIDTH
}
