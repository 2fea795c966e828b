//! Lays out one step: the same scene, entries and sentence that the screen shows.

use super::{
    grid::{self, GridLayout},
    marks::{self, fitted},
    sheet::{Paper, Point, Rectangle, Sheet, width_of},
    stack,
};
use crate::{
    app::{
        view::{
            scene::{LegendItem, Role, Scene},
            track::{Naming, Tone, Track},
        },
        words::{counted, ending},
    },
    engine::{Direction, Outcome},
};

const WIDTH: f32 = 960.0;
const HEIGHT: f32 = 540.0;
const MARGIN: f32 = 20.0;
const GRID: Rectangle = Rectangle::new(8.0, 42.0, 584.0, 434.0);
const STACK: Rectangle = Rectangle::new(596.0, 46.0, WIDTH - 596.0 - MARGIN, 412.0);
const STATUS_Y: f32 = 24.0;
const LEGEND_Y: f32 = 480.0;
const SENTENCE_Y: f32 = 510.0;
const TEXT_SIZE: f32 = 16.0;

/// The grid with its legend, the stack and the step's sentence.
pub fn slide(track: &dyn Track, name: &str, paper: Paper) -> Sheet {
    let (mut sheet, scene) = (blank(track, name, paper, WIDTH, HEIGHT), Scene::of_track(track));
    let layout = GridLayout::new(scene.maze, GRID.width, GRID.height).centred_on(GRID.centre());
    status(&mut sheet, track, name);
    grid::draw(&mut sheet, &scene, layout);
    legend(&mut sheet, &scene, layout);
    stack::draw(&mut sheet, STACK, track);
    sentence(&mut sheet, track);
    sheet
}

/// The grid alone, on a sheet of its own shape.
pub fn bare(track: &dyn Track, name: &str, paper: Paper) -> Sheet {
    let layout = GridLayout::new(track.maze(), WIDTH, WIDTH);
    let mut sheet = blank(track, name, paper, layout.whole().width, layout.whole().height);
    grid::draw(&mut sheet, &Scene::of_track(track), layout);
    sheet
}

fn blank(track: &dyn Track, name: &str, paper: Paper, width: f32, height: f32) -> Sheet {
    let title = format!("{name}, step {}", track.step());
    Sheet { title, width, height, paper, shapes: Vec::new() }
}

fn status(sheet: &mut Sheet, track: &dyn Track, name: &str) {
    const LONGEST_NAME: usize = 28;
    let (paper, method) = (sheet.paper, track.method());
    let badge = Rectangle::new(MARGIN, STATUS_Y - 12.0, 96.0, 24.0);
    sheet.fill(badge, paper.ink);
    sheet.centred(badge.centre(), TEXT_SIZE, "mazestep", paper.back);
    let moves = counted(method.order.directions().len(), "move");
    let how =
        if track.is_board() { String::new() } else { format!(" · {} · {moves}", method.name) };
    let about = format!("{}{how}", ending(name, LONGEST_NAME));
    sheet.text(Point::new(badge.right() + 12.0, STATUS_Y), TEXT_SIZE, &about, paper.ink);
    let total = track.total().map_or(String::new(), |total| format!(" of {total}"));
    let step = format!("step {}{total}", track.step());
    sheet.right_aligned(Point::new(WIDTH - MARGIN, STATUS_Y), TEXT_SIZE, &step, paper.ink);

    if let Some(total) = track.total() {
        let bar = Rectangle::new(MARGIN, HEIGHT - 12.0, WIDTH - 2.0 * MARGIN, 4.0);
        let done = bar.width * track.step() as f32 / total.max(1) as f32;
        sheet.fill(bar, paper.rule);
        sheet.fill(Rectangle { width: done, ..bar }, paper.tone(Tone::Progress));
    }
}

fn legend(sheet: &mut Sheet, scene: &Scene<'_>, layout: GridLayout) {
    const SIZE: f32 = 14.0;
    // A sample has a letter only if the grid's cells do.
    let cell = if layout.is_lettered() { 26.0 } else { marks::LETTERED_CELL - 2.0 };
    let (items, has_lines) = (scene.legend(), layout.is_ruled());
    let is_linked = |role| {
        has_lines
            && !scene.is_board()
            && matches!(role, Role::Path | Role::Trail | Role::Repeated | Role::Visited)
    };
    let sample_width = |role| if is_linked(role) { 1.6 * cell } else { cell };
    let needed = |role, meaning| sample_width(role) + width_of(meaning, SIZE) + 20.0;
    let in_full: f32 = items.iter().map(|item| needed(item.look.role, item.full)).sum();
    let mut left = Point::new(MARGIN, LEGEND_Y);
    for LegendItem { look, brief, full } in items {
        let meaning = if in_full <= WIDTH - MARGIN { full } else { brief };
        let end = left.moved(sample_width(look.role), 0.0);
        let centre = end.moved(-cell / 2.0, 0.0);
        if is_linked(look.role) {
            marks::link(sheet, [left, centre], Direction::Right, look.role, cell);
        }
        let is_dot = !look.role.is_filled() || matches!(look.role, Role::Path | Role::Frontier);
        if has_lines || !is_dot {
            marks::mark(sheet, centre, look, cell);
        } else {
            sheet.fill(Rectangle::square(centre, cell / 2.0), sheet.paper.colour(look.role));
        }
        sheet.text(end.moved(5.0, 0.0), SIZE, meaning, sheet.paper.ink);
        left.x += needed(look.role, meaning);
    }
}

fn sentence(sheet: &mut Sheet, track: &dyn Track) {
    let verdict = match track.outcome() {
        Some(Outcome::Solved) => {
            Some((format!("*** SOLVED *** Steps in Path: {}", track.path_len()), Tone::Success))
        }
        Some(Outcome::Unsolvable) => Some(("*** NOT SOLVED ***".into(), Tone::Setback)),
        _ => None,
    };
    let mut right = WIDTH - MARGIN;
    if let Some((headline, tone)) = verdict {
        let (width, (ink, fill)) = (width_of(&headline, TEXT_SIZE) + 20.0, tone.badge());
        let badge = Rectangle::new(right - width, SENTENCE_Y - 13.0, width, 26.0);
        sheet.fill(badge, fill);
        sheet.centred(badge.centre(), TEXT_SIZE, &headline, ink);
        right = badge.x - 10.0;
    }
    let text = track.current().map_or("The maze, before the first step".into(), |step| {
        track.tell(step, Naming::Position).to_string()
    });
    let size = fitted(&text, TEXT_SIZE, right - MARGIN);
    sheet.text(Point::new(MARGIN, SENTENCE_Y), size, &text, sheet.paper.ink);
}
