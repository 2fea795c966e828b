//! How far through its run a player is.

use ratatui::layout::Rect;

use super::Canvas;
use crate::app::{scene::Colour, ui::player::Player};

/// Until the steps have been counted, the bar spans those known so far and its track is dashed.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, player: &Player) {
    let span = u64::from(area.width.saturating_sub(1));
    let knob =
        area.x + (player.track().step() as u64 * span / player.known_steps().max(1) as u64) as u16;
    let track = if player.total().is_some() { '─' } else { '╌' };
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
pub fn step_at(area: Rect, player: &Player, x: u16) -> usize {
    let span = u64::from(area.width.saturating_sub(1)).max(1);
    (u64::from(x.saturating_sub(area.x)).min(span) * player.known_steps() as u64).div_ceil(span)
        as usize
}
