//! Why this way: a cell's neighbours where they lie around it, each with its turn and its verdict.

use mazestep::{Direction, Obstacle};
use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use super::Canvas;
use crate::visual::{Choices, Colour, Verdict};

/// Three rows, and two borders.
pub const HEIGHT: u16 = 5;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, choices: &Choices) {
    let inner = canvas.frame(area, "Neighbours, in order");
    let theme = canvas.theme;
    canvas.line(place(inner, None), 0, Span::styled(format!(" {}", choices.from), theme.strong()));
    for (turn, &(direction, verdict)) in (1..).zip(&choices.verdicts) {
        let spot = place(inner, Some(direction));
        let word = match verdict {
            Verdict::Blocked(Obstacle::OffGrid) if spot.width > 14 => "off the grid",
            _ => verdict.word(),
        };
        let line = if choices.chosen == Some(direction) {
            Span::styled(format!("{turn}▶{word} "), theme.current()).into()
        } else {
            let style =
                if verdict.is_way_on() { theme.text(Colour::GREEN).bold() } else { theme.quiet() };
            Line::from_iter([Span::raw(format!("{turn} ")), Span::styled(word, style)])
        };
        canvas.line(spot, 0, line);
    }
}

/// Where a neighbour goes, or the cell itself.
pub fn place(inner: Rect, direction: Option<Direction>) -> Rect {
    let (down, right) = direction.map_or((0, 0), Direction::offset);
    let inner = if inner.width > 32 { super::indented(inner) } else { inner };
    let column = Layout::horizontal([Constraint::Fill(1); 3]).spacing(1).areas::<3>(inner)
        [(right + 1) as usize];
    Rect { y: column.y + (down + 1) as u16, height: 1, ..column }.intersection(inner)
}
