//! How a run ends.

use mazestep::{Outcome, Solution};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, indented};
use crate::{
    numbers::counted,
    tui::{lane::Lane, theme::Theme},
    visual::Colour,
};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, lane: &Lane) {
    let inner = indented(canvas.frame(area, "Result"));
    canvas.lines(inner, lines(lane, canvas.theme));
}

/// Nothing, until the last step.
pub fn lines(lane: &Lane, theme: Theme) -> Vec<Line<'static>> {
    let timeline = &lane.timeline;
    let (verdict, colour, detail) = match timeline.outcome() {
        None => return Vec::new(),
        Some(Outcome::Solved) => {
            ("SOLVED", Colour::GREEN, format!("Steps in Path: {}", timeline.path_len()))
        }
        Some(Outcome::Unsolvable) => {
            ("NOT SOLVED", Colour::ORANGE, "No path leads to the goal.".into())
        }
        Some(_) => {
            ("STOPPED", Colour::ORANGE, format!("Limit: {}", counted(timeline.step(), "step")))
        }
    };
    let mut lines = vec![
        Span::styled(format!(" *** {verdict} *** "), theme.badge(colour)).into(),
        Line::styled(detail, theme.strong()),
    ];
    if lane.yardstick().is_some_and(Solution::is_solved) {
        lines.push("With 8 moves there is one.".into());
    }
    lines
}
