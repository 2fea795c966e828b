//! The bottom line: the keys that matter most just now. A click on one presses it.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::Canvas;
use crate::app::ui::{
    input::Key,
    keymap::{Binding, Keymap, Need},
};

struct Hint {
    binding: &'static Binding,
    label: &'static str,
    words: &'static str,
}

impl Hint {
    /// With a space before, between and after.
    fn width(&self) -> usize {
        self.label.chars().count() + self.words.len() + 3
    }
}

fn hints(area: Rect, keymap: Keymap) -> impl Iterator<Item = Hint> {
    let hint = |binding: &'static Binding| {
        binding.hint.map(|(label, words, need)| (need, Hint { binding, label, words }))
    };
    let mut hints = keymap.bindings().filter_map(hint).collect();
    Need::drop_least(&mut hints, |hints| {
        hints.iter().map(|(_, hint)| hint.width()).sum::<usize>() > area.width.into()
    });
    hints.into_iter().map(|(_, hint)| hint)
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, keymap: Keymap) {
    let theme = canvas.theme;
    let spans = hints(area, keymap).flat_map(|Hint { label, words, .. }| {
        [
            Span::styled(format!(" {label}"), theme.strong()),
            Span::styled(format!(" {words} "), theme.quiet()),
        ]
    });
    canvas.line(area, 0, spans.collect::<Line<'_>>());
}

/// The key that is shown in column `x` of the screen.
pub fn key_at(area: Rect, keymap: Keymap, x: u16) -> Option<Key> {
    let mut column = usize::from(x.checked_sub(area.x)?);
    for hint in hints(area, keymap) {
        match column.checked_sub(hint.width()) {
            Some(further) => column = further,
            None => return hint.binding.key_at(hint.label, column.saturating_sub(1)),
        }
    }
    None
}
