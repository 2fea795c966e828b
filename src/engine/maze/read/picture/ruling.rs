//! Fits evenly spaced cells to the lines that were found along one axis.

/// Rounding to whole pixels moves a line, or changes a cell's width, by less than this.
const ROUNDING: f64 = 0.99;

/// The sides of the cells along one axis, in pixels.
pub struct Ruling {
    pub sides: Vec<f64>,
    /// The share of the sides at which a line was found.
    pub seen: f64,
    /// Whether every line is just where it should be, with no rounding.
    pub is_exact: bool,
}

impl Ruling {
    /// `cells` cells of one width, from the first line to the last.
    pub fn even(lines: &[f64], cells: usize) -> Option<Self> {
        let width = span(lines) / cells as f64;
        Self::fit(lines, cells, [width; 2])
    }

    /// `rooms` rooms, with a wall before and after each.
    pub fn walled(lines: &[f64], rooms: usize, wall: f64) -> Option<Self> {
        let room = (span(lines) - wall) / rooms as f64 - wall;
        Self::fit(lines, 2 * rooms + 1, [wall, room])
    }

    /// Cells of two widths in turn, if each line is a side of its own.
    fn fit(lines: &[f64], cells: usize, [even, odd]: [f64; 2]) -> Option<Self> {
        let (&origin, pitch) = (lines.first()?, even + odd);
        let ideal = |side: usize| origin + (side / 2) as f64 * pitch + (side % 2) as f64 * even;
        // Where lines are far apart, a loose fit is still no accident.
        let slack = ROUNDING.max(odd / 10.0).max((odd - even) / 7.0);
        let drift = 1.25 * slack;
        let mut found = Vec::new();
        let (mut side, mut last_error, mut is_exact) = (0, 0.0, true);
        for &line in lines {
            while side < cells && line - ideal(side) > drift {
                side += 1;
            }
            let error = line - ideal(side);
            if side > cells || error.abs() > drift || (error - last_error).abs() > slack {
                return None;
            }
            found.push((side, line));
            is_exact &= error.abs() < 0.05;
            (side, last_error) = (side + 1, error);
        }
        let mut sides: Vec<f64> = (0..=cells).map(ideal).collect();
        for (side, line) in found {
            sides[side] = line;
        }
        Some(Self { seen: lines.len() as f64 / sides.len() as f64, sides, is_exact })
    }

    pub fn cells(&self) -> usize {
        self.sides.len() - 1
    }
}

/// The distance from the first line to the last.
pub fn span(lines: &[f64]) -> f64 {
    lines.last().zip(lines.first()).map_or(0.0, |(last, first)| last - first)
}
