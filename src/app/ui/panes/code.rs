//! The mode's pseudocode, with the running line marked.

use ratatui::{layout::Rect, text::Line};

use super::Canvas;
use crate::{
    app::scene::ModeLook,
    engine::{Mode, Timeline},
};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, timeline: &Timeline) {
    let inner = canvas.frame(
        area,
        match timeline.search() {
            search if search.forgets_dead_ends() => "Code · forgets dead ends",
            search if search.mode == Mode::Recursive => "Code · keeps dead ends",
            _ => "Code",
        },
    );
    let mode = ModeLook::of(timeline.search());
    let running = mode.running_line(timeline);
    // A short pane shows the part with the running line in it.
    let skip = (running.unwrap_or(0) + 1).saturating_sub(inner.height.into());
    let current = canvas.theme.current();
    let lines = mode.code.iter().enumerate().map(|(index, line)| {
        if running == Some(index) {
            Line::styled(format!(" ▶ {line}"), current)
        } else {
            format!("   {line}").into()
        }
    });
    canvas.lines(inner, lines.skip(skip));
}
