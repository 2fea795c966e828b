//! The mode's pseudocode, with the running line marked.

use ratatui::{layout::Rect, text::Line};

use super::{
    Canvas,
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
    let current = canvas.theme.current();
    let lines = lines.iter().enumerate().map(|(index, line)| {
        if running == Some(index) {
            Line::styled(format!(" ▶ {line}"), current)
        } else {
            format!("   {line}").into()
        }
    });
    canvas.lines(inner, lines.skip(skip));
}
