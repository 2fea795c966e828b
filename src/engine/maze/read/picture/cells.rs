//! A picture cut into cells.

use std::ops::Range;

use super::{
    Guess, ReadSetting, pieces,
    shades::{Bounds, FAINT, Shades, is_dark},
};
use crate::engine::maze::{Order, Position, grid::border};

pub struct CellGrid {
    pub walls: Vec<bool>,
    /// The sides of the columns, then those of the rows, in pixels.
    pub sides: [Vec<f64>; 2],
    pub is_light_on_dark: bool,
}

impl CellGrid {
    pub fn new(walls: Vec<bool>, sides: [Vec<f64>; 2]) -> Self {
        Self { walls, sides, is_light_on_dark: false }
    }

    /// One cell for each pixel.
    pub fn of_pixels(shades: &Shades) -> Self {
        let mut walls = Vec::with_capacity(shades.width * shades.height);
        shades.rows().for_each(|row| walls.extend(row.iter().copied().map(is_dark)));
        Self::new(walls, even_sides(shades, 1))
    }

    /// Square cells of a size that divides the picture, each as most of its pixels are.
    pub fn of_size(ink: &Shades, size: usize) -> Self {
        let mut walls = Vec::new();
        for top in (0..ink.height).step_by(size) {
            walls.extend((0..ink.width).step_by(size).map(|left| {
                let cell = ink.within(Bounds { x: left..left + size, y: top..top + size });
                2 * cell.filter(|&shade| is_dark(shade)).count() > size * size
            }));
        }
        Self::new(walls, even_sides(ink, size))
    }

    /// The cells between these sides, if each is plainly all wall or all floor.
    pub fn of_blocks(ink: &Shades, sides: [Vec<f64>; 2]) -> Option<Self> {
        let (cols, rows) = (cores(&sides[0], ink.width, ink), cores(&sides[1], ink.height, ink));
        let cells = rows.iter().flat_map(|y| cols.iter().map(move |x| (x, y)));
        let is_wall = |(x, y): (&Range<usize>, &Range<usize>)| {
            let core = || ink.within(Bounds { x: x.clone(), y: y.clone() });
            let is_wall = core().all(is_dark);
            (is_wall || core().all(|shade| shade <= FAINT)).then_some(is_wall)
        };
        Some(Self::new(cells.map(is_wall).collect::<Option<_>>()?, sides))
    }

    /// The same cells, which were found in this part of a larger picture.
    pub fn moved_to(mut self, part: &Bounds) -> Self {
        for (sides, start) in self.sides.iter_mut().zip([part.x.start, part.y.start]) {
            for side in sides {
                *side += start as f64;
            }
        }
        self
    }

    pub fn cols(&self) -> usize {
        self.sides[0].len() - 1
    }

    pub fn rows(&self) -> usize {
        self.sides[1].len() - 1
    }

    fn is_wall(&self, row: usize, col: usize) -> bool {
        self.walls[row * self.cols() + col]
    }

    /// How many cells on the border are floor.
    pub fn gaps(&self) -> usize {
        let edge = border(self.rows(), self.cols());
        edge.filter(|at| !self.is_wall(at.row as usize, at.col as usize)).count()
    }

    pub fn has_one_floor(&self) -> bool {
        let floor = self.walls.iter().map(|is_wall| !is_wall).collect();
        pieces(floor, self.cols(), Order::FOUR).take(2).count() == 1
    }

    /// Whether a wall with few gaps runs round some floor, so that what is outside is no part of it.
    pub fn is_framed(&self) -> bool {
        let (rows, cols, gaps) = (self.rows(), self.cols(), self.gaps());
        let floor = self.walls.iter().filter(|&&is_wall| !is_wall).count();
        // Two mazes on one page have a clear strip between them.
        let clear_cols = (0..cols).map(|col| (0..rows).all(|row| !self.is_wall(row, col)));
        let clear_rows = self.walls.chunks(cols).map(|row| !row.contains(&true));
        let is_parted = clear_cols.chain(clear_rows).filter(|&is_clear| is_clear).count() > 1;
        rows + cols >= 8 && gaps <= 2.max((rows + cols) / 4) && floor > gaps && !is_parted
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
        rows.min(cols) > 20 || thin >= 4 && 5 * thin > 2 * walls.count()
    }

