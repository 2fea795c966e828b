//! The latest steps in words.

use mazestep::{Event, EventKind, Timeline, narrate};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, indented};
use crate::{tui::theme::Theme, visual::Colour};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, timeline: &Timeline) {
    let inner = indented(canvas.frame(area, "Log"));
    let theme = canvas.theme;
    if timeline.step() == 0 {
        let hint = "Press → to take a step, or space to play.";
        return canvas.line(inner, 0, Span::styled(hint, theme.quiet()));
    }
    let mut lines: Vec<Line<'_>> = timeline
        .past()
        .flat_map(|event| sentence(event, timeline, inner.width, theme).into_iter().rev())
        .take(inner.height.into())
        .collect();
    lines.reverse();
    canvas.lines(inner, lines);
}

/// An event's sentence, wrapped, with its opening words in the event's colour.
fn sentence(event: Event, timeline: &Timeline, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let text = narrate(event, timeline.maze(), timeline.search()).to_string();
    let colour = match event.kind {
        EventKind::Pop | EventKind::Unsolvable => Colour::ORANGE,
        EventKind::Blocked(_) => Colour::GREY,
        EventKind::Return | EventKind::Solved => Colour::GREEN,
        _ => Colour::BLUE,
    };
    let wrapping = textwrap::Options::new(width.into()).subsequent_indent("  ");
    let line = |part: &str| {
        let (opening, rest) = part.split_at(part.find(':').unwrap_or(0));
        Line::from_iter([
            Span::styled(opening.to_owned(), theme.text(colour)),
            Span::raw(rest.to_owned()),
        ])
    };
    textwrap::wrap(&text, wrapping).iter().map(|part| line(part)).collect()
}
