//! The mode's pseudocode, with the running line marked.

use ratatui::layout::Rect;

use super::{
    Canvas, list_row,
    source::{self, LineMarks},
};
use crate::app::view::track::{ModeText, Track};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, track: &dyn Track) {
    if let Some(program) = track.program() {
        return source::draw(canvas, area, track, &program, LineMarks::NONE);
    }
    let Some(mode) = track.search().map(ModeText::of) else { return };
    let (inner, running) = (canvas.frame(area, mode.code_title), mode.running_line(track));
    // A short pane shows the part with the running line in it.
    let skip = (running.unwrap_or(0) + 1).saturating_sub(inner.height.into());
    let theme = canvas.theme;
    let lines = (0..).zip(mode.code).map(|(row, line)| list_row(line, running == Some(row), theme));
    canvas.lines(inner, lines.skip(skip));
}
