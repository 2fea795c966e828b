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

/// A line of the source, or a later part of one that is too long for the pane.
pub struct Row {
    pub line: SourceLine,
    is_first: bool,
    indent: usize,
    bytes: Range<usize>,
}

/// The file on show, and the indices of its visible lines.
fn shown(height: usize, program: &Program<'_>, picked: Option<SourceLine>) -> (u32, Range<usize>) {
    let around = |line: SourceLine| {
        let count =
            program.listings.get(line.file as usize).map_or(0, |listing| listing.lines.len());
        // The listing moves a third at a time, which is easier to follow than a slide at every step.
        let third = (height / 3).max(1);
        (line.file, window(count, height, line.index() / third * third + third / 2))
    };
    let (file, lines) = around(program.running.unwrap_or_default());
    picked
        .filter(|picked| picked.file != file || !lines.contains(&picked.index()))
        .map_or((file, lines), around)
}

/// The running line and the `picked` one are shown whole, and the others are cut off.
pub fn rows(area: Rect, program: &Program<'_>, picked: Option<SourceLine>) -> Vec<Row> {
    let (height, width) = (usize::from(inside(area).height), usize::from(inside(area).width));
    let (file, range) = shown(height, program, picked);
    let Some(listing) = program.listings.get(file as usize) else { return Vec::new() };
    let lines = &listing.lines[range.clone()];
    let indent = |line: &ListedLine| line.text.find(|letter| letter != ' ');
    let margin = lines.iter().filter_map(indent).min().unwrap_or(0);
    let room = width.saturating_sub(digits(listing.lines.len()) + 2);
    let mut rows = Vec::new();
    for (index, listed) in range.zip(lines) {
        let (line, own) =
            (SourceLine { file, number: index as u32 + 1 }, indent(listed).unwrap_or(0));
        // Where room is short, deep indents are halved too.
        let indent = (own.saturating_sub(margin) / if width < 60 { 2 } else { 1 }).min(room / 3);
        let is_whole = [program.running, picked].contains(&Some(line));
        let options = textwrap::Options::new(if is_whole { room - indent } else { usize::MAX / 2 })
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut start = own;
        for (number, part) in textwrap::wrap(&listed.text[own..], options).iter().enumerate() {
            start += listed.text[start..].find(&**part).unwrap_or(0);
            rows.push(Row {
                line,
                is_first: number == 0,
                indent,
                bytes: start..start + part.len(),
            });
            start += part.len();
        }
    }
    let subject = picked.or(program.running);
    let first = rows.iter().position(|it| Some(it.line) == subject).unwrap_or(0);
    let last = rows.iter().rposition(|it| Some(it.line) == subject).unwrap_or(0);
    rows.drain(..(last + 1).saturating_sub(height).min(first));
    rows
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    track: &dyn Track,
    program: &Program<'_>,
    marks: LineMarks<'_>,
) {
    let (theme, rows) = (canvas.theme, rows(area, program, marks.picked.or(marks.at_fault)));
    let file = rows.first().map_or(0, |it| it.line.file);
    let Some(listing) = program.listings.get(file as usize) else { return };
    let (inner, width) = (canvas.frame(area, &listing.name), digits(listing.lines.len()));
    for (row, Row { line: here, is_first, indent, bytes }) in rows.into_iter().enumerate() {
        let is_running = program.running == Some(here);
        let number = if is_first { here.number.to_string() } else { String::new() };
        let gutter = format!("{number:>width$}{}", if is_running && is_first { '▶' } else { ' ' });
        let breakpoint = if is_first && (marks.has_breakpoint)(here) { "!" } else { " " };
        let mut line = Line::from(Span::styled(breakpoint, theme.mark(Tone::Alarm).bold()));
        line.push_span(Span::styled(gutter, theme.quiet()));
        line.push_span(" ".repeat(indent));
        line.extend(spans(&listing.lines[here.index()], bytes, theme));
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

fn spans(line: &ListedLine, bytes: Range<usize>, theme: Theme) -> impl Iterator<Item = Span<'_>> {
    let mut from = bytes.start;
    line.tokens[bytes].chunk_by(PartialEq::eq).map(move |run| {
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
