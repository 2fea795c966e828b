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
    let columns = StackColumns::new(&frames, area.width - 2.0 * PADDING);
    for (rank, frame) in frames.iter().enumerate() {
        columns.draw(sheet, row(rank), frame, rank == 0 && holder.is_stack());
    }
    if let Some(rest) = rest {
        sheet.text(Point::new(area.x + PADDING, row(frames.len()).centre().y), SIZE, &rest, quiet);
    }
    if holder.is_stack() {
        sheet.fill(Rectangle { y: row(used).y + 2.0, height: 1.0, ..area }, quiet);
    }
}

/// The width of each part of a row. Those that have no room are left out whole.
struct StackColumns {
    number: Option<f32>,
    has_function: bool,
    call: f32,
    attempts: f32,
    has_detail: bool,
}

impl StackColumns {
    fn new(frames: &[Frame], width: f32) -> Self {
        let widest = |part: fn(&Frame) -> f32| frames.iter().map(part).fold(0.0, f32::max);
        let gap = width_of(" ", SIZE);
        let arguments = widest(|frame| width_of(&frame.arguments, SIZE)) + gap;
        let function = widest(|frame| width_of(&frame.function, SIZE));
        let attempts = widest(|frame| frame.attempts.len() as f32 * ATTEMPT);
        let number = widest(|frame| width_of(&format!("{:2}", frame.number), SIZE)) + gap;
        let mut room = width - arguments - attempts;
        let mut fits = |needed: f32| {
            let fits = needed <= room;
            room -= if fits { needed } else { 0.0 };
            fits
        };
        let (has_function, has_number) = (fits(function), fits(number));
        Self {
            number: has_number.then_some(number),
            has_function,
            call: arguments + if has_function { function } else { 0.0 },
            attempts,
            has_detail: fits(gap + widest(|frame| width_of(&frame.detail, SIZE))),
        }
    }

    fn draw(&self, sheet: &mut Sheet, row: Rectangle, frame: &Frame, is_top: bool) {
        let paper = sheet.paper;
        let colours = [paper.ink, paper.tone(Tone::Quiet), paper.tone(Tone::Setback)];
        let [ink, quiet, setback] = if is_top { [paper.letters(Role::Walker); 3] } else { colours };
        if is_top {
            sheet.fill(row, paper.colour(Role::Walker));
        }
        let mut at = Point::new(row.x + PADDING, row.centre().y);
        if let Some(width) = self.number {
            let number = format!("{} ", frame.number);
            at.x += width;
            sheet.text(at.moved(-width_of(&number, SIZE), 0.0), SIZE, &number, quiet);
        }
        let function = if self.has_function { &*frame.function } else { "" };
        sheet.text(at, SIZE, &format!("{function}{}", frame.arguments), ink);
        at.x += self.call;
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
        if self.has_detail {
            sheet.text(at.moved(self.attempts, 0.0), SIZE, &format!(" {}", frame.detail), quiet);
        }
    }
}
