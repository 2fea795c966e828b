//! The bottom line: the keys that matter most just now.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::Canvas;
use crate::app::ui::keymap::{Keymap, Need};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, keymap: Keymap) {
    let theme = canvas.theme;
    let hints = keymap.bindings().filter_map(|binding| {
        let (label, words, need) = binding.hint?;
        let line = Line::from_iter([
            Span::styled(format!(" {label}"), theme.strong()),
            Span::styled(format!(" {words} "), theme.quiet()),
        ]);
        Some((need, line))
    });
    let mut hints: Vec<(Need, Line<'_>)> = hints.collect();
    while hints.iter().map(|(_, line)| line.width()).sum::<usize>() > area.width.into() {
        let Some(least_needed) = (0..hints.len()).max_by_key(|&index| hints[index].0) else {
            break;
        };
        hints.remove(least_needed);
    }
    canvas.line(area, 0, hints.into_iter().flat_map(|(_, line)| line.spans).collect::<Line<'_>>());
}
