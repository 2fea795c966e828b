//! A program's variables, as many to a row as fit.

use ratatui::{
    layout::{Position as Spot, Rect},
    text::{Line, Span},
};

use super::{Canvas, flowed, inside};
use crate::app::{ui::theme::Theme, view::track::Tone, words::beginning};

const LONGEST_VALUE: usize = 44;

pub struct Variable {
    pub name: String,
    pub value: String,
    pub is_watched: bool,
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, variables: &[Variable]) {
    let inner = canvas.frame(area, "Variables");
    canvas.lines(inner, lines(inner, variables, canvas.theme));
}

/// The variable that is drawn at `spot`.
pub fn at(area: Rect, variables: &[Variable], spot: Spot) -> Option<&Variable> {
    let inner = Some(inside(area)).filter(|it| it.contains(spot))?;
    let (lines, row) = (lines(inner, variables, Theme::PLAIN), usize::from(spot.y - inner.y));
    let mut end = usize::from(inner.x);
    let span = lines.get(row)?.iter().position(|span| {
        end += span.width();
        end > spot.x.into()
    })?;
    let above: usize = lines[..row].iter().map(|line| line.spans.len()).sum();
    // Each has one span for its name, and one for its value.
    variables.get(above.midpoint(span))
}

fn lines(inner: Rect, variables: &[Variable], theme: Theme) -> Vec<Line<'static>> {
    let items = variables.iter().map(|Variable { name, value, is_watched }| {
        let room = usize::from(inner.width).saturating_sub(name.len() + 3);
        let (mark, style, room) = if *is_watched {
            ('◆', theme.text(Tone::Progress), room)
        } else {
            (' ', theme.quiet(), room.min(LONGEST_VALUE))
        };
        Line::from_iter([
            Span::styled(format!("{mark}{name}="), style),
            Span::styled(format!("{} ", beginning(value, room)), theme.strong()),
        ])
    });
    flowed(items, inner.width)
}
