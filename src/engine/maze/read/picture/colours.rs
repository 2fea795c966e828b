//! Parts a picture into its shades and its coloured marks.

use std::ops::Range;

use super::{
    Fault,
    pixels::Bitmap,
    shades::{Bounds, FAINT, Shades, is_dark},
};

/// The colour of the start, that of the goal, and any other.
pub const NAMES: [&str; 3] = ["green", "red", "a colour"];

/// How far a channel must stand above the other two to give a pixel its colour.
const VIVID: u8 = 64;
/// The same, at the blurred rim of a mark.
const TINGED: u8 = 24;
/// A pixel this dark is a wall, even if some colour has bled into it.
const BLACKISH: u8 = 216;

/// Where the start and the goal are marked.
pub type PaintedEnds = [Option<Bounds>; 2];

/// A picture with its marks lifted off, so that paper shows under them.
pub struct Separated {
    pub shades: Shades,
    pub marks: PaintedEnds,
    /// The pixels that the marks covered.
    lifted: Vec<usize>,
    /// Each colour that is no mark, nor that of all the walls or all the floor, with its pixels.
    pub scattered: Vec<(&'static str, Vec<u32>)>,
}

impl Separated {
    /// The picture with its two main shades as paper and ink, however pale or dark they are.
    pub fn ink(&self, is_light_on_dark: bool) -> Shades {
        let mut values = self.shades.stretched(is_light_on_dark);
        self.lifted.iter().for_each(|&index| values[index] = 0);
        Shades::new(self.shades.width, values)
    }
}

/// Takes a colour for a mark only if one pixel has it.
pub fn separate_single_pixels(pixels: &Bitmap) -> (Shades, PaintedEnds) {
    let mut shades = shades(pixels);
    let [green, red, _] = painted(pixels);
    let marks = [green, red].map(|painted| {
        let [index] = painted[..] else { return None };
        shades[index as usize] = 0;
        Bounds::around(std::iter::once(index as usize), pixels.width)
    });
    (Shades::new(pixels.width, shades), marks)
}

/// Takes a colour for a mark if it keeps to a small part of the picture.
pub fn separate(pixels: &Bitmap) -> Separated {
    let (width, mut shades, mut scattered) = (pixels.width, shades(pixels), Vec::new());
    let halves = [width, shades.len() / width].map(|side| side.div_ceil(2));
    let (mut marks, mut lifted) = ([None, None], Vec::new());
    for (colour, mut painted) in painted(pixels).into_iter().enumerate() {
        // A mark's blurred rim can be of any colour.
        painted.retain(|&at| {
            colour < 2
                || !marks
                    .iter()
                    .flatten()
                    .any(|mark: &Bounds| mark.is_near(at as usize % width, at as usize / width))
        });
        let indices = || painted.iter().map(|&index| index as usize);
        let Some(bounds) = Bounds::around(indices(), width) else { continue };
        let is_all_there_is =
            || shades.iter().filter(|&&it| it > FAINT / 2).count() <= painted.len();
        let is_small = bounds.x.len() <= halves[0] && bounds.y.len() <= halves[1];
        if let Some(mark) = marks.get_mut(colour).filter(|_| is_small && !is_all_there_is()) {
            lifted.extend(coloured_in(&bounds, pixels, |_| true));
            *mark = Some(bounds);
            continue;
        }
        // A colour that is everywhere is that of the walls or the floor, unless the walls have another.
        let dark = indices().filter(|&index| is_dark(shades[index])).count();
        let other_dark = shades.iter().filter(|&&shade| is_dark(shade)).count() - dark;
        if dark > 0 && other_dark > dark / 3 + 2 {
            lifted.extend(coloured_in(&bounds, pixels, |it| it == colour));
            scattered.push((NAMES[colour], painted));
        }
    }
    for &index in &lifted {
        shades[index] = 0;
    }
    Separated { shades: Shades::new(width, shades), marks, lifted, scattered }
}

/// How dark each pixel is on white paper.
pub fn shades(pixels: &Bitmap) -> Vec<u8> {
    let pixels = pixels.samples.chunks_exact(pixels.channels).map(colour_and_alpha);
    pixels.map(|(colour, alpha)| thinned(darkness(colour), alpha)).collect()
}

/// The pixels that have each colour of [`NAMES`].
fn painted(pixels: &Bitmap) -> [Vec<u32>; 3] {
    let mut painted = [const { Vec::new() }; 3];
    if pixels.channels >= 3 {
        for (index, pixel) in (0..).zip(pixels.samples.chunks_exact(pixels.channels)) {
            if let Some(colour) = colour(on_white_paper(pixel), VIVID) {
                painted[colour].push(index);
            }
        }
    }
    painted
}

/// The pixels of a mark and of its blurred rim.
fn coloured_in(
    mark: &Bounds,
    pixels: &Bitmap,
    is_wanted: impl Fn(usize) -> bool,
) -> impl Iterator<Item = usize> {
    let Bitmap { width, channels, ref samples, .. } = *pixels;
    let widened =
        |range: &Range<usize>, size: usize| range.start.saturating_sub(1)..size.min(range.end + 1);
    let (x, y) = (widened(&mark.x, width), widened(&mark.y, samples.len() / channels / width));
    let indices = y.flat_map(move |y| x.clone().map(move |x| y * width + x));
    indices.filter(move |index| {
        colour(on_white_paper(&samples[index * channels..][..channels]), TINGED)
            .is_some_and(&is_wanted)
    })
}

pub fn scattered(colour: &str) -> Fault {
    Fault::new(format!(
        "the picture has {colour} that marks no one cell: green marks the start and red the goal, \
         so use a picture with no path or other colours drawn on it"
    ))
}

fn colour_and_alpha(pixel: &[u8]) -> ([u8; 3], u8) {
    let (colour, alpha) = match *pixel {
        [red, green, blue, ref alpha @ ..] => ([red, green, blue], alpha.first()),
        [grey, ref alpha @ ..] => ([grey; 3], alpha.first()),
        [] => ([u8::MAX; 3], None),
    };
    (colour, alpha.copied().unwrap_or(u8::MAX))
}

fn thinned(ink: u8, alpha: u8) -> u8 {
    (u16::from(ink) * u16::from(alpha)).div_ceil(255) as u8
}

fn on_white_paper(pixel: &[u8]) -> [u8; 3] {
    let (colour, alpha) = colour_and_alpha(pixel);
    colour.map(|light| !thinned(!light, alpha))
}

fn darkness(pixel: [u8; 3]) -> u8 {
    let [red, green, blue] = pixel.map(u32::from);
    !(((299 * red + 587 * green + 114 * blue) / 1000) as u8)
}

/// The pixel's place in [`NAMES`], unless it is grey. Orange, brown and yellow are not red.
fn colour(pixel @ [red, green, blue]: [u8; 3], lead: u8) -> Option<usize> {
    let stands_out = |channel: u8, other: u8| channel.saturating_sub(other.max(blue)) > lead;
    let spread = red.max(green).max(blue) - red.min(green).min(blue);
    if spread <= lead || spread < 128 && darkness(pixel) >= BLACKISH {
        return None;
    }
    let is_red = stands_out(red, green) && green.saturating_sub(blue) < VIVID;
    // A pale colour is floor, whatever it means.
    [stands_out(green, red), is_red, darkness(pixel) > FAINT].iter().position(|&is| is)
}
