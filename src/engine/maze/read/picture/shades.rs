//! How dark each pixel is, and what that says of the picture as a whole.

use std::ops::Range;

/// The darkest shade of ink that still counts as paper.
pub const FAINT: u8 = 85;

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
    /// Whether a pixel is inside, or at most two pixels away.
    pub fn is_near(&self, x: usize, y: usize) -> bool {
        [(&self.x, x), (&self.y, y)]
            .iter()
            .all(|(side, at)| side.start <= at + 2 && *at < side.end + 2)
    }

    /// Whether a strip is left between this and each side of `outer`.
    pub fn is_clear_of(&self, outer: &Self) -> bool {
        let is_clear = |inner: &Range<usize>, outer: &Range<usize>| {
            outer.start < inner.start && inner.end < outer.end
        };
        is_clear(&self.x, &outer.x) && is_clear(&self.y, &outer.y)
    }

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

/// Pixels from 0, which is white or paper, to 255, which is black or ink.
pub struct Shades {
    pub width: usize,
    pub height: usize,
    /// Its two main shades, the lighter first.
    tones: [u8; 2],
    /// Whether every pixel is near one of those, so that no edge is smoothed.
    pub is_sharp: bool,
    values: Vec<u8>,
}

impl Shades {
    pub fn new(width: usize, values: Vec<u8>) -> Self {
        let mut counts = [0_u64; 256];
        for &shade in &values {
            counts[usize::from(shade)] += 1;
        }
        let count = |shade: u8| counts[usize::from(shade)];
        let commonest = (0..=u8::MAX).max_by_key(|&shade| count(shade)).unwrap_or(0);
        // Distance outweighs number, or the noise on the paper would be the second tone.
        let weight = |&shade: &u8| count(shade) * u64::from(shade.abs_diff(commonest)).pow(2);
        let second = (0..=u8::MAX).max_by_key(weight).unwrap_or(0);
        let (light, dark) = (commonest.min(second), commonest.max(second));
        let near = (dark - light) / 4;
        let is_sharp = (light + near..dark - near).skip(1).all(|shade| count(shade) == 0);
        Self { width, height: values.len() / width, tones: [light, dark], is_sharp, values }
    }

    /// The pixels, with one main shade made 0 and the other 255.
    pub fn stretched(&self, is_inverted: bool) -> Vec<u8> {
        let [light, dark] = self.tones.map(usize::from);
        let stretch: [u8; 256] = std::array::from_fn(|shade| {
            let ink = ((shade.clamp(light, dark) - light) * 255 / (dark - light).max(1)) as u8;
            if is_inverted { !ink } else { ink }
        });
        self.values.iter().map(|&shade| stretch[usize::from(shade)]).collect()
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.values[y * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.values.chunks(self.width)
    }

    pub fn whole(&self) -> Bounds {
        Bounds { x: 0..self.width, y: 0..self.height }
    }

    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = u8> {
        bounds.y.flat_map(move |y| &self.row(y)[bounds.x.clone()]).copied()
    }

    pub fn cropped(&self, bounds: &Bounds) -> Self {
        Self::new(bounds.x.len(), self.within(bounds.clone()).collect())
    }

    /// The least rectangle that holds all the ink within `area`.
    pub fn inked(&self, area: &Bounds) -> Option<Bounds> {
        let ends = area.y.clone().flat_map(|y| {
            let (row, is_ink) = (&self.row(y)[area.x.clone()], |&shade: &u8| shade > FAINT);
            let ends = [row.iter().position(is_ink), row.iter().rposition(is_ink)];
            ends.into_iter().flatten().map(move |x| y * self.width + area.x.start + x)
        });
        Bounds::around(ends, self.width)
    }

    /// The outermost pixels, in order round the picture.
    pub fn rim(&self) -> impl Iterator<Item = u8> {
        let (right, bottom) = (self.width - 1, self.height - 1);
        let down = self.rows().map(move |row| row[right]);
        let up = (0..=bottom).rev().map(|y| self.row(y)[0]);
        self.row(0)
            .iter()
            .copied()
            .chain(down)
            .chain(self.row(bottom).iter().rev().copied())
            .chain(up)
    }

    /// The longest unbroken stroke of ink in each column of `area`, and then in each row.
    pub fn longest_strokes(&self, area: &Bounds) -> [Vec<usize>; 2] {
        let (mut down, mut across) = (vec![0; area.x.len()], Vec::new());
        let mut growing = down.clone();
        for y in area.y.clone() {
            let row = &self.row(y)[area.x.clone()];
            across.push(row.split(|&shade| shade <= FAINT).map(<[u8]>::len).max().unwrap_or(0));
            for ((&shade, length), longest) in row.iter().zip(&mut growing).zip(&mut down) {
                *length = if shade > FAINT { *length + 1 } else { 0 };
                *longest = (*longest).max(*length);
            }
        }
        [down, across]
    }
}
