//! Someone's own source, with the running line marked.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, highlighted, inside, window};
use crate::app::{
    recording::SourceLine,
    ui::theme::Theme,
    view::{
        scene::Role,
        track::{ListedLine, Naming, Program, Token, Tone, Track},
    },
    words::{beginning, digits},
};

/// The lines that stand out, besides the running one.
#[derive(Clone, Copy)]
pub struct LineMarks<'a> {
    pub picked: Option<SourceLine>,
    pub at_fault: Option<SourceLine>,
    pub has_breakpoint: &'a dyn Fn(SourceLine) -> bool,
}

impl LineMarks<'_> {
    pub const NONE: Self = Self { picked: None, at_fault: None, has_breakpoint: &|_| false };
}

/// The file on show, and the indices of its visible lines.
pub fn shown(area: Rect, program: &Program<'_>, picked: Option<SourceLine>) -> (u32, Range<usize>) {
    let (running, height) = (program.running.unwrap_or_default(), usize::from(inside(area).height));
    let around = |line: SourceLine| {
        let count =
            program.listings.get(line.file as usize).map_or(0, |listing| listing.lines.len());
        // The listing moves a third at a time, which is easier to follow than a slide at every step.
        let third = (height / 3).max(1);
        (line.file, window(count, height, line.index() / third * third + third / 2))
    };
    let (file, lines) = around(running);
    picked
        .filter(|picked| picked.file != file || !lines.contains(&picked.index()))
        .map_or((file, lines), around)
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    track: &dyn Track,
    program: &Program<'_>,
    marks: LineMarks<'_>,
) {
    let (theme, (file, range)) =
        (canvas.theme, shown(area, program, marks.picked.or(marks.at_fault)));
    let Some(listing) = program.listings.get(file as usize) else { return };
    let inner = canvas.frame(area, &listing.name);
    let lines = &listing.lines[range.clone()];
    let indent = |line: &ListedLine| line.text.find(|letter| letter != ' ');
    let (margin, width) =
        (lines.iter().filter_map(indent).min().unwrap_or(0), digits(listing.lines.len()));
    for (row, (index, listed)) in range.zip(lines).enumerate() {
        let here = SourceLine { file, number: index as u32 + 1 };
        let is_running = program.running == Some(here);
        let gutter = format!("{:>width$}{}", here.number, if is_running { '▶' } else { ' ' });
        let breakpoint = if (marks.has_breakpoint)(here) { "!" } else { " " };
        let mut line = Line::from(Span::styled(breakpoint, theme.mark(Tone::Alarm).bold()));
        line.push_span(Span::styled(gutter, theme.quiet()));
        // Where room is short, deep indents are halved too.
        let own = indent(listed).unwrap_or(listed.text.len());
        let divisor = if inner.width < 60 { 2 } else { 1 };
        line.push_span(" ".repeat(own.saturating_sub(margin) / divisor));
        line.extend(spans(listed, own, theme));
        let highlight = (marks.picked == Some(here))
            .then(|| theme.picked())
            .or((marks.at_fault == Some(here)).then(|| theme.cell(Role::Alarm)))
            .or(is_running.then(|| theme.current()));
        canvas.line(inner, row, highlighted(line, highlight));
    }
    let sentence = track.current().map(|step| track.tell(step, Naming::Position));
    if let Some(sentence) = sentence.filter(|it| !it.detail.is_empty()) {
        let room = usize::from(inner.width).saturating_sub(listing.name.len() + 5);
        let label = format!(" {} ", beginning(&sentence.detail, room));
        canvas.corner(area, Span::styled(label, theme.normal()));
    }
}

fn spans(line: &ListedLine, mut from: usize, theme: Theme) -> impl Iterator<Item = Span<'_>> {
    line.tokens[from..].chunk_by(PartialEq::eq).map(move |run| {
        let text = &line.text[from..][..run.len()];
        from += run.len();
        match run[0] {
            Some(Token::Keyword) => Span::styled(text, theme.text(Tone::Progress).bold()),
            Some(Token::Literal) => Span::styled(text, theme.text(Tone::Success)),
            Some(Token::Comment) => Span::styled(text, theme.quiet().italic()),
            None => Span::raw(text),
        }
    })
}
