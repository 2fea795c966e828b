//! Parts a picture into its shades and its coloured marks.

use super::{
    pixels::Pixels,
    shades::{Bounds, Shades, is_dark},
};
use crate::engine::maze::read::error::Fault;

/// The colours of the start and of the goal.
pub const NAMES: [&str; 2] = ["green", "red"];

/// How far a channel must stand above the other two to give a pixel its colour.
const VIVID: u8 = 64;
/// The same, at the blurred rim of a mark.
const TINGED: u8 = 24;
/// A pixel this dark is a wall, whatever colour has bled into it.
const BLACKISH: u8 = 216;

/// Where the start and the goal are marked.
pub type Marks = [Option<Bounds>; 2];

/// A picture with its marks lifted off, so that paper shows under them.
pub struct Separated {
    pub shades: Shades,
    pub marks: Marks,
    /// A colour that is neither a mark nor that of all the walls or all the floor.
    pub scattered: Option<&'static str>,
}

/// The shades, with every colour counted by how dark it is.
pub fn plain(pixels: &Pixels) -> Shades {
    Shades::new(pixels.width, shades(pixels))
}

/// Takes a colour for a mark only if one pixel has it.
pub fn separate_single_pixels(pixels: &Pixels) -> (Shades, Marks) {
    let mut shades = shades(pixels);
    let marks = painted(pixels).map(|painted| {
        let [index] = painted[..] else { return None };
        shades[index as usize] = 0;
        Bounds::around(std::iter::once(index as usize), pixels.width)
    });
    (Shades::new(pixels.width, shades), marks)
}

/// Takes a colour for a mark if it keeps to a small part of the picture.
pub fn separate(pixels: &Pixels) -> Separated {
    let (width, mut shades, mut scattered) = (pixels.width, shades(pixels), None);
    let halves = [width, shades.len() / width].map(|side| side.div_ceil(2));
    let mut marks = [None, None];
    for ((mark, painted), name) in marks.iter_mut().zip(painted(pixels)).zip(NAMES) {
        let indices = || painted.iter().map(|&index| index as usize);
        let Some(bounds) = Bounds::around(indices(), width) else { continue };
        if bounds.x.len() <= halves[0] && bounds.y.len() <= halves[1] {
            erase(&bounds, pixels, &mut shades);
            *mark = Some(bounds);
            continue;
        }
        // A colour that is everywhere is that of the walls or the floor, unless the walls have another.
        let dark = indices().filter(|&index| is_dark(shades[index])).count();
        let other_dark = shades.iter().filter(|&&shade| is_dark(shade)).count() - dark;
        if dark > 0 && other_dark > dark / 4 + 2 {
            erase(&bounds, pixels, &mut shades);
            scattered = scattered.or(Some(name));
        }
    }
    Separated { shades: Shades::new(width, shades), marks, scattered }
}

/// How dark each pixel is on white paper.
fn shades(pixels: &Pixels) -> Vec<u8> {
    let pixels = pixels.samples.chunks_exact(pixels.channels).map(colour_and_alpha);
    pixels.map(|(colour, alpha)| thinned(darkness(colour), alpha)).collect()
}

/// The pixels that have each colour of [`NAMES`].
fn painted(pixels: &Pixels) -> [Vec<u32>; 2] {
    let mut painted = [Vec::new(), Vec::new()];
    if pixels.channels >= 3 {
        for (index, pixel) in (0..).zip(pixels.samples.chunks_exact(pixels.channels)) {
            if let Some(colour) = colour(on_white_paper(pixel), VIVID) {
                painted[colour].push(index);
            }
        }
    }
    painted
}

/// Lifts a mark and its blurred rim off the paper.
fn erase(mark: &Bounds, pixels: &Pixels, shades: &mut [u8]) {
    let Pixels { width, channels, ref samples } = *pixels;
    for y in mark.y.start.saturating_sub(1)..(mark.y.end + 1).min(shades.len() / width) {
        for x in mark.x.start.saturating_sub(1)..(mark.x.end + 1).min(width) {
            let index = y * width + x;
            if colour(on_white_paper(&samples[index * channels..][..channels]), TINGED).is_some() {
                shades[index] = 0;
            }
        }
    }
}

pub fn scattered(colour: &str) -> Fault {
    Fault::new(format!(
        "the picture has {colour} in more than one cell: green marks the start and red the goal, \
         so use a picture with no path or other colours drawn on it, or give --cell 1 if each \
         pixel is a cell and dark colours are walls"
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

/// The pixel's place in [`NAMES`]. Orange, brown and yellow have none.
fn colour(pixel @ [red, green, blue]: [u8; 3], lead: u8) -> Option<usize> {
    let stands_out = |channel: u8, other: u8| {
        channel.saturating_sub(other.max(blue)) > lead && darkness(pixel) < BLACKISH
    };
    if stands_out(green, red) {
        Some(0)
    } else {
        (stands_out(red, green) && green.saturating_sub(blue) < VIVID).then_some(1)
    }
}
