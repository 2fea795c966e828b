//! A page on which a student follows a search by hand, and the same page filled in.

use color_eyre::eyre::{Result, bail};

use super::{
    grid::{self, GridLayout},
    sheet::{Paper, Point, Rectangle, Sheet},
    symbols::{MEANINGS, Symbols},
};
use crate::{
    app::{
        view::{
            scene::{Colour, Role, Scene},
            track::{Method, Track},
        },
        words::ending,
    },
    engine::{Event, EventKind},
};

/// At 96 units to the inch, this lies within a printer's margins on both A4 and Letter.
const PAGE: (f32, f32) = (700.0, 920.0);
const LARGEST_MAZE: usize = 15;
const SIZE: f32 = 12.0;
/// The table is the same for every maze, so that its length says nothing of the answer.
const TABLE_ROWS: usize = 100;
const ROWS_PER_COLUMN: usize = 25;
/// 5 mm, as on squared paper.
const ROW: f32 = 19.0;
const FIELDS: [(&str, f32); 4] = [("", 26.0), ("action", 48.0), ("cell", 52.0), ("depth", 40.0)];

/// The key and the worksheet. This takes `track` to its last step.
pub fn worksheet(track: &mut dyn Track, name: &str, symbols: Symbols) -> Result<[Sheet; 2]> {
    let (rows, cols) = (track.maze().rows(), track.maze().cols());
    if !track.method().holder.is_stack() {
        bail!("a worksheet follows a stack, and this search has none: add --mode stack");
    } else if rows.max(cols) > LARGEST_MAZE {
        bail!(
            "a worksheet holds a maze of up to {LARGEST_MAZE} x {LARGEST_MAZE}, and this is {rows} x {cols}: \
             use a smaller one, or --bare --step 0 for the grid alone"
        );
    }
    let events = track.replay().filter_map(|step| step.event);
    let is_row =
        |it: &Event| matches!(it.kind, EventKind::Push | EventKind::PushAgain | EventKind::Pop);
    let answers: Vec<Event> = events.filter(is_row).take(TABLE_ROWS + 1).collect();
    if answers.len() > TABLE_ROWS {
        let hint = if track.method().forgets_dead_ends { "--keep-dead-ends, " } else { "" };
        bail!(
            "a worksheet holds {TABLE_ROWS} pushes and pops, and this run has more: \
             try {hint}a nearer --goal, another --order or a smaller maze"
        );
    }
    track.seek(usize::MAX);
    Ok([Some(&answers[..]), None].map(|answers| page(track, name, symbols, answers)))
}

fn page(track: &dyn Track, name: &str, symbols: Symbols, answers: Option<&[Event]>) -> Sheet {
    let title = format!("{}: follow the search", ending(name, 22));
    let ((width, height), paper) = (PAGE, Paper::PRINT);
    let mut sheet = Sheet { title: title.clone(), width, height, paper, shapes: Vec::new() };
    let (owner, found) = match (answers, track.path_len()) {
        (None, _) => ("Name: ____________________________", "________".into()),
        (_, 0) => ("ANSWER KEY", "no path".into()),
        (_, cells) => ("ANSWER KEY", cells.to_string()),
    };
    let ink = paper.ink;
    sheet.text(Point::new(6.0, 24.0), 15.0, &title, ink);
    sheet.right_aligned(Point::new(694.0, 24.0), 15.0, owner, ink);
    maze(&mut sheet, track, symbols, answers.is_some());
    for (index, (symbol, meaning)) in (0_u8..).zip(symbols.0.into_iter().zip(MEANINGS)) {
        let centre =
            Point::new(386.0 + 104.0 * f32::from(index / 2), 66.0 + 26.0 * f32::from(index % 2));
        let fill = if index == 0 { paper.colour(Role::Wall) } else { paper.back };
        field(&mut sheet, Rectangle::square(centre, 20.0), &symbol.to_string(), fill);
        sheet.text(centre.moved(16.0, 0.0), SIZE, meaning, ink);
    }
    for (line, text) in textwrap::wrap(&rule(track.method(), symbols), 44).iter().enumerate() {
        sheet.text(Point::new(376.0, 122.0 + 14.0 * line as f32), SIZE, text, ink);
    }
    let question =
        format!("Number of cells on the path, with both ends (or write \"no path\"): {found}");
    sheet.text(Point::new(6.0, 406.0), SIZE, &question, ink);
    table(&mut sheet, answers.unwrap_or_default());
    sheet
}

