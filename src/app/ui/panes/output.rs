//! The end of what a program has printed so far.

use ratatui::{layout::Rect, text::Line};

use super::{Canvas, indented};
use crate::app::{view::track::Program, words::without_escape_codes};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, program: &Program<'_>) {
    let inner = indented(canvas.frame(area, "Output"));
    if program.output.is_empty() {
        return canvas.remark(inner, "nothing yet");
    }
    let last: Vec<&str> = program.output.lines().rev().take(inner.height.into()).collect();
    // Enough of a long line to fill a row, even if every letter has a colour code.
    let shown = |line: &str| {
        without_escape_codes(&line.chars().take(4000).collect::<String>()).replace('\t', "    ")
    };
    canvas.lines(inner, last.into_iter().rev().map(shown).map(Line::from));
}
