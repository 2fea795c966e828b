//! How dark each pixel is, and what that says of the picture as a whole.

use std::ops::Range;

use crate::engine::maze::grid::border;

/// How many rows, and how many columns, stand for the picture when runs are measured.
const SAMPLED_LINES: usize = 128;

/// Whether a shade is darker than mid grey.
pub fn is_dark(shade: u8) -> bool {
    shade > 127
}

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl Bounds {
    /// The least rectangle that holds these pixels, which are counted in reading order.
    pub fn around(indices: impl Iterator<Item = usize>, width: usize) -> Option<Self> {
        let join =
            |one: Range<usize>, two: Range<usize>| one.start.min(two.start)..one.end.max(two.end);
        indices
            .map(|index| (index % width, index / width))
            .map(|(x, y)| Self { x: x..x + 1, y: y..y + 1 })
            .reduce(|one, two| Self { x: join(one.x, two.x), y: join(one.y, two.y) })
    }
}

/// Pixels from 0, white, to 255, black.
pub struct Shades {
    pub width: usize,
    pub height: usize,
    /// The mean shade of the light pixels.
    pub paper: u8,
    /// The mean shade of the dark pixels.
    pub ink: u8,
    /// How many pixels are neither near the paper nor near the ink.
    unclear: usize,
    values: Vec<u8>,
}

impl Shades {
    pub fn new(width: usize, values: Vec<u8>) -> Self {
        let mut counts = [0_usize; 256];
        for &shade in &values {
            counts[usize::from(shade)] += 1;
        }
        let mean = |shades: Range<usize>| {
            let total: usize = shades.clone().map(|shade| shade * counts[shade]).sum();
            total.checked_div(counts[shades].iter().sum())
        };
        let (paper, ink) = (mean(0..128).unwrap_or(0), mean(128..256).unwrap_or(255));
        let near = (ink - paper) / 4;
        Self {
            width,
            height: values.len() / width,
            paper: paper as u8,
            ink: ink as u8,
            unclear: counts[paper + near + 1..ink - near].iter().sum(),
            values,
        }
    }

    /// The shade at which paper turns to ink.
    pub fn level(&self) -> u8 {
        self.paper.midpoint(self.ink)
    }

    /// Whether no edge is smoothed.
    pub fn is_sharp(&self) -> bool {
        self.unclear == 0
    }

    /// The darkest shade that is still plainly paper.
    pub fn faint(&self) -> u8 {
        self.paper + (self.ink - self.paper) / 3
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.values[y * self.width..][..self.width]
    }

    pub fn whole(&self) -> Bounds {
        Bounds { x: 0..self.width, y: 0..self.height }
    }

    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = u8> {
        bounds.y.flat_map(move |y| &self.row(y)[bounds.x.clone()]).copied()
    }

    /// The least rectangle that holds every dark pixel.
    pub fn inked(&self) -> Option<Bounds> {
        let ends = (0..self.height).flat_map(|y| {
            let (row, dark) = (self.row(y), |&shade: &u8| is_dark(shade));
            let ends = [row.iter().position(dark), row.iter().rposition(dark)];
            ends.into_iter().flatten().map(move |x| y * self.width + x)
        });
        Bounds::around(ends, self.width)
    }

    /// Whether paper runs all the way round the ink.
    pub fn has_margin(&self) -> bool {
        self.inked().is_some_and(|Bounds { x, y }| {
            x.start > 0 && y.start > 0 && x.end < self.width && y.end < self.height
        })
    }

    /// Whether its outermost pixels are dark, but for a way in and a way out.
    pub fn is_walled_in(&self) -> bool {
        let edge = border(self.height, self.width);
        edge.filter(|at| !is_dark(self.row(at.row as usize)[at.col as usize])).nth(2).is_none()
    }

    /// The lengths of the dark or the light runs in a sample of the inked rows and columns.
    pub fn runs(&self, dark: bool) -> Vec<usize> {
        let Some(Bounds { x, y }) = self.inked() else { return Vec::new() };
        // An odd step meets rows of walls and rows of rooms alike.
        let sample = |all: &Range<usize>| all.clone().step_by((all.len() / SAMPLED_LINES) | 1);
        let rows = sample(&y).map(|y| Bounds { x: x.clone(), y: y..y + 1 });
        let cols = sample(&x).map(|x| Bounds { x: x..x + 1, y: y.clone() });
        let mut lengths = Vec::new();
        for line in rows.chain(cols) {
            let line: Vec<bool> = self.within(line).map(is_dark).collect();
            let runs = line.chunk_by(bool::eq).filter(|run| run[0] == dark);
            lengths.extend(runs.map(<[bool]>::len));
        }
        lengths
    }
}
