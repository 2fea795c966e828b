//! The bottom line: the keys that matter most just now.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, fitting};
use crate::app::ui::keymap::{self, Scope};

/// The last hints, help and quit, stay however narrow the terminal is.
const ALWAYS_SHOWN: usize = 2;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scope: Scope) {
    let theme = canvas.theme;
    let mut hints: Vec<Line<'_>> = keymap::bindings(scope)
        .filter_map(|binding| {
            Some(Line::from_iter([
                Span::styled(format!(" {}", binding.label), theme.strong()),
                Span::styled(format!(" {} ", binding.hint?), theme.quiet()),
            ]))
        })
        .collect();
    let last = fitting(hints.split_off(hints.len().saturating_sub(ALWAYS_SHOWN)), area.width);
    let mut line = fitting(hints, area.width - last.width() as u16);
    line.extend(last.spans);
    canvas.line(area, 0, line);
}
