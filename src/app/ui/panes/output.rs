//! The end of what a program has printed so far.

use std::ops::Range;

use ratatui::{layout::Rect, text::Line};

use super::{Canvas, highlighted, indented};
use crate::app::{view::track::Program, words::without_escape_codes};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, program: &Program<'_>, selected: Option<usize>) {
    let inner = indented(canvas.frame(area, "Output"));
    if program.output.is_empty() {
        return canvas.remark(inner, "nothing yet");
    }
    let backs = shown(inner.height, program, selected);
    let lines = program.output.lines().rev().enumerate();
    let last: Vec<(usize, &str)> = lines.take(backs.end).skip(backs.start).collect();
    // Enough of a long line to fill a row, even if every letter has a colour code.
    let plain = |line: &str| {
        without_escape_codes(&line.chars().take(4000).collect::<String>()).replace('\t', "    ")
    };
    let picked = canvas.theme.picked();
    let row = |(back, line)| {
        highlighted(Line::from(plain(line)), (selected == Some(back)).then_some(picked))
    };
    canvas.lines(inner, last.into_iter().rev().map(row));
}

/// The lines in view, each counted back from the last one.
pub fn shown(height: u16, program: &Program<'_>, selected: Option<usize>) -> Range<usize> {
    let end = selected.map_or(0, |back| back + 1).max(height.into());
    end - usize::from(height)..program.output.lines().rev().take(end).count()
}
