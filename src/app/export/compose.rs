//! Lays out one step: the same scene, entries and sentence that the screen shows.

use super::sheet::{Area, HEIGHT, LETTER_HEIGHT, LETTER_WIDTH, Sheet, WIDTH, width_of};
use crate::{
    app::{
        scene::{Background, Colour, LegendItem, Role, Scene, Tint},
        track::{Frame, Naming, Track},
        words::{counted, digits, ending, grouped},
    },
    engine::{Outcome, Position},
};

const MARGIN: i32 = 20;
const GRID: Area = Area::new(MARGIN, 48, 540, 396);
const STACK: Area = Area::new(580, 52, WIDTH - 580 - MARGIN, 420);
const LEGEND_Y: i32 = 452;
const SENTENCE_Y: i32 = 490;
const LARGEST_CELL: i32 = 60;
/// The least that has room for a glyph, and for one between brackets.
const LETTERED_CELL: i32 = 18;
const BRACKETED_CELL: i32 = 3 * LETTER_WIDTH;

/// The background, and the text on it.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    back: Colour,
    ink: Colour,
}

impl Paper {
    pub const DARK: Self = Self { back: Colour(234), ink: Colour(253) };
    pub const LIGHT: Self = Self { back: Colour::WHITE, ink: Colour(234) };
}

pub fn compose(track: &dyn Track, name: &str, paper: Paper) -> Sheet {
    let mut sheet = Sheet { title: format!("{name}, step {}", track.step()), shapes: Vec::new() };
    sheet.fill(Area::new(0, 0, WIDTH, HEIGHT), paper.back);
    let scene = Scene::of_track(track);
    status(&mut sheet, track, name, paper);
    grid(&mut sheet, &scene);
    legend(&mut sheet, &scene, paper);
    stack(&mut sheet, track, paper);
    sentence(&mut sheet, track, paper);
    sheet
}

fn status(sheet: &mut Sheet, track: &dyn Track, name: &str, paper: Paper) {
    const Y: i32 = 14;
    const LONGEST_NAME: usize = 28;
    let badge = Area::new(MARGIN, Y - 2, 100, LETTER_HEIGHT + 4);
    sheet.fill(badge, paper.ink);
    sheet.centred(badge, "mazestep", paper.back);
    let method = track.method();
    let name = ending(name, LONGEST_NAME);
    let about =
        format!("{name} · {} · {}", method.name, counted(method.order.directions().len(), "move"));
    sheet.text(MARGIN + badge.width + LETTER_WIDTH, Y, &about, paper.ink);
    let total = track.total().map_or(String::new(), |total| format!(" of {total}"));
    let step = format!("step {}{total}", track.step());
    sheet.text(WIDTH - MARGIN - width_of(&step), Y, &step, paper.ink);

    if let Some(total) = track.total() {
        let bar = Area::new(MARGIN, HEIGHT - 18, WIDTH - 2 * MARGIN, 4);
        let done = (track.step() as u64 * bar.width as u64 / total.max(1) as u64) as i32;
        sheet.fill(bar, Tint::Quiet.mark(Background::Unknown));
        sheet.fill(Area { width: done, ..bar }, Tint::Progress.mark(Background::Unknown));
    }
}

fn grid(sheet: &mut Sheet, scene: &Scene<'_>) {
    let (rows, cols) = (scene.maze.rows() as i32, scene.maze.cols() as i32);
    let label = (digits(rows as usize - 1) as i32 + 1) * LETTER_WIDTH;
    let size = ((GRID.width - label - 16) / cols)
        .min((GRID.height - LETTER_HEIGHT - 4) / rows)
        .min(LARGEST_CELL);
    if size < LETTERED_CELL {
        return dots(sheet, scene);
    }
    let left = GRID.x + label + (GRID.width - label - size * cols) / 2;
    let top = GRID.y + LETTER_HEIGHT + (GRID.height - LETTER_HEIGHT - size * rows) / 2;
    let place =
        |cell: Position| Area::new(left + cell.col * size, top + cell.row * size, size, size);
    for row in 0..rows {
        sheet.centred(
            Area { x: left - label, width: label - 4, ..place(Position::new(row, 0)) },
            &row.to_string(),
            Tint::Quiet.mark(Background::Unknown),
        );
    }
    for col in (0..cols).step_by(if cols > 10 && size < 26 { 2 } else { 1 }) {
        let above = Area {
            y: top - LETTER_HEIGHT - 2,
            height: LETTER_HEIGHT,
            ..place(Position::new(0, col))
        };
        sheet.centred(above, &col.to_string(), Tint::Quiet.mark(Background::Unknown));
    }
    let all = (0..rows).flat_map(|row| (0..cols).map(move |col| Position::new(row, col)));
    for cell in all.chain(scene.attention.walker.filter(|&cell| !scene.maze.contains(cell))) {
        let (look, area) = (scene.look(cell), place(cell));
        let (ink, fill) = colours(look.role);
        // A call off the grid gets only the margin.
        let area = Area {
            y: area.y.max(GRID.y - 8),
            height: area.height.min(LEGEND_Y - area.y).min(area.y + size - GRID.y + 8),
            ..area
        };
        if let Some(fill) = fill {
            sheet.fill(area, fill);
        }
        let text = if size >= BRACKETED_CELL && look.sides != [' '; 2] {
            String::from_iter(look.letters())
        } else {
            look.glyph.into()
        };
        sheet.centred(area, &text, ink);
    }
}

