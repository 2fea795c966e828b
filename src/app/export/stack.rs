//! The stack or the frontier, with how far each frame has got.

use super::{
    marks,
    sheet::{Point, Rectangle, Sheet, width_of},
};
use crate::app::{
    view::{
        scene::Role,
        track::{Attempt, Frame, Tone, Track},
    },
    words::grouped,
};

const SIZE: f32 = 14.0;
const ROW: f32 = 20.0;
const TITLE: f32 = 32.0;
const PADDING: f32 = 6.0;
const ATTEMPT: f32 = 16.0;
/// A deep stack scrolls by this many rows at once, so that in a GIF its frames mostly stand still.
const SCROLL: usize = 6;

/// A stack stands on the bottom of the area, and a frontier hangs from the top.
pub fn draw(sheet: &mut Sheet, area: Rectangle, track: &dyn Track) {
    let (paper, holder, depth) = (sheet.paper, track.method().holder, track.depth());
    let quiet = paper.tone(Tone::Quiet);
    sheet.text(Point::new(area.x + PADDING, area.y + 12.0), 16.0, &holder.title(depth), paper.ink);
    sheet.fill(Rectangle { y: area.y + TITLE - 6.0, height: 1.0, ..area }, quiet);

    let room = ((area.height - TITLE) / ROW) as usize;
    let hidden = match depth.saturating_sub(room) {
        0 => 0,
        over if holder.is_stack() => (over + 1).next_multiple_of(SCROLL),
        over => over + 1,
    };
    let rest = match (depth, hidden) {
        (0, _) => Some("empty".into()),
        (_, 0) => None,
        _ => Some(format!("and {} more", grouped(hidden))),
    };
    let frames: Vec<Frame> = track.frames(0).take(depth - hidden).collect();
    let used = frames.len() + usize::from(rest.is_some());
    let first = if holder.is_stack() { room - used } else { 0 };
    let row = |rank: usize| Rectangle {
        y: area.y + TITLE + (first + rank) as f32 * ROW,
        height: ROW,
        ..area
    };
    entries(sheet, &frames, row, holder.is_stack());
    if let Some(rest) = rest {
        sheet.text(Point::new(area.x + PADDING, row(frames.len()).centre().y), SIZE, &rest, quiet);
    }
    if holder.is_stack() {
        sheet.fill(Rectangle { y: row(used).y + 2.0, height: 1.0, ..area }, quiet);
    }
}

/// One frame in each row. A part that has no room in every row is left out whole.
fn entries(sheet: &mut Sheet, frames: &[Frame], row: impl Fn(usize) -> Rectangle, is_stack: bool) {
    let widest = |part: fn(&Frame) -> f32| frames.iter().map(part).fold(0.0, f32::max);
    let (paper, gap) = (sheet.paper, width_of(" ", SIZE));
    let arguments = widest(|frame| width_of(&frame.arguments, SIZE)) + gap;
    let attempts = widest(|frame| frame.attempts.len() as f32 * ATTEMPT);
    let mut room = row(0).width - 2.0 * PADDING - arguments - attempts;
    let mut claim = |needed: f32| (needed <= room).then_some(needed).inspect(|_| room -= needed);
    let function = claim(widest(|frame| width_of(&frame.function, SIZE)));
    let number = claim(widest(|frame| width_of(&format!("{:2}", frame.number), SIZE)) + gap);
    let detail = claim(widest(|frame| width_of(&frame.detail, SIZE)) + gap);

    for (rank, frame) in frames.iter().enumerate() {
        let mut colours = [paper.ink, paper.tone(Tone::Quiet), paper.tone(Tone::Setback)];
        if is_stack && rank == 0 {
            sheet.fill(row(rank), paper.colour(Role::Walker));
            colours.fill(paper.letters(Role::Walker));
        }
        let [ink, quiet, setback] = colours;
        let mut at = Point::new(row(rank).x + PADDING, row(rank).centre().y);
        if let Some(width) = number {
            at.x += width;
            sheet.right_aligned(at, SIZE, &format!("{} ", frame.number), quiet);
        }
        let name = if function.is_some() { &*frame.function } else { "" };
        sheet.text(at, SIZE, &format!("{name}{}", frame.arguments), ink);
        at.x += arguments + function.unwrap_or(0.0);
        for (index, &(way, attempt)) in frame.attempts.iter().enumerate() {
            let centre = at.moved((index as f32 + 0.5) * ATTEMPT, 0.0);
            match attempt {
                Attempt::Failed => marks::cross(sheet, centre, 6.5, setback),
                Attempt::ToCome => marks::arrow(sheet, centre, way, 10.0, quiet),
                Attempt::InProgress => {
                    sheet.fill(Rectangle::square(centre, ATTEMPT - 1.0), paper.colour(Role::Path));
                    marks::arrow(sheet, centre, way, 12.0, paper.letters(Role::Path));
                }
            }
        }
        if detail.is_some() {
            sheet.text(at.moved(attempts, 0.0), SIZE, &format!(" {}", frame.detail), quiet);
        }
    }
}
