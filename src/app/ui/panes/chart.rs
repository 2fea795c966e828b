//! The timeline, as a chart of the stack's depth. Each backtrack is a drop, in the trail's colour.

use std::ops::RangeInclusive;

use ratatui::{layout::Rect, text::Span};

use super::Canvas;
use crate::app::{
    ui::{player::Player, theme::Colours},
    view::{job::Stretch, track::Tone},
};

const LABEL: &str = " depth ";
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Until the steps have been counted, the chart spans those known so far.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, player: &Player, shows_future: bool) {
    let (theme, plot) = (canvas.theme, plot(area));
    let label = if player.track().method().holder.is_stack() { LABEL } else { " size" };
    canvas.line(area, usize::from(area.height / 2), Span::styled(label, theme.quiet()));
    let (now, survey) = (player.track().step(), &player.survey);
    let here = (0..plot.width).find(|&column| *steps(plot, player, column).end() >= now);
    for column in 0..plot.width {
        let Stretch { shallowest, deepest, first_backtrack } = survey
            .stretch(&steps(plot, player, column))
            .filter(|_| shows_future || Some(column) < here)
            .unwrap_or_default();
        let depth = if first_backtrack.is_some() { shallowest } else { deepest };
        let eighths =
            1 + depth * (8 * usize::from(plot.height)).saturating_sub(1) / survey.deepest.max(1);
        let style = match first_backtrack {
            Some(_) => theme.mark(Tone::Setback),
            None if Some(column) < here => theme.mark(Tone::Progress),
            None => theme.border(),
        };
        for (level, y) in (plot.top()..plot.bottom()).rev().enumerate() {
            let filled = eighths.saturating_sub(8 * level).min(8);
            let is_tip = level == (eighths - 1) / 8;
            let (glyph, style) = match first_backtrack {
                _ if Some(column) == here => ('┃', theme.current()),
                Some(_) if is_tip && theme.colours == Colours::None => ('▼', style),
                _ => (EIGHTHS[filled], style),
            };
            canvas.put(plot.x + column, y, glyph, style);
        }
    }
}

/// The step that a click in column `x` of the screen stands for: its first backtrack, if it has one.
pub fn step_at(area: Rect, player: &Player, x: u16) -> usize {
    let plot = plot(area);
    let last = plot.width.saturating_sub(1);
    let column = x.saturating_sub(plot.x).min(last);
    let steps = steps(plot, player, column);
    match player.survey.stretch(&steps).and_then(|stretch| stretch.first_backtrack) {
        _ if column == last => *steps.end(),
        Some(backtrack) if column > 0 => backtrack,
        _ => *steps.start(),
    }
}

fn plot(area: Rect) -> Rect {
    let label = LABEL.len() as u16;
    Rect { x: area.x + label, width: area.width.saturating_sub(label + 1), ..area }
}

/// The steps of a column. In a short run, neighbouring columns share one.
fn steps(plot: Rect, player: &Player, column: u16) -> RangeInclusive<usize> {
    let first = |column: u16| {
        (u64::from(column) * (player.known_steps() as u64 + 1) / u64::from(plot.width.max(1)))
            as usize
    };
    first(column)..=first(column).max(first(column + 1).saturating_sub(1))
}
