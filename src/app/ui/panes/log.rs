//! The latest steps in words.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, figures, fitting, indented, inside, page, top_edge};
use crate::{
    app::{scene::Colour, ui::theme::Theme},
    engine::{Event, EventKind, Timeline, narrate},
};

/// `selected` counts steps back from the current one.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, timeline: &Timeline, selected: Option<usize>) {
    let (theme, edge) = (canvas.theme, top_edge(area));
    let (title, counters) = match selected {
        Some(back) => (format!("Log · step {}", timeline.step() - back), Line::default()),
        None => ("Log".into(), counters(timeline, edge.width, theme)),
    };
    let has_room = title.len() + 2 + counters.width() <= edge.width.into();
    let inner = indented(canvas.frame(area, if has_room { &title } else { "" }));
    canvas.line(edge, 0, counters.right_aligned());
    if timeline.step() == 0 {
        return canvas.line(
            inner,
            0,
            Span::styled("Press → to take a step, or space to play.", theme.quiet()),
        );
    }
    let lines = rows(area, timeline, selected, theme).into_iter().map(|(back, line)| {
        if selected == Some(back) { Line::styled(line.to_string(), theme.picked()) } else { line }
    });
    canvas.lines(inner, lines);
}

/// The pane's rows from the top, each with how many steps back its event lies.
pub fn rows(
    area: Rect,
    timeline: &Timeline,
    selected: Option<usize>,
    theme: Theme,
) -> Vec<(usize, Line<'static>)> {
    let inner = indented(inside(area));
    let selected = selected.unwrap_or(0);
    let rows = rows_from(
        page(timeline.step(), inner.height.into(), selected).start,
        inner,
        timeline,
        theme,
    );
    // Sentences that take two rows may have pushed the selected one off its page.
    if rows.iter().any(|&(back, _)| back == selected) {
        rows
    } else {
        rows_from(selected, inner, timeline, theme)
    }
}

fn rows_from(
    first: usize,
    inner: Rect,
    timeline: &Timeline,
    theme: Theme,
) -> Vec<(usize, Line<'static>)> {
    let events = timeline.past().enumerate().skip(first);
    let mut rows = Vec::new();
    for (back, event) in events {
        let lines = sentence(event, timeline, inner.width, theme);
        // Half a sentence is worse than a blank row.
        if !rows.is_empty() && rows.len() + lines.len() > inner.height.into() {
            break;
        }
        rows.extend(lines.into_iter().rev().map(|line| (back, line)));
    }
    rows.reverse();
    rows
}

/// An event's sentence, wrapped, with its opening words in the event's colour.
pub fn sentence(event: Event, timeline: &Timeline, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let text = narrate(event, timeline.maze(), timeline.search()).to_string();
    let colour = match event.kind {
        EventKind::Pop | EventKind::Unsolvable => Colour::ORANGE,
        EventKind::PushAgain => Colour::PURPLE,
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

fn counters(timeline: &Timeline, width: u16, theme: Theme) -> Line<'static> {
    let mut line = fitting(figures(timeline, theme), width.saturating_sub(1));
    line.push_span(" ");
    line
}
