//! The ruled grid, with the search tree on it.

use super::{
    marks,
    sheet::{ADVANCE, Point, Rectangle, Sheet, width_of},
};
use crate::{
    app::{
        view::{
            scene::{Colour, Link, Role, Scene},
            track::Tone,
        },
        words::digits,
    },
    engine::{Maze, Position},
};

/// A smaller cell has no room for a line, and is drawn as a dot.
const RULED_CELL: usize = 7;
const LARGEST_CELL: usize = 72;
const SMALLEST_DOT: usize = 2;
const NUMBER_SIZE: f32 = 14.0;
/// Room on each side, for numbers and for a move that leaves the grid.
const RIM: f32 = 24.0;

/// How a maze fits into some room.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    /// A square of `span` x `span` cells is drawn as one, `side` units wide.
    span: usize,
    pub side: f32,
    rows: i32,
    cols: i32,
    cells: Rectangle,
    left_rim: f32,
}

impl GridLayout {
    pub fn new(maze: &Maze, width: f32, height: f32) -> Self {
        let left_rim =
            RIM.max((digits(maze.rows() - 1).min(3) as f32 * NUMBER_SIZE * ADVANCE).ceil() + 12.0);
        let (width, height) = ((width - left_rim - RIM) as usize, (height - 2.0 * RIM) as usize);
        let span = (maze.rows() * SMALLEST_DOT)
            .div_ceil(height)
            .max((maze.cols() * SMALLEST_DOT).div_ceil(width));
        let (rows, cols) = (maze.rows().div_ceil(span), maze.cols().div_ceil(span));
        let side = (width / cols).min(height / rows).min(LARGEST_CELL) as f32;
        let cells = Rectangle::new(left_rim, RIM, cols as f32 * side, rows as f32 * side);
        Self { span, side, rows: rows as i32, cols: cols as i32, cells, left_rim }
    }

    /// The cells with their rim.
    pub fn whole(self) -> Rectangle {
        let (cells, more) = (self.cells.grown(RIM), self.left_rim - RIM);
        Rectangle { x: cells.x - more, width: cells.width + more, ..cells }
    }

    pub fn centred_on(mut self, centre: Point) -> Self {
        let now = self.whole().centre();
        self.cells.x += (centre.x - now.x).round();
        self.cells.y += (centre.y - now.y).round();
        self
    }

    /// Whether cells are large enough for lines and marks.
    pub fn is_ruled(self) -> bool {
        self.span == 1 && self.side >= RULED_CELL as f32
    }

    pub fn is_lettered(self) -> bool {
        self.side >= marks::LETTERED_CELL
    }

    pub fn centre(self, square: Position) -> Point {
        let along = |index: i32| (index as f32 + 0.5) * self.side;
        Point::new(self.cells.x + along(square.col), self.cells.y + along(square.row))
    }

    pub fn squares(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }
}

pub fn draw(sheet: &mut Sheet, scene: &Scene<'_>, layout: GridLayout) {
    ground(sheet, scene, layout, sheet.paper.tone(Tone::Quiet));
    if layout.is_ruled() {
        tree(sheet, scene, layout);
    }
    let (span, rim) = (layout.span as i32, layout.cells.grown(RIM / 2.0));
    for cell in scene.singled_out() {
        let at = layout.centre(Position::new(cell.row.div_euclid(span), cell.col.div_euclid(span)));
        // A cell off the grid gets only the rim.
        let centre = Point::new(at.x.clamp(rim.x, rim.right()), at.y.clamp(rim.y, rim.bottom()));
        let side = if scene.maze.contains(cell) { layout.side } else { layout.side.min(RIM) };
        marks::mark(sheet, centre, scene.look(cell), side);
    }
}

/// The walls, the rules between cells and their numbers; or, with no room for those, dots.
pub fn ground(sheet: &mut Sheet, scene: &Scene<'_>, layout: GridLayout, rim: Colour) {
    let (cells, paper, span) = (layout.cells, sheet.paper, layout.span as i32);
    sheet.fill(cells.grown(2.0), rim);
    sheet.fill(cells, paper.back);
    for square in layout.squares() {
        let role = scene.dot(Position::new(square.row * span, square.col * span), layout.span);
        if role == Role::Wall || role != Role::Floor && !layout.is_ruled() {
            sheet.fill(Rectangle::square(layout.centre(square), layout.side), paper.colour(role));
        }
    }
    if !layout.is_ruled() {
        return;
    }
    for row in 1..layout.rows {
        let y = cells.y + row as f32 * layout.side;
        sheet.fill(Rectangle { y, height: 1.0, ..cells }, paper.rule);
    }
    for col in 1..layout.cols {
        let x = cells.x + col as f32 * layout.side;
        sheet.fill(Rectangle { x, width: 1.0, ..cells }, paper.rule);
    }
    numbers(sheet, layout, rim);
}

fn numbers(sheet: &mut Sheet, layout: GridLayout, colour: Colour) {
    let cells = layout.cells;
    let every = |needed: f32| {
        [1, 2, 5].into_iter().find(|&count| count as f32 * layout.side >= needed).unwrap_or(10)
    };
    for row in (0..layout.rows).step_by(every(NUMBER_SIZE + 1.0)) {
        let right = Point::new(cells.x - 8.0, layout.centre(Position::new(row, 0)).y);
        sheet.right_aligned(right, NUMBER_SIZE, &row.to_string(), colour);
    }
    let widest = width_of(&(layout.cols - 1).to_string(), NUMBER_SIZE);
    for col in (0..layout.cols).step_by(every(widest + 4.0)) {
        let centre = Point::new(layout.centre(Position::new(0, col)).x, cells.y - 13.0);
        sheet.centred(centre, NUMBER_SIZE, &col.to_string(), colour);
    }
}

fn tree(sheet: &mut Sheet, scene: &Scene<'_>, layout: GridLayout) {
    let mut links: Vec<Link> = layout.squares().filter_map(|cell| scene.link(cell)).collect();
    links.sort_by_key(|link| link.role == Role::Path);
    for Link { from, direction, role } in links {
        let ends = [from, from.step(direction)].map(|cell| layout.centre(cell));
        marks::link(sheet, ends, direction, role, layout.side);
    }
    for cell in layout.squares().filter(|&cell| scene.singled_out().all(|other| other != cell)) {
        marks::mark(sheet, layout.centre(cell), scene.look(cell), layout.side);
    }
}
