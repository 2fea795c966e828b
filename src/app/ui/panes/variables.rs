//! A program's variables, as many to a row as fit.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, flowed};
use crate::app::{view::track::Program, words::beginning};

const LONGEST_VALUE: usize = 44;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, program: &Program<'_>) {
    let (theme, inner) = (canvas.theme, canvas.frame(area, "Variables"));
    let items = program.variables.iter().map(|(name, value)| {
        let room = usize::from(inner.width).saturating_sub(name.len() + 3);
        let value = beginning(value, room.min(LONGEST_VALUE));
        Line::from_iter([
            Span::styled(format!(" {name}="), theme.quiet()),
            Span::styled(format!("{value} "), theme.strong()),
        ])
    });
    canvas.lines(inner, flowed(items, inner.width));
}
