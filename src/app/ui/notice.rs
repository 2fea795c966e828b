//! A message above the key bar.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::panes::{Canvas, wrapped};
use crate::app::view::track::Tone;

const TALLEST: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// One word that says what kind of message it is, without relying on colour.
    label: &'static str,
    tone: Tone,
    text: String,
}

impl Notice {
    pub fn new(label: &'static str, tone: Tone, text: impl Into<String>) -> Self {
        Self { label, tone, text: text.into() }
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::new("Note", Tone::Progress, text)
    }

    pub fn error(error: &impl ToString) -> Self {
        Self::new("Error", Tone::Setback, error.to_string())
    }

    pub fn after(self, first: &str) -> Self {
        Self { text: format!("{first} {}", self.text), ..self }
    }

    pub fn followed_by(self, more: &str) -> Self {
        Self { text: format!("{} {more}", self.text), ..self }
    }

    pub fn height(&self, width: u16) -> u16 {
        self.lines(width).len().min(TALLEST) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let badge = Span::styled(format!(" {} ", self.label), canvas.theme.badge(self.tone));
        canvas.line(area, 0, badge);
        let indent = self.indent();
        let text = Rect { x: area.x + indent, width: area.width.saturating_sub(indent), ..area };
        canvas.lines(text, self.lines(area.width));
    }

    fn indent(&self) -> u16 {
        self.label.len() as u16 + 3
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        wrapped(&self.text, width.saturating_sub(self.indent()))
    }
}