/// Too many cells for letters: each dot is one cell, or a square of them.
fn dots(sheet: &mut Sheet, scene: &Scene<'_>) {
    const SMALLEST_DOT: usize = 2;
    let (rows, cols) = (scene.maze.rows(), scene.maze.cols());
    let side = (rows * SMALLEST_DOT)
        .div_ceil(GRID.height as usize)
        .max((cols * SMALLEST_DOT).div_ceil(GRID.width as usize));
    let (down, across) = (rows.div_ceil(side) as i32, cols.div_ceil(side) as i32);
    let pixels = (GRID.width / across).min(GRID.height / down);
    let (left, top) =
        (GRID.x + (GRID.width - pixels * across) / 2, GRID.y + (GRID.height - pixels * down) / 2);
    let mut dot = |row: i32, col: i32, role: Role, halo: i32| {
        if let Some(fill) = colours(role).1 {
            sheet.fill(
                Area::new(
                    left + col * pixels - halo,
                    top + row * pixels - halo,
                    pixels + 2 * halo,
                    pixels + 2 * halo,
                ),
                fill,
            );
        }
    };
    for (row, col) in (0..down).flat_map(|row| (0..across).map(move |col| (row, col))) {
        dot(row, col, scene.dot(Position::new(row * side as i32, col * side as i32), side), 0);
    }
    for cell in scene.singled_out().filter(|&cell| scene.maze.contains(cell)) {
        dot(
            cell.row / side as i32,
            cell.col / side as i32,
            scene.look(cell).role,
            (8 - pixels).max(0) / 2,
        );
    }
}

fn legend(sheet: &mut Sheet, scene: &Scene<'_>, paper: Paper) {
    let mut x = MARGIN;
    for LegendItem { look, brief: meaning, .. } in scene.legend() {
        let (sample, (ink, fill)) =
            (Area::new(x, LEGEND_Y, BRACKETED_CELL, LETTER_HEIGHT), colours(look.role));
        if x + sample.width + width_of(meaning) > GRID.x + GRID.width {
            break;
        }
        sheet.fill(sample, fill.unwrap_or(paper.back));
        sheet.centred(sample, &String::from_iter(look.letters()), ink);
        x = sheet.text(x + sample.width + 6, LEGEND_Y, meaning, paper.ink) + 2 * LETTER_WIDTH;
    }
}

fn stack(sheet: &mut Sheet, track: &dyn Track, paper: Paper) {
    sheet.text(STACK.x + 6, STACK.y, &track.method().holder.title(track.depth()), paper.ink);
    sheet.fill(
        Area { y: STACK.y + LETTER_HEIGHT + 4, height: 1, ..STACK },
        Tint::Quiet.mark(Background::Unknown),
    );
    let (depth, room) = (track.depth(), (STACK.height / LETTER_HEIGHT - 2) as usize);
    let shown = if depth > room { room - 1 } else { depth };
    let y = |row: usize| STACK.y + 32 + row as i32 * LETTER_HEIGHT;
    let entries: Vec<Frame> = track.frames(0).take(shown).collect();
    let widest = |part: fn(&Frame) -> usize| entries.iter().map(part).max().unwrap_or(0);
    let (number, name) = (
        widest(|entry| digits(entry.number)),
        widest(|entry| entry.function.len() + entry.arguments.len()),
    );
    let has_numbers = (number + name + widest(|entry| entry.detail.len()) + 3) as i32
        * LETTER_WIDTH
        <= STACK.width;
    for (row, entry) in entries.iter().enumerate() {
        let (mut colours, mut x) = (
            [
                Tint::Quiet.mark(Background::Unknown),
                paper.ink,
                Tint::Progress.mark(Background::Unknown),
            ],
            STACK.x + 6,
        );
        if let (0, (ink, Some(fill))) = (row, self::colours(Role::Walker)) {
            sheet.fill(Area { y: y(row), height: LETTER_HEIGHT, ..STACK }, fill);
            colours = [ink; 3];
        }
        if has_numbers {
            x = sheet.text(x, y(row), &format!("{:>number$} ", entry.number), colours[0]);
        }
        x = sheet.text(
            x,
            y(row),
            &format!("{:name$} ", format!("{}{}", entry.function, entry.arguments)),
            colours[1],
        );
        sheet.text(x, y(row), &entry.detail, colours[2]);
    }
    let rest =
        if depth == 0 { "empty".into() } else { format!("and {} more", grouped(depth - shown)) };
    if depth == 0 || shown < depth {
        sheet.text(STACK.x + 6, y(shown), &rest, Tint::Quiet.mark(Background::Unknown));
    }
}

fn sentence(sheet: &mut Sheet, track: &dyn Track, paper: Paper) {
    let text = track.current().map_or("The maze, before the first step".into(), |step| {
        track.tell(step, Naming::Position).to_string()
    });
    sheet.text(MARGIN, SENTENCE_Y, &text, paper.ink);
    let (headline, colour) = match track.outcome() {
        Some(Outcome::Solved) => (
            format!("*** SOLVED *** Steps in Path: {}", track.path_len()),
            Tint::Success.mark(Background::Unknown),
        ),
        Some(Outcome::Unsolvable) => {
            ("*** NOT SOLVED ***".into(), Tint::Setback.mark(Background::Unknown))
        }
        _ => return,
    };
    let width = width_of(&headline) + 2 * LETTER_WIDTH;
    let badge = Area::new(WIDTH - MARGIN - width, SENTENCE_Y - 4, width, LETTER_HEIGHT + 8);
    sheet.fill(badge, colour);
    sheet.centred(badge, &headline, Colour::WHITE);
}

fn colours(role: Role) -> (Colour, Option<Colour>) {
    let colour = role.colour(Background::Unknown);
    (role.ink(Background::Unknown).unwrap_or(colour), role.is_filled().then_some(colour))
}
