//! Why this way: a cell's neighbours where they lie around it, each with its turn and what is there.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use super::Canvas;
use crate::{
    app::view::track::{Choices, Neighbour, Tone, Track, arrow},
    engine::{Direction, Obstacle},
};

/// Three rows, and two borders.
pub const HEIGHT: u16 = 5;
const TURNS: [&str; 8] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, track: &dyn Track) {
    let Some(choices) = track.choices() else { return };
    let inner = canvas.frame(area, &format!("Neighbours of {}", choices.from));
    let (theme, way_on) = (canvas.theme, canvas.theme.text(Tone::Success).bold());
    canvas.line(place(inner, None), 0, Span::styled(format!(" {}", choices.from), theme.strong()));
    for (turn, &(direction, neighbour)) in TURNS.into_iter().zip(&choices.neighbours) {
        let spot = place(inner, Some(direction));
        let word = match neighbour {
            Neighbour::Blocked(Obstacle::OffGrid) if spot.width > 16 => "off the grid",
            _ => neighbour.word(),
        };
        let style = if neighbour.is_way_on() { way_on } else { theme.quiet() };
        let line = if choices.chosen == Some(direction) {
            Span::styled(format!("{turn}▶{word} "), theme.current()).into()
        } else {
            Line::from_iter([Span::raw(format!("{turn}: ")), Span::styled(word, style)])
        };
        canvas.line(spot, 0, line);
    }
}

/// The same square, with the order but nothing of what is there, and "backtrack" in the middle.
pub fn draw_question(
    canvas: &mut Canvas<'_>,
    area: Rect,
    choices: &Choices,
    pick: Option<Direction>,
) {
    let inner = canvas.frame(area, &format!("From {}, where next?", choices.from));
    let moves = (1..)
        .zip(&choices.neighbours)
        .map(|(turn, &(way, _))| (Some(way), format!("   {turn} {}   ", arrow(way))));
    for (option, text) in moves.chain([(None, "backtrack".into())]) {
        let line = if option == pick {
            let text = text.strip_prefix(' ').unwrap_or(&text);
            Span::styled(format!("▶{text}"), canvas.theme.picked())
        } else {
            Span::raw(text)
        };
        canvas.line(place(inner, option), 0, line);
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
