//! The top line: what is open on the left, and where it stands on the right.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::Canvas;
use crate::app::{
    ui::{player::Player, theme::Theme},
    view::track::Method,
    words::{counted, ending},
};

const BADGE: &str = " mazestep ";

/// When room is short, `name` gives way first, and then the end of `about`.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, name: &str, mut about: Line<'_>, standing: &str) {
    let standing = Line::from(format!(" {standing} "));
    let left = Rect { width: area.width.saturating_sub(standing.width() as u16), ..area };
    while about.spans.len() > 1 && about.width() >= left.width.into() {
        about.spans.pop();
    }
    let room =
        usize::from(left.width).saturating_sub(about.width() + " ".len() + " · ".chars().count());
    let mut line = Line::default();
    if room >= BADGE.len() + name.chars().count().min(8) {
        line.push_span(Span::styled(BADGE, canvas.theme.strong().reversed()));
    }
    let name = ending(name, room.saturating_sub(line.width()));
    let separator = if name.is_empty() || about.width() == 0 { "" } else { " · " };
    line.push_span(format!(" {name}{separator}"));
    line.extend(about.spans);
    canvas.line(left, 0, line);
    canvas.line(area, 0, standing.right_aligned());
}

/// Such as `stack · 8 directions`.
pub fn method(method: Method<'_>, theme: Theme) -> Line<'static> {
    Line::from_iter([
        Span::styled(method.name.to_owned(), theme.strong()),
        Span::raw(format!(" · {}", counted(method.order.directions().len(), "direction"))),
        Span::raw(if method.avoids_corners { " · avoids corners" } else { "" }),
    ])
}

/// Such as `step 33 of 65`.
pub fn step(player: &Player) -> String {
    let total = player.total().map_or_else(|| "?".into(), |total| total.to_string());
    format!("step {} of {total}", player.track().step())
}