fn rule(method: Method<'_>, Symbols([.., path, dead]): Symbols) -> String {
    let (mut taken, mut memory) = ("visited before", "");
    if method.forgets_dead_ends {
        taken = "on the stack";
        memory = " The new top goes on with its next direction. A dead end may be pushed again from another side.";
    }
    let order: Vec<String> = method.order.directions().iter().map(ToString::to_string).collect();
    let corners = match (method.order.has_diagonals(), method.avoids_corners) {
        (false, _) => "",
        (_, true) => " A diagonal may not pass beside a wall.",
        (_, false) => " A diagonal may pass between two walls.",
    };
    format!(
        "Push the start. Then repeat: find the top cell's next neighbour, in the order below, \
         that is not a wall and not {taken}. If it is the goal, stop; otherwise push it and mark \
         it {path}. If there is none, mark the top {dead} and pop it.{memory}\n\n\
         Order: {}.{corners}\n\n\
         Fill in a row for each push or pop, with the cell as row,column and the stack's depth \
         afterwards. Rows may be left over.",
        order.join(", ")
    )
}

fn maze(sheet: &mut Sheet, track: &dyn Track, symbols: Symbols, is_key: bool) {
    let Symbols([wall, floor, start, goal, path, dead_end]) = symbols;
    let (scene, maze, ink) = (Scene::of_track(track), track.maze(), sheet.paper.ink);
    let layout = GridLayout::new(maze, 380.0, 364.0).centred_on(Point::new(190.0, 226.0));
    grid::ground(sheet, &scene, layout, ink);
    for cell in layout.squares() {
        let symbol = match cell {
            _ if maze.is_wall(cell) => wall,
            _ if cell == maze.start() => start,
            _ if cell == maze.goal() => goal,
            _ if is_key && track.path_cells().contains(cell) => path,
            _ if is_key && track.trace(cell).times_entered > 0 => dead_end,
            _ => floor,
        };
        sheet.centred(layout.centre(cell), layout.side * 0.6, &symbol.to_string(), ink);
        if let Some(link) = scene.link(cell).filter(|link| is_key && link.role == Role::Path) {
            let border = layout.centre(link.from).between(layout.centre(cell), 0.5);
            sheet.arrowhead(border, link.direction, layout.side * 0.28, ink);
        }
    }
}

fn table(sheet: &mut Sheet, answers: &[Event]) {
    for index in 0..TABLE_ROWS {
        let answer = answers.get(index).map(|Event { kind, position, depth, .. }| {
            [kind.name().into(), format!("{},{}", position.row, position.col), depth.to_string()]
        });
        let [action, cell, depth] = answer.unwrap_or_default();
        let (column, row) = ((index / ROWS_PER_COLUMN) as f32, (index % ROWS_PER_COLUMN) as f32);
        let mut area = Rectangle::new(6.0 + 174.0 * column, 440.0 + ROW * row, 0.0, ROW);
        for ((heading, width), text) in
            FIELDS.into_iter().zip([(index + 1).to_string(), action, cell, depth])
        {
            area = Rectangle { x: area.right(), width, ..area };
            field(sheet, area, &text, sheet.paper.back);
            if index % ROWS_PER_COLUMN == 0 {
                sheet.centred(area.centre().moved(0.0, -ROW), SIZE, heading, sheet.paper.ink);
            }
        }
    }
}

/// A box that shares its outline with its neighbours.
fn field(sheet: &mut Sheet, area: Rectangle, text: &str, fill: Colour) {
    let outline = Rectangle { width: area.width + 1.0, height: area.height + 1.0, ..area };
    sheet.fill(outline, sheet.paper.rule);
    sheet.fill(outline.grown(-1.0), fill);
    sheet.centred(outline.centre(), SIZE, text, sheet.paper.ink);
}
