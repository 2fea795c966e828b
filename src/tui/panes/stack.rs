//! The stack, top first.

use mazestep::Timeline;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::Canvas;
use crate::{
    numbers::{digits, grouped},
    tui::theme::Theme,
    visual::{Colour, EntryText, arrow, entries_title},
};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, timeline: &Timeline) {
    let inner = canvas.frame(area, &entries_title(timeline));
    let (theme, depth, height) = (canvas.theme, timeline.depth(), usize::from(inner.height));
    if depth == 0 {
        return canvas.line(inner, 0, Span::styled(" empty", theme.quiet()));
    }
    let shown = if depth > height { height.saturating_sub(1) } else { depth };
    let entries: Vec<EntryText> = (0..shown)
        .zip(timeline.entries(0))
        .map(|(rank, entry)| EntryText::new(timeline, rank, entry))
        .collect();
    let widths = (digits(depth), entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0));
    for (row, entry) in entries.iter().enumerate() {
        let line = entry_line(entry, widths, theme);
        canvas.line(inner, row, if row == 0 { highlighted(&line, theme) } else { line });
    }
    if shown < depth {
        let more = format!(" … {} more", grouped(depth - shown));
        canvas.line(inner, shown, Span::styled(more, theme.quiet()));
    }
}

fn entry_line(entry: &EntryText, (number, name): (usize, usize), theme: Theme) -> Line<'static> {
    let face = entry.face.map(|face| format!("{} ", arrow(face))).unwrap_or_default();
    Line::from_iter([
        Span::styled(format!(" {:>number$} ", entry.number), theme.quiet()),
        Span::raw(format!("{:name$} ", entry.name)),
        Span::styled(face, theme.text(Colour::BLUE)),
        Span::raw(entry.detail.clone()),
    ])
}

fn highlighted(line: &Line<'_>, theme: Theme) -> Line<'static> {
    Line::styled(line.to_string(), theme.current())
}
