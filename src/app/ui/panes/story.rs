//! What happens to the picked cell, in the log's place.

use std::{cmp::Ordering, ops::Range};

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, indented, window};
use crate::{
    app::{
        numbers::{counted, digits},
        ui::story::Story,
    },
    engine::{EventKind, Timeline, narrate},
};

/// Which of the story's events `height` rows show.
pub fn shown(story: &Story, timeline: &Timeline, height: u16) -> Range<usize> {
    window(story.events.len(), height.into(), story.events_until(timeline.step()).saturating_sub(1))
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, story: &Story, timeline: &Timeline) {
    let state = match timeline.times_entered(story.cell) {
        _ if timeline.maze().is_wall(story.cell) => "a wall".into(),
        _ if !timeline.maze().contains(story.cell) => "off the grid".into(),
        0 => "not entered yet".into(),
        times => format!("entered {}", counted(times, "time")),
    };
    let inner = canvas.frame(area, &format!("Cell {} · {state}", story.cell));
    let theme = canvas.theme;
    if story.events.is_empty() {
        let text = if story.is_complete() { "The search never comes here." } else { "Looking…" };
        return canvas.line(indented(inner), 0, Span::styled(text, theme.quiet()));
    }
    let width = story.events.back().map_or(0, |&(step, _)| digits(step));
    let lines = story.events.range(shown(story, timeline, inner.height)).map(|&(step, event)| {
        let sentence = narrate(event, timeline.maze(), timeline.search()).to_string();
        // The title names the cell, so its rows need not.
        let sentence = match sentence
            .replace(&format!(" {}:", story.cell), ":")
            .replace(&story.cell.to_string(), "it")
        {
            _ if event.kind == EventKind::Try => "Trying it".into(),
            shorter => shorter,
        };
        let (marker, style) = match step.cmp(&timeline.step()) {
            Ordering::Less => (' ', theme.normal()),
            Ordering::Equal => ('▶', theme.current()),
            Ordering::Greater => ('·', theme.quiet()),
        };
        Line::styled(format!("{marker}{step:>width$} {sentence}"), style)
    });
    canvas.lines(inner, lines);
}
