//! Finds the upright and the level lines along which paper meets ink.

use super::shades::{Shades, is_dark};

/// An edge that is shorter than this, in a smoothed picture, may be a rounded corner or noise.
const STRAIGHT: u32 = 3;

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
    fn see(&mut self, before: u8, after: u8) {
        if is_dark(before) == is_dark(after) {
            self.run = 0;
            return;
        }
        let [before, after] = [before, after].map(f32::from);
        self.offsets += (127.5 - before) / (after - before) - 0.5;
        self.crossings += 1;
        self.run += 1;
        self.longest_run = self.longest_run.max(self.run);
    }
}

/// Where the edges lie from left to right, and then from top to bottom, in fractions of a pixel.
/// Paper lies beyond the picture's sides.
pub fn edges(ink: &Shades) -> [Vec<f64>; 2] {
    let mut across = vec![Seam::default(); ink.width + 1];
    let mut down = vec![Seam::default(); ink.height + 1];
    let blank = vec![0; ink.width];
    let mut above = blank.as_slice();
    for (row, seam) in ink.rows().chain([&*blank]).zip(&mut down) {
        for (&before, &after) in above.iter().zip(row) {
            seam.see(before, after);
        }
        let mut before = 0;
        for (seam, &after) in across.iter_mut().zip(row.iter().chain([&0])) {
            seam.see(before, after);
            before = after;
        }
        above = row;
    }
    let shortest = if ink.is_sharp { 1 } else { STRAIGHT };
    [across, down].map(|seams| {
        let straight = (0..).zip(seams).filter(|(_, seam)| seam.longest_run >= shortest);
        straight
            .map(|(at, seam)| f64::from(at) + f64::from(seam.offsets / seam.crossings as f32))
            .collect()
    })
}
