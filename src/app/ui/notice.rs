//! A message above the key bar.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::panes::{Canvas, wrapped};
use crate::app::view::scene::Tint;

const TALLEST: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// One word that says what kind of message it is, without relying on colour.
    label: &'static str,
    tint: Tint,
    text: String,
}

impl Notice {
    pub fn new(label: &'static str, tint: Tint, text: impl Into<String>) -> Self {
        Self { label, tint, text: text.into() }
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::new("Note", Tint::Progress, text)
    }

    pub fn fault(text: &str) -> Self {
        Self::new("Fault", Tint::Alarm, text)
    }

    pub fn error(error: &impl ToString) -> Self {
        Self::new("Error", Tint::Setback, error.to_string())
    }

    pub fn height(&self, width: u16) -> u16 {
        self.lines(width).len().min(TALLEST) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.line(
            area,
            0,
            Span::styled(format!(" {} ", self.label), canvas.theme.badge(self.tint)),
        );
        let text = Rect {
            x: area.x + self.indent(),
            width: area.width.saturating_sub(self.indent()),
            ..area
        };
        canvas.lines(text, self.lines(area.width));
    }

    fn indent(&self) -> u16 {
        self.label.len() as u16 + 3
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        wrapped(&self.text, width.saturating_sub(self.indent()))
    }
}
