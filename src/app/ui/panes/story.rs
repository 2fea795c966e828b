//! What happens to the picked cell, in the log's place.

use std::{cmp::Ordering, ops::Range};

use ratatui::{layout::Rect, text::Line};

use super::{Canvas, indented, window};
use crate::app::{
    view::{
        job::{Job, Rerun, Story},
        track::{Naming, Track},
    },
    words::{counted, digits},
};

/// Which of the story's events `height` rows show.
pub fn shown(story: &Story, track: &dyn Track, height: u16) -> Range<usize> {
    window(story.steps.len(), height.into(), story.steps_until(track.step()).saturating_sub(1))
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, story: &Rerun<Story>, track: &dyn Track) {
    let state = match track.trace(story.cell).times_entered {
        _ if track.maze().is_wall(story.cell) => "a wall".into(),
        _ if !track.maze().contains(story.cell) => "off the grid".into(),
        0 => "not entered yet".into(),
        times => format!("entered {}", counted(times, "time")),
    };
    let inner = canvas.frame(area, &format!("Cell {} · {state}", story.cell));
    let theme = canvas.theme;
    if story.steps.is_empty() {
        let text = if story.is_done() { "The search never comes here." } else { "Looking…" };
        return canvas.remark(indented(inner), text);
    }
    let width = story.steps.back().map_or(0, |step| digits(step.number));
    let lines = story.steps.range(shown(story, track, inner.height)).map(|&step| {
        let sentence = track.tell(step, Naming::Pronoun);
        let (marker, style) = match step.number.cmp(&track.step()) {
            Ordering::Less => (' ', theme.normal()),
            Ordering::Equal => ('▶', theme.current()),
            Ordering::Greater => ('·', theme.quiet()),
        };
        Line::styled(format!("{marker}{:>width$} {sentence}", step.number), style)
    });
    canvas.lines(inner, lines);
}
