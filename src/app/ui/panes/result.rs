//! How a run ends.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, indented};
use crate::{
    app::{
        numbers::counted,
        scene::Colour,
        ui::{lane::Lane, theme::Theme},
    },
    engine::Outcome,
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
    let aside = match (timeline.outcome(), lane.yardstick.shortest()) {
        (Some(Outcome::Unsolvable), _) if lane.yardstick.diagonals_would_help() => {
            "With 8 moves there is one.".into()
        }
        (Some(Outcome::Solved), Some(same)) if !timeline.search().mode.is_depth_first() => {
            format!("Distance: {:.2}", same.distance().unwrap_or_default())
        }
        (Some(Outcome::Solved), Some(shortest)) if shortest.path().len() < timeline.path_len() => {
            format!("Shortest: {}; s shows it", shortest.path().len())
        }
        (Some(Outcome::Solved), Some(_)) => "No path has fewer steps.".into(),
        _ => String::new(),
    };
    lines.push(aside.into());
    lines
}
