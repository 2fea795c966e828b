//! How a run ends.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, indented};
use crate::{
    app::{
        ui::{action::Action, keymap::key_for, player::Player, theme::Theme},
        view::track::Tone,
        words::counted,
    },
    engine::Outcome,
};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, player: &Player) {
    let inner = indented(canvas.frame(area, "Result"));
    canvas.lines(inner, lines(player, canvas.theme));
}

/// The result's lines. There are none before the last step.
pub fn lines(player: &Player, theme: Theme) -> Vec<Line<'static>> {
    let track = player.track();
    let own = track.program().and_then(|program| program.ending);
    let (headline, tone, detail) = match (&own, track.outcome()) {
        (Some(own), _) => (&*own.headline, own.tone, own.detail.clone()),
        (_, None) => return Vec::new(),
        (_, Some(Outcome::Solved)) => {
            ("SOLVED", Tone::Success, format!("Steps in Path: {}", track.path_len()))
        }
        (_, Some(Outcome::Unsolvable)) => {
            ("NOT SOLVED", Tone::Setback, "No path leads to the goal.".into())
        }
        (_, Some(Outcome::LimitReached)) => {
            ("STOPPED", Tone::Setback, format!("Limit: {}", counted(track.step(), "step")))
        }
    };
    let mut lines = vec![
        Span::styled(format!(" *** {headline} *** "), theme.badge(tone)).into(),
        Line::styled(detail, theme.strong()),
    ];
    let aside = match (track.outcome(), player.shortest()) {
        (Some(Outcome::Unsolvable), _) if player.all_moves_would_help() => {
            "With diagonals there is one.".into()
        }
        (Some(Outcome::Solved), Some(same)) if !track.method().holder.is_stack() => {
            format!("Distance: {:.2}", same.distance)
        }
        (Some(Outcome::Solved), Some(shortest)) if shortest.len < track.path_len() => {
            format!("Shortest: {} cells; {} shows it", shortest.len, key_for(Action::ShowShortest))
        }
        (Some(Outcome::Solved), Some(shortest)) => {
            format!("That is {}, the fewest.", counted(shortest.len, "cell"))
        }
        _ => String::new(),
    };
    lines.push(aside.into());
    lines
}