    /// The mean width of the even cells along an axis, and that of the odd ones.
    fn widths(&self, axis: usize) -> [f64; 2] {
        [0, 1].map(|first| {
            let cells = self.sides[axis].windows(2).skip(first).step_by(2);
            cells.clone().map(|cell| cell[1] - cell[0]).sum::<f64>() / cells.count().max(1) as f64
        })
    }

    /// The mean width of a cell, in pixels.
    pub fn cell_width(&self) -> f64 {
        let [even, odd] = self.widths(0);
        even.midpoint(odd)
    }

    /// What was taken for the size of the cells, the margin and the walls' shade.
    pub fn guesses(&self, picture: &Shades) -> Vec<Guess> {
        let pixels = |length: f64| match (length * 10.0).round() / 10.0 {
            1.0 => "1 pixel".to_owned(),
            rounded => format!("{rounded} pixels"),
        };
        let ([wall, room], [x, y]) = (self.widths(0), &self.sides);
        let (width, height) = (self.cell_width(), (y[self.rows()] - y[0]) / self.rows() as f64);
        let (right, bottom) =
            (picture.width as f64 - x[self.cols()], picture.height as f64 - y[self.rows()]);
        let margin = x[0].max(y[0]).max(right).max(bottom).round();
        let scale = if (wall - room).abs() > 1.0 {
            Guess::new(format!("a wall is {} and a room {}", pixels(wall), pixels(room)), &[])
        } else if (width - height).abs() >= 0.25 {
            Guess::new(format!("a cell is {} wide and {} high", pixels(width), pixels(height)), &[])
        } else {
            Guess::new(format!("a cell is {}", pixels(width)), &[ReadSetting::Cell])
        };
        let guesses = [
            (width > 1.0).then_some(scale),
            (margin > 0.0)
                .then(|| Guess::new(format!("a margin of {} is left out", pixels(margin)), &[])),
            self.is_light_on_dark.then(|| Guess::new("the walls are the light part", &[])),
        ];
        guesses.into_iter().flatten().collect()
    }

    /// Whether the cells cover the pixel at `x`, `y`.
    pub fn covers(&self, x: usize, y: usize) -> bool {
        let spans =
            |sides: &[f64], at: usize| (sides[0]..sides[sides.len() - 1]).contains(&(at as f64));
        spans(&self.sides[0], x) && spans(&self.sides[1], y)
    }

    /// The cell nearest to a mark, unless the mark is too large to mean one cell.
    pub fn under(&self, mark: &Bounds) -> Option<Position> {
        let largest = [0, 1].into_iter().flat_map(|axis| self.widths(axis)).fold(0.0, f64::max);
        let nearest = |sides: &[f64], range: &Range<usize>| {
            let middle = (range.start + range.end) as f64 / 2.0;
            let cell = sides[1..sides.len() - 1].partition_point(|&side| side <= middle);
            (range.len() as f64 <= 1.5 * largest).then_some(cell as i32)
        };
        Some(Position::new(nearest(&self.sides[1], &mark.y)?, nearest(&self.sides[0], &mark.x)?))
    }
}

fn even_sides(shades: &Shades, size: usize) -> [Vec<f64>; 2] {
    [shades.width, shades.height]
        .map(|all| (0..=all).step_by(size).map(|side| side as f64).collect())
}

/// For each cell, the pixels that are clear of any blur or ruled line: at least the middle one.
fn cores(sides: &[f64], pixels: usize, ink: &Shades) -> Vec<Range<usize>> {
    let core = |cell: &[f64]| {
        let width = cell[1] - cell[0];
        let rim = if ink.is_sharp { width / 8.0 } else { (width / 4.0).max(1.0) };
        let middle = (cell[0].midpoint(cell[1]) as usize).min(pixels - 1);
        let [start, end] = [cell[0] + rim, cell[1] - rim].map(|side| side.round() as usize);
        start.min(middle)..end.clamp(middle + 1, pixels)
    };
    sides.windows(2).map(core).collect()
}
