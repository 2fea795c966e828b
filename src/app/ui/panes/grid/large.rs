//! Cells of several rows, with the search tree drawn as lines between their middles.
//!
//! Walls, the path and whatever stands on a cell are painted in pixels. Letters, arrowheads and
//! thin lines are then written over them.

use ratatui::{
    layout::Rect,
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
const TALL: i32 = 4;

struct Drawing<'a> {
    geometry: &'a Geometry,
    /// The size of a cell, in characters.
    width: i32,
    height: i32,
    has_diagonals: bool,
    pixels: Pixels,
}

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, geometry: &Geometry) {
    let ((width, height), pixels) = (geometry.cell_size(), Pixels::new(geometry.area));
    let mut drawing =
        Drawing { geometry, width, height, has_diagonals: scene.has_diagonals(), pixels };
    let mut links: Vec<Link> = geometry.cells(1).filter_map(|cell| scene.link(cell)).collect();
    links.sort_by_key(|link| link.role == Role::Path);
    let off_grid = scene
        .singled_out()
        .filter(|&cell| !scene.maze.contains(cell) && geometry.shows(scene.maze, cell));
    let looks: Vec<(Position, Look)> =
        geometry.cells(0).chain(off_grid).map(|cell| (cell, scene.look(cell))).collect();

    for cell in geometry.cells(1).filter(|&cell| scene.maze.is_wall(cell)) {
        drawing.paint(drawing.centre(cell), (width, 2 * height), Role::Wall);
    }
    if canvas.theme.has_pixels() {
        for link in links.iter().filter(|link| link.role == Role::Path) {
            drawing.paint_band(*link);
        }
        // A bead is a cell's own piece of the path.
        let bead = if height < TALL { (3, 2) } else { (5, 4) };
        for &(cell, Look { role, .. }) in looks.iter().filter(|(_, look)| look.role.is_filled()) {
            let size = match role {
                Role::Wall => continue,
                Role::Path | Role::Frontier | Role::Shortest => bead,
                _ => (width - 2, (2 * height - 4).max(2)),
            };
            drawing.paint(drawing.centre(cell), size, role);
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
        let (x, y) = self.geometry.middle(cell);
        (x, 2 * y + 1)
    }

    fn paint(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), role: Role) {
        self.pixels.fill((x - width / 2, y - height / 2), (width, height), role);
    }

    fn paint_band(&mut self, link: Link) {
        let ((x, y), (down, right)) = (self.centre(link.from), link.direction.offset());
        let (across, tall) = (self.width, 2 * self.height);
        let is_cramped = self.has_diagonals && self.height < TALL;
        let is_diagonal = link.direction.is_diagonal();
        // A diagonal stroke is wider than its brush, and in low cells would run into a band beside it.
        let brush = if is_diagonal || is_cramped { (1, 2) } else { (3, 2) };
        let margin = if is_diagonal && self.height == 2 { 2 } else { 0 };
        for done in margin..=across - margin {
            let fall = (done * tall + across / 2) / across;
            self.paint((x + right * done, y + down * fall), brush, Role::Path);
        }
    }

    fn write_link(&self, canvas: &mut Canvas<'_>, Link { from, direction, role }: Link) {
        let ((x, y), (down, right)) = (self.geometry.middle(from), direction.offset());
        let (width, height, theme) = (self.width, self.height, canvas.theme);
        let length = if down == 0 { width } else { height };
        for done in 1..length {
            let at = (x + right * (done * width + length / 2) / length, y + down * done);
            let Some(behind) = self.pixels.pair(at.0, at.1) else { continue };
            let is_head = role == Role::Path && done == (length + 1) / 2;
            let on_band = behind == (Role::Path, Role::Path);
            let style = match behind {
                _ if on_band && role != Role::Path => continue,
                _ if on_band && is_head => theme.cell(Role::Path),
                // The stroke is invisible on the band, but still helps whoever reads the screen as
                // text.
                _ if on_band => theme.cell(Role::Path).patch(theme.line(Role::Path)),
                (Role::Wall, Role::Wall) => theme.cell(Role::Wall).patch(theme.line(role)),
                (Role::Floor | Role::Wall, Role::Floor | Role::Wall) => theme.line(role),
                _ => continue,
            };
            let glyph = if is_head { head(direction) } else { stroke(direction, role) };
            let spot = self.geometry.spot(at);
            canvas.put(spot.x, spot.y, glyph, style);
        }
    }

    fn write_label(&self, canvas: &mut Canvas<'_>, cell: Position, look: Look) {
        let room = self.width as usize - 2;
        let glyph = if look.role == Role::Floor { look.floor_glyph() } else { look.glyph };
        let middle = look.distance_in(room).unwrap_or_else(|| glyph.into());
        let label = format!("{}{middle}{}", look.sides[0], look.sides[1]);
        let centre = self.geometry.spot(self.geometry.middle(cell));
        let width = label.chars().count() as u16;
        let first = centre.x.saturating_sub(width / 2);
        if !look.role.is_filled()
            && !matches!(look.role, Role::Floor | Role::Given)
            && self.height >= TALL
        {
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
