//! The parts that screens are made of. Each draws from shared references, and none knows a solver.

pub mod call_tree;
pub mod chart;
pub mod code;

pub mod grid;
pub mod help;
pub mod key_bar;
pub mod log;
pub mod neighbours;
pub mod output;
pub mod preview;
pub mod result;
pub mod source;
pub mod stack;
pub mod status;
pub mod story;
pub mod variables;

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    symbols::merge::MergeStrategy,
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};

use super::{host::Host, theme::Theme};
use crate::{
    app::{view::track::Track, words::compact},
    engine::Counters,
};

/// The frame being drawn, and the theme to draw it in.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub host: Host,
}

impl Canvas<'_> {
    /// Draws a titled border, which joins any that it overlaps, and returns the area inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.border())
            .merge_borders(MergeStrategy::Fuzzy)
            .title(Span::styled(title, self.theme.strong()))
            .render(area, self.buffer);
        inside(area)
    }

    /// Draws `line` on row `row` of `area`, if it has one.
    pub fn line<'a>(&mut self, area: Rect, row: usize, line: impl Into<Line<'a>>) {
        if row < usize::from(area.height) {
            line.into().render(Rect { y: area.y + row as u16, height: 1, ..area }, self.buffer);
        }
    }

    /// Draws `lines` from the top of `area` down.
    pub fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        for (row, line) in lines.into_iter().take(area.height.into()).enumerate() {
            self.line(area, row, line);
        }
    }

    /// Draws a quiet remark, such as "empty", on the first row of `area`.
    pub fn remark(&mut self, area: Rect, text: &str) {
        self.line(area, 0, Span::styled(text, self.theme.quiet()));
    }

    /// Draws `label` at the right end of a pane's top border.
    pub fn corner<'a>(&mut self, pane: Rect, label: impl Into<Line<'a>>) {
        self.line(top_edge(pane), 0, label.into().right_aligned());
    }

    /// Draws one character, unless it is off the screen.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }
}

/// The search's counters, each with its name.
pub fn figures(track: &dyn Track, theme: Theme) -> Vec<Line<'static>> {
    let Counters { visited, backtracks, deepest, .. } = track.counters();
    let figures: &[(&str, usize)] = if track.method().holder.is_stack() {
        &[("visited", visited), ("backtracks", backtracks), ("deepest", deepest)]
    } else {
        &[("visited", visited), ("largest frontier", deepest)]
    };
    let line = |&(name, figure): &(&str, usize)| {
        Line::from_iter([
            Span::styled(format!(" {name} "), theme.quiet()),
            Span::styled(compact(figure), theme.strong()),
        ])
    };
    figures.iter().map(line).collect()
}

/// A row of a list, which has `▶` if it is the current one.
pub fn list_row(text: &str, is_current: bool, theme: Theme) -> Line<'static> {
    if is_current {
        Line::styled(format!(" ▶ {text}"), theme.current())
    } else {
        format!("   {text}").into()
    }
}

/// `line` in one style throughout, if there is a highlight.
pub fn highlighted(line: Line<'_>, highlight: Option<Style>) -> Line<'_> {
    highlight.map(|style| Line::styled(line.to_string(), style)).unwrap_or(line)
}

/// The area within a border.
pub fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

/// The stretch of a pane's top border between its corners.
pub fn top_edge(area: Rect) -> Rect {
    Rect { height: area.height.min(1), ..area.inner(Margin::new(1, 0)) }
}

/// The stretch of a pane's bottom border between its corners.
pub fn bottom_edge(area: Rect) -> Rect {
    Rect { y: area.bottom().saturating_sub(1), ..top_edge(area) }
}

/// `text` broken into lines no wider than `width`.
pub fn wrapped(text: &str, width: u16) -> Vec<Line<'static>> {
    // A position such as (2, 1) stays on one line.
    let joined = (0..=9).fold(text.to_owned(), |text, digit| {
        text.replace(&format!(", {digit}"), &format!(",\u{a0}{digit}"))
    });
    let lines = textwrap::wrap(&joined, usize::from(width));
    lines.into_iter().map(|line| line.replace('\u{a0}', " ").into()).collect()
}

/// `area` without its first column, so that text does not touch a border.
pub fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}

/// Which of `count` items `height` rows show, with `selected` as near the middle as it can be.
pub fn window(count: usize, height: usize, selected: usize) -> Range<usize> {
    let first = selected.saturating_sub(height / 2).min(count.saturating_sub(height));
    first..count.min(first + height)
}

/// The page of `count` items that holds `selected`. A click on a row never moves it.
pub fn page(count: usize, height: usize, selected: usize) -> Range<usize> {
    let first = selected - selected % height.max(1);
    first..count.min(first + height)
}

/// `items` in order, on as few lines as they fit.
pub fn flowed<'a>(items: impl IntoIterator<Item = Line<'a>>, width: u16) -> Vec<Line<'a>> {
    let mut lines: Vec<Line<'a>> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.width() + item.width() <= width.into()) {
            Some(line) => line.extend(item.spans),
            None => lines.push(item),
        }
    }
    lines
}

/// As many of `items` as fit in `width`, first to last, on one line.
pub fn fitting<'a>(items: impl IntoIterator<Item = Line<'a>>, width: u16) -> Line<'a> {
    let first = flowed(items, width).into_iter().next();
    first.filter(|line| line.width() <= width.into()).unwrap_or_default()
}
