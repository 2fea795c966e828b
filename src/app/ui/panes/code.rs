//! The mode's pseudocode, with the running line marked.

use ratatui::layout::Rect;

use super::{
    Canvas, list_row,
    source::{self, LineMarks},
};
use crate::app::view::track::{Code, Track};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, track: &dyn Track) {
    if let Some(program) = track.program() {
        return source::draw(canvas, area, track, &program, LineMarks::NONE);
    }
    let Some(Code { title, lines, running }) = track.code() else { return };
    let inner = canvas.frame(area, title);
    // A short pane shows the part with the running line in it.
    let skip = (running.unwrap_or(0) + 1).saturating_sub(inner.height.into());
    let theme = canvas.theme;
    let lines = (0..).zip(lines).map(|(row, line)| list_row(line, running == Some(row), theme));
    canvas.lines(inner, lines.skip(skip));
}
