//! Finds the upright and the level lines along which paper meets ink.

use super::shades::Shades;

/// Lines nearer than this, in pixels, are one smoothed line seen from both sides.
pub const SAME_LINE: f64 = 0.75;

/// What was seen between two neighbouring columns, or rows, of pixels.
#[derive(Clone, Copy, Default)]
struct Seam {
    crossings: u32,
    /// The sum of how far past the seam each crossing was.
    offsets: f32,
    run: u32,
    longest_run: u32,
}

impl Seam {
    fn see(&mut self, before: u8, after: u8, level: u8) {
        if (before > level) == (after > level) {
            self.run = 0;
            return;
        }
        let [before, after, level] = [before, after, level].map(f32::from);
        self.offsets += (level + 0.5 - before) / (after - before) - 0.5;
        self.crossings += 1;
        self.run += 1;
        self.longest_run = self.longest_run.max(self.run);
    }
}

/// The seams across a picture, then those down it. Paper lies beyond its sides.
pub struct Edges([Vec<Seam>; 2]);

impl Edges {
    pub fn of(shades: &Shades) -> Self {
        let (paper, level) = (shades.paper, shades.level());
        let mut across = vec![Seam::default(); shades.width + 1];
        let mut down = vec![Seam::default(); shades.height + 1];
        let blank = vec![paper; shades.width];
        let mut above = blank.as_slice();
        for (y, seam) in down.iter_mut().enumerate() {
            let row = if y < shades.height { shades.row(y) } else { &blank };
            for (&before, &after) in above.iter().zip(row) {
                seam.see(before, after, level);
            }
            let mut before = paper;
            for (seam, &after) in across.iter_mut().zip(row.iter().chain([&paper])) {
                seam.see(before, after, level);
                before = after;
            }
            above = row;
        }
        Self([across, down])
    }

    /// On each axis, where the lines are that somewhere run straight for `length` pixels.
    pub fn lines(&self, length: usize) -> [Vec<f64>; 2] {
        self.0.each_ref().map(|seams| {
            let mut lines: Vec<f64> = (0..)
                .zip(seams)
                .filter(|(_, seam)| seam.longest_run as usize >= length)
                .map(|(at, seam)| f64::from(at) + f64::from(seam.offsets / seam.crossings as f32))
                .collect();
            lines.dedup_by(|next, kept| {
                let is_same = *next - *kept < SAME_LINE;
                if is_same {
                    *kept = kept.midpoint(*next);
                }
                is_same
            });
            lines
        })
    }
}
