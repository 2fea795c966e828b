//! How far through its run a timeline is.

use mazestep::Timeline;
use ratatui::layout::Rect;

use super::Canvas;
use crate::visual::Colour;

/// While the total is unknown, the bar spans the steps known so far and its track is dashed.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, timeline: &Timeline) {
    let span = u64::from(area.width.saturating_sub(1));
    let knob = area.x + (timeline.step() as u64 * span / timeline.recorded().max(1) as u64) as u16;
    let track = if timeline.total().is_some() { '─' } else { '╌' };
    let (done, ahead) = (canvas.theme.text(Colour::BLUE), canvas.theme.quiet());
    for x in area.left()..area.right() {
        let (glyph, style) = match x {
            _ if x < knob => ('━', done),
            _ if x == knob => ('●', done),
            _ => (track, ahead),
        };
        canvas.put(x, area.y, glyph, style);
    }
}

/// The step that column `x` of the bar stands for.
pub fn step_at(area: Rect, timeline: &Timeline, x: u16) -> usize {
    let span = u64::from(area.width.saturating_sub(1)).max(1);
    (u64::from(x.saturating_sub(area.x)).min(span) * timeline.recorded() as u64).div_ceil(span)
        as usize
}
