//! The latest steps in words.

use std::mem;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, figures, fitting, highlighted, indented, inside, page, top_edge};
use crate::app::{
    ui::{
        action::{Action, Heading},
        keymap::key_for,
        theme::Theme,
    },
    view::track::{Naming, Sentence, Track},
};

/// `selected` counts steps back from the current one.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, track: &dyn Track, selected: Option<usize>) {
    let (theme, edge) = (canvas.theme, top_edge(area));
    let (title, counters) = match selected {
        Some(back) => (format!("Log · step {}", track.step() - back), Line::default()),
        None => ("Log".into(), counters(track, edge.width, theme)),
    };
    let has_room = title.len() + 2 + counters.width() <= edge.width.into();
    let inner = indented(canvas.frame(area, if has_room { &title } else { "" }));
    canvas.corner(area, counters);
    if track.step() == 0 {
        let [step, play] =
            [Action::Step(Heading::Forward), Action::Play(Heading::Forward)].map(key_for);
        return canvas.remark(inner, &format!("Press {step} to take a step, or {play} to play."));
    }
    let lines = rows(area, track, selected, theme)
        .into_iter()
        .map(|(back, line)| highlighted(line, (selected == Some(back)).then(|| theme.picked())));
    canvas.lines(inner, lines);
}

/// The pane's rows from the top, each with how many steps back its event lies.
pub fn rows(
    area: Rect,
    track: &dyn Track,
    selected: Option<usize>,
    theme: Theme,
) -> Vec<(usize, Line<'static>)> {
    let inner = indented(inside(area));
    let selected = selected.unwrap_or(0);
    let rows =
        rows_from(page(track.step(), inner.height.into(), selected).start, inner, track, theme);
    // Sentences that take two rows may have pushed the selected one off its page.
    if rows.iter().any(|&(back, _)| back == selected) {
        rows
    } else {
        rows_from(selected, inner, track, theme)
    }
}

fn rows_from(
    first: usize,
    inner: Rect,
    track: &dyn Track,
    theme: Theme,
) -> Vec<(usize, Line<'static>)> {
    let steps = track.past().enumerate().skip(first);
    let mut rows = Vec::new();
    for (back, step) in steps {
        let lines = sentence(&track.tell(step, Naming::Position), inner.width, theme);
        // Half a sentence is worse than a blank row.
        if !rows.is_empty() && rows.len() + lines.len() > inner.height.into() {
            break;
        }
        rows.extend(lines.into_iter().rev().map(|line| (back, line)));
    }
    rows.reverse();
    rows
}

/// Wrapped, with its headline in the colour of its tone.
pub fn sentence(sentence: &Sentence, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let wrapping = textwrap::Options::new(width.into()).subsequent_indent("  ");
    let mut headline = sentence.headline.len();
    let line = |part: &str| {
        let (opening, rest) = part.split_at_checked(mem::take(&mut headline)).unwrap_or((part, ""));
        Line::from_iter([
            Span::styled(opening.to_owned(), theme.text(sentence.tone).bold()),
            Span::raw(rest.to_owned()),
        ])
    };
    textwrap::wrap(&sentence.to_string(), wrapping).iter().map(AsRef::as_ref).map(line).collect()
}

fn counters(track: &dyn Track, width: u16, theme: Theme) -> Line<'static> {
    let mut line = fitting(figures(track, theme), width.saturating_sub(1));
    line.push_span(" ");
    line
}
