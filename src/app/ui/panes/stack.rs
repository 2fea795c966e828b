//! The stack, top first.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, page};
use crate::app::{
    scene::Colour,
    track::{Frame, Track, arrow},
    ui::theme::Theme,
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
        return canvas.line(area, 0, Span::styled(" empty", theme.quiet()));
    }
    let ranks = ranks(track, area.height, selected);
    let entries: Vec<Frame> = track.frames(ranks.start).take(ranks.len()).collect();
    for (row, (rank, line)) in ranks.zip(lines(&entries, area.width.into(), theme)).enumerate() {
        let highlight = match rank {
            _ if selected == Some(rank) => Some(theme.picked()),
            0 if track.method().holder.is_stack() => Some(theme.current()),
            _ => None,
        };
        canvas.line(
            area,
            row,
            highlight.map_or(line.clone(), |style| Line::styled(line.to_string(), style)),
        );
    }
}

/// Where room is short, parts are left out whole: half of "down left" is another direction.
fn lines(entries: &[Frame], width: usize, theme: Theme) -> Vec<Line<'static>> {
    let widest = |part: fn(&Frame) -> usize| entries.iter().map(part).max().unwrap_or(0);
    let (number, position) =
        (widest(|entry| digits(entry.number)), widest(|entry| entry.arguments.len()));
    let (prefix, face) = (
        widest(|entry| entry.function.len()),
        widest(|entry| 2 * usize::from(entry.face.is_some())),
    );
    let mut room = width.saturating_sub(position + face);
    let mut fits = |needed: usize| room.checked_sub(needed).inspect(|&left| room = left).is_some();
    let (has_margin, has_prefix) = (fits(1), fits(prefix));
    let has_detail = fits(1 + widest(|entry| entry.detail.len()));
    let has_number = has_detail && fits(number + 1);
    let line = |entry: &Frame| {
        let spans = [
            (has_margin, Span::raw(" ")),
            (has_number, Span::styled(format!("{:>number$} ", entry.number), theme.quiet())),
            (has_prefix, Span::raw(entry.function.clone())),
            (true, Span::raw(format!("{:position$}", entry.arguments))),
            (
                entry.face.is_some(),
                Span::styled(
                    format!(" {}", entry.face.map_or(' ', arrow)),
                    theme.text(Colour::BLUE),
                ),
            ),
            (has_detail, Span::raw(format!(" {}", entry.detail))),
        ];
        spans.into_iter().filter_map(|(shown, span)| shown.then_some(span)).collect()
    };
    entries.iter().map(line).collect()
}
