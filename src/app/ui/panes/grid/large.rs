//! Cells of several rows, with the search tree drawn as lines between their middles.
//!
//! Walls, the path and whatever stands on a cell are painted in pixels. Letters, arrowheads and
//! thin lines are then written over them.

use ratatui::{
    layout::{Rect, Size},
    widgets::{Block, BorderType, Clear, Widget},
};

use super::pixels::Pixels;
use crate::{
    app::{
        ui::{panes::Canvas, viewport::Geometry},
        view::{
            scene::{Link, Look, Role, Scene},
            track::arrow,
        },
    },
    engine::{Direction, Position},
};

/// From this height a cell has room for a shape round its letter.
const TALL: u16 = 4;

struct Drawing<'a> {
    geometry: &'a Geometry,
    size: Size,
    has_diagonals: bool,
    pixels: Pixels,
}

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry, size: Size) {
    let mut drawing = Drawing {
        geometry,
        size,
        has_diagonals: scene.has_diagonals(),
        pixels: Pixels::new(geometry.area),
    };
    let mut links: Vec<Link> = geometry.cells(1).filter_map(|cell| scene.link(cell)).collect();
    links.sort_by_key(|link| link.role == Role::Path);
    let off_grid = scene
        .singled_out()
        .filter(|&cell| !scene.maze.contains(cell) && geometry.shows(scene.maze, cell));
    let looks: Vec<(Position, Look)> =
        geometry.cells(0).chain(off_grid).map(|cell| (cell, scene.look(cell))).collect();

    let (width, height) = (i32::from(size.width), 2 * i32::from(size.height));
    for cell in geometry.cells(1).filter(|&cell| scene.maze.is_wall(cell)) {
        drawing.paint(drawing.centre(cell), (width, height), Role::Wall);
    }
    if canvas.theme.has_pixels() {
        for link in links.iter().filter(|link| link.role == Role::Path) {
            drawing.paint_band(*link);
        }
        for &(cell, Look { role, .. }) in looks.iter().filter(|(_, look)| look.role.is_filled()) {
            match role {
                Role::Wall => {}
                Role::Path | Role::Frontier | Role::Shortest => {
                    drawing.paint(drawing.centre(cell), drawing.bead(), role);
                }
                _ => drawing.paint(drawing.centre(cell), (width - 2, (height - 4).max(2)), role),
            }
        }
    }
    drawing.pixels.draw(canvas);
    for link in links {
        drawing.write_link(canvas, link);
    }
    for (cell, look) in looks.into_iter().filter(|(_, look)| look.role != Role::Wall) {
        drawing.write_label(canvas, cell, look);
    }
}

impl Drawing<'_> {
    /// The column of a cell's middle, and the lower of its two rows of pixels.
    fn centre(&self, cell: Position) -> (i32, i32) {
        let (x, y) = self.geometry.middle(cell, self.size);
        (x, 2 * y + 1)
    }

    /// The size of a cell's own piece of the path.
    fn bead(&self) -> (i32, i32) {
        if self.size.height < TALL { (3, 2) } else { (5, 4) }
    }

    fn paint(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), role: Role) {
        self.pixels.fill((x - width / 2, y - height / 2), (width, height), role);
    }

    fn paint_band(&mut self, link: Link) {
        let ((x, y), (down, right)) = (self.centre(link.from), link.direction.offset());
        let (across, tall) = (i32::from(self.size.width), 2 * i32::from(self.size.height));
        let is_cramped = self.has_diagonals && self.size.height < TALL;
        let is_diagonal = link.direction.is_diagonal();
        // A diagonal stroke is wider than its brush, and in low cells would run into a band beside it.
        let brush = if is_diagonal || is_cramped { (1, 2) } else { (3, 2) };
        let margin = if is_diagonal && self.size.height == 2 { 2 } else { 0 };
        for done in margin..=across - margin {
            let fall = (done * tall + across / 2) / across;
            self.paint((x + right * done, y + down * fall), brush, Role::Path);
        }
    }

    fn write_link(&self, canvas: &mut Canvas<'_>, Link { from, direction, role }: Link) {
        let ((x, y), (down, right)) = (self.geometry.middle(from, self.size), direction.offset());
        let (width, height) = (i32::from(self.size.width), i32::from(self.size.height));
        let length = if down == 0 { width } else { height };
        for done in 1..length {
            let at = (x + right * (done * width + length / 2) / length, y + down * done);
            let Some(behind) = self.pixels.pair(at.0, at.1) else { continue };
            let is_head = role == Role::Path && done == (length + 1) / 2;
            let on_band = behind == (Role::Path, Role::Path);
            let style = match behind {
                _ if on_band && role != Role::Path => continue,
                _ if on_band && is_head => canvas.theme.cell(Role::Path),
                // The stroke is invisible on the band, but still helps whoever reads the screen as
                // text.
                _ if on_band => canvas.theme.cell(Role::Path).patch(canvas.theme.line(Role::Path)),
                (Role::Wall, Role::Wall) => {
                    canvas.theme.cell(Role::Wall).patch(canvas.theme.line(role))
                }
                (Role::Floor | Role::Wall, Role::Floor | Role::Wall) => canvas.theme.line(role),
                _ => continue,
            };
            let glyph = if is_head { head(direction) } else { stroke(direction, role) };
            let spot = self.geometry.spot(at);
            canvas.put(spot.x, spot.y, glyph, style);
        }
    }

    fn write_label(&self, canvas: &mut Canvas<'_>, cell: Position, look: Look) {
        let room = usize::from(self.size.width) - 2;
        let glyph = if look.role == Role::Floor { '·' } else { look.glyph };
        let middle = look.distance_in(room).unwrap_or_else(|| glyph.into());
        let label = format!("{}{middle}{}", look.sides[0], look.sides[1]);
        let centre = self.geometry.spot(self.geometry.middle(cell, self.size));
        let width = label.chars().count() as u16;
        let first = centre.x.saturating_sub(width / 2);
        if !look.role.is_filled() && look.role != Role::Floor && self.size.height >= TALL {
            let ring = Rect::new(first.saturating_sub(1), centre.y - 1, width + 2, 3);
            Clear.render(ring, canvas.buffer);
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(canvas.theme.line(look.role))
                .render(ring, canvas.buffer);
        }
        // Blank sides would cut the lines that meet here.
        let keeps_blanks =
            look.role.is_filled() && !matches!(look.role, Role::Path | Role::Frontier);
        for (x, letter) in
            (first..).zip(label.chars()).filter(|&(_, letter)| letter != ' ' || keeps_blanks)
        {
            canvas.put(x, centre.y, letter, canvas.theme.cell(look.role));
        }
    }
}

fn head(direction: Direction) -> char {
    match direction {
        Direction::Up => '▲',
        Direction::Down => '▼',
        Direction::Left => '◄',
        Direction::Right => '►',
        diagonal => arrow(diagonal),
    }
}

fn stroke(direction: Direction, role: Role) -> char {
    let [across, upright] = match role {
        Role::Path => ['━', '┃'],
        Role::Trail => ['╌', '╎'],
        _ => ['─', '│'],
    };
    match direction {
        Direction::Left | Direction::Right => across,
        Direction::Up | Direction::Down => upright,
        Direction::UpLeft | Direction::DownRight => '╲',
        Direction::UpRight | Direction::DownLeft => '╱',
    }
}
