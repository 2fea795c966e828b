//! The stack, top first.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{Canvas, page};
use crate::app::{
    ui::theme::{Colours, Theme},
    view::{
        scene::Role,
        track::{Attempt, Frame, Tone, Track, arrow},
    },
    words::digits,
};

/// The ranks of the entries that `height` rows show. The top's rank is 0.
pub fn ranks(track: &dyn Track, height: u16, selected: Option<usize>) -> Range<usize> {
    page(track.depth(), height.into(), selected.unwrap_or(0))
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, track: &dyn Track, selected: Option<usize>) {
    let inner = canvas.frame(area, &track.method().holder.title(track.depth()));
    draw_entries(canvas, inner, track, selected);
}

pub fn draw_entries(
    canvas: &mut Canvas<'_>,
    area: Rect,
    track: &dyn Track,
    selected: Option<usize>,
) {
    let theme = canvas.theme;
    if track.depth() == 0 {
        return canvas.remark(area, " empty");
    }
    let ranks = ranks(track, area.height, selected);
    let entries: Vec<Frame> = track.frames(ranks.start).take(ranks.len()).collect();
    let columns = Columns::new(&entries, area.width.into());
    for (row, (rank, entry)) in ranks.zip(&entries).enumerate() {
        let mut line = columns.line(entry, theme);
        let highlight = match rank {
            _ if selected == Some(rank) => Some(theme.picked()),
            0 if track.method().holder.is_stack() => Some(theme.current()),
            _ => None,
        };
        if let Some(style) = highlight {
            for span in line.spans.iter_mut().filter(|span| span.style != in_progress(theme)) {
                span.style = Style::new();
            }
            line.style = style;
        }
        canvas.line(area, row, line);
    }
}

fn in_progress(theme: Theme) -> Style {
    let style = theme.cell(Role::Path);
    if theme.colours == Colours::None { style.underlined() } else { style }
}

/// A longer detail is the value of an entry in a program's own list, and may be cut off.
const WHOLE_DETAIL: usize = 22;

/// The parts of a row that there is room for. They are left out whole: half of "down left" is
/// another direction.
struct Columns {
    margin: usize,
    number: Option<usize>,
    has_function: bool,
    call: usize,
    /// How wide each direction is. With none, only the one in progress shows.
    attempt: Option<usize>,
    attempts: usize,
    has_detail: bool,
}

impl Columns {
    fn new(entries: &[Frame], width: usize) -> Self {
        let widest = |part: fn(&Frame) -> usize| entries.iter().map(part).max().unwrap_or(0);
        let (arguments, function) =
            (widest(|entry| entry.arguments.width()), widest(|entry| entry.function.width()));
        let (number, attempts) =
            (widest(|entry| digits(entry.number)), widest(|entry| entry.attempts.len()));
        let mut room = width.saturating_sub(arguments + 2 * attempts.min(1));
        let mut fits =
            |needed: usize| room.checked_sub(needed).inspect(|&left| room = left).is_some();
        let (has_margin, has_attempts) = (fits(1), fits(attempts.saturating_sub(1)));
        let has_function = has_attempts && fits(function);
        let has_number = has_function && attempts > 0 && fits(number + 1);
        let has_detail = fits(1 + widest(|entry| entry.detail.width()).min(WHOLE_DETAIL));
        let has_number = has_number || (has_detail && fits(number + 1));
        Self {
            margin: has_margin.into(),
            number: has_number.then_some(number),
            has_function,
            call: arguments + if has_function { function } else { 0 },
            attempt: has_attempts.then(|| if fits(attempts) { 2 } else { 1 }),
            attempts,
            has_detail,
        }
    }

    fn line(&self, entry: &Frame, theme: Theme) -> Line<'static> {
        let mut line = Line::from(" ".repeat(self.margin));
        if let Some(width) = self.number {
            line.push_span(Span::styled(format!("{:>width$} ", entry.number), theme.quiet()));
        }
        let function = if self.has_function { &*entry.function } else { "" };
        let call = format!("{function}{}", entry.arguments);
        line.push_span(format!("{call:0$}", self.call + self.attempts.min(1)));
        let width = self.attempt.unwrap_or(1);
        for &(direction, attempt) in &entry.attempts {
            let (glyph, style) = match attempt {
                Attempt::InProgress => (arrow(direction), in_progress(theme)),
                _ if self.attempt.is_none() => continue,
                Attempt::Failed => ('×', theme.mark(Tone::Setback)),
                Attempt::ToCome => (arrow(direction), theme.mark(Tone::Quiet)),
            };
            line.extend([Span::styled(glyph.to_string(), style), Span::raw(" ".repeat(width - 1))]);
        }
        if self.has_detail {
            let gap = (self.attempts - entry.attempts.len()) * width;
            line.push_span(format!("{:gap$} {}", "", entry.detail));
        }
        line
    }
}
