//! A picture cut into cells.

use std::ops::Range;

use super::shades::{Bounds, Shades, is_dark};
use crate::engine::maze::Position;

/// How large the cells are drawn, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Plainly one pixel for each cell, which is no guess.
    Pixel,
    Even(f64),
    Stretched {
        width: f64,
        height: f64,
    },
    ThinWalls {
        wall: f64,
        room: f64,
    },
}

pub struct Cells {
    pub scale: Scale,
    pub walls: Vec<bool>,
    /// The sides of the columns, then those of the rows, in pixels.
    pub sides: [Vec<f64>; 2],
}

impl Cells {
    /// One cell for each pixel.
    pub fn of_pixels(shades: &Shades, bounds: Bounds) -> Self {
        let sides = [&bounds.x, &bounds.y]
            .map(|range| (range.start..=range.end).map(|side| side as f64).collect());
        let mut walls = Vec::with_capacity(bounds.x.len() * bounds.y.len());
        for y in bounds.y {
            walls.extend(shades.row(y)[bounds.x.clone()].iter().copied().map(is_dark));
        }
        Self { scale: Scale::Pixel, walls, sides }
    }

    /// Square cells of a given size, each as most of its pixels are. `bounds` holds whole cells.
    pub fn of_size(shades: &Shades, Bounds { x, y }: Bounds, size: usize) -> Self {
        let mut walls = Vec::new();
        for top in y.clone().step_by(size) {
            walls.extend(x.clone().step_by(size).map(|left| {
                let cell = shades.within(Bounds { x: left..left + size, y: top..top + size });
                2 * cell.filter(|&shade| is_dark(shade)).count() > size * size
            }));
        }
        let sides = [x, y]
            .map(|range| (range.start..=range.end).step_by(size).map(|side| side as f64).collect());
        Self { scale: Scale::Even(size as f64), walls, sides }
    }

    /// The cells between these sides, if each is plainly all wall or all floor.
    pub fn between(shades: &Shades, sides: [Vec<f64>; 2], scale: Scale) -> Option<Self> {
        let (narrowest, has_posts) = match scale {
            Scale::Pixel => (1.0, false),
            Scale::Even(width) => (width, false),
            Scale::Stretched { width, height } => (width.min(height), false),
            Scale::ThinWalls { wall, room } => (wall, room >= 2.0 * wall),
        };
        let blur = if shades.is_sharp() { 0.25 } else { (narrowest / 4.0).max(1.0) };
        let (cols, rows) =
            (cores(&sides[0], blur, shades.width), cores(&sides[1], blur, shades.height));
        let (level, faint) = (shades.level(), shades.faint());
        let mut walls = Vec::with_capacity(rows.len() * cols.len());
        for (row, y) in rows.iter().enumerate() {
            for (col, x) in cols.iter().enumerate() {
                let core = || shades.within(Bounds { x: x.clone(), y: y.clone() });
                let is_wall = core().all(|shade| shade > level);
                let is_post = has_posts && row % 2 == 0 && col % 2 == 0;
                if !is_wall && !is_post && core().any(|shade| shade > faint) {
                    return None;
                }
                walls.push(is_wall);
            }
        }
        let mut cells = Self { scale, walls, sides };
        if has_posts {
            cells.raise_posts();
        }
        Some(cells)
    }

    /// A pen may stop half way into a post, so a post stands wherever a wall meets it.
    fn raise_posts(&mut self) {
        let (rows, cols) = (self.rows(), self.cols());
        for row in (0..rows).step_by(2) {
            for col in (0..cols).step_by(2) {
                let beside = [col.saturating_sub(1), (col + 1).min(cols - 1)].map(|col| (row, col));
                let over = [row.saturating_sub(1), (row + 1).min(rows - 1)].map(|row| (row, col));
                let is_met = beside.iter().chain(&over).any(|&(row, col)| self.is_wall(row, col));
                self.walls[row * cols + col] |= is_met;
            }
        }
    }

    pub fn cols(&self) -> usize {
        self.sides[0].len() - 1
    }

    fn rows(&self) -> usize {
        self.sides[1].len() - 1
    }

    fn is_wall(&self, row: usize, col: usize) -> bool {
        self.walls[row * self.cols() + col]
    }

    /// Whether a wall with few gaps runs round some floor, so that what is outside is no part of it.
    pub fn is_framed(&self) -> bool {
        let (rows, cols) = (self.rows(), self.cols());
        let in_row = |row| ((0..cols).filter(|&col| !self.is_wall(row, col)).count(), cols);
        let in_col = |col| ((0..rows).filter(|&row| !self.is_wall(row, col)).count(), rows);
        let sides = [in_row(0), in_row(rows - 1), in_col(0), in_col(cols - 1)];
        rows + cols >= 8
            && sides.iter().all(|&(gaps, length)| 2 * gaps < length)
            && sides.iter().map(|side| side.0).sum::<usize>() <= 2.max((rows + cols) / 4)
            && (1..rows - 1).any(|row| (1..cols - 1).any(|col| !self.is_wall(row, col)))
    }

    /// Whether the cells are so many, or the walls so often one cell thick, that a few blocks at
    /// round places would not give the same grid.
    pub fn is_intricate(&self) -> bool {
        let (rows, cols) = (self.rows(), self.cols());
        let is_open = |row, col| row >= rows || col >= cols || !self.is_wall(row, col);
        let is_thin = |&(row, col): &(usize, usize)| {
            is_open(row.wrapping_sub(1), col) && is_open(row + 1, col)
                || is_open(row, col.wrapping_sub(1)) && is_open(row, col + 1)
        };
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let walls = cells.filter(|&(row, col)| self.is_wall(row, col));
        let thin = walls.clone().filter(is_thin).count();
        rows.min(cols) > 20 || thin >= 4 && 3 * thin > 2 * walls.count()
    }

    /// The widest strip of the picture that is left outside the cells, in pixels.
    pub fn margin(&self, shades: &Shades) -> usize {
        let [x, y] = &self.sides;
        let (right, bottom) = (x[self.cols()], y[self.rows()]);
        let strips = [x[0], y[0], shades.width as f64 - right, shades.height as f64 - bottom];
        strips.into_iter().fold(0.0, f64::max).round() as usize
    }

    /// The cell nearest to a mark, unless the mark is too large to mean one cell.
    pub fn under(&self, mark: &Bounds) -> Option<Position> {
        let largest = match self.scale {
            Scale::Pixel => 1.0,
            Scale::Even(width) => width,
            Scale::Stretched { width, height } => width.max(height),
            Scale::ThinWalls { room, .. } => room,
        };
        let nearest = |sides: &[f64], range: &Range<usize>| {
            let middle = (range.start + range.end) as f64 / 2.0;
            let cell = sides[1..sides.len() - 1].partition_point(|&side| side <= middle);
            (range.len() as f64 <= 1.5 * largest).then_some(cell as i32)
        };
        Some(Position::new(nearest(&self.sides[1], &mark.y)?, nearest(&self.sides[0], &mark.x)?))
    }
}

/// For each cell, the pixels whose centres are clear of its sides: at least the middle one.
fn cores(sides: &[f64], blur: f64, pixels: usize) -> Vec<Range<usize>> {
    let core = |cell: &[f64]| {
        let middle = (cell[0].midpoint(cell[1]) as usize).min(pixels - 1);
        let [start, end] = [cell[0] + blur, cell[1] - blur].map(|side| side.round() as usize);
        start.min(middle)..end.clamp(middle + 1, pixels)
    };
    sides.windows(2).map(core).collect()
}
