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

/// The shades, and where the start and the goal are marked. Paper shows under a mark.
pub fn separate(pixels: &Pixels) -> Result<(Shades, [Option<Bounds>; 2]), Fault> {
    let width = pixels.width;
    let on_paper = || pixels.samples.chunks_exact(pixels.channels).map(on_white_paper);
    let mut shades: Vec<u8> = on_paper().map(darkness).collect();
    let mut painted = [Vec::new(), Vec::new()];
    if pixels.channels >= 3 {
        for (index, pixel) in on_paper().enumerate() {
            if let Some(colour) = colour(pixel, VIVID) {
                painted[colour].push(index as u32);
            }
        }
    }

    let halves = [width, shades.len() / width].map(|side| side.div_ceil(2));
    let mut marks = [None, None];
    for ((mark, painted), name) in marks.iter_mut().zip(painted).zip(NAMES) {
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
            return Err(scattered(name));
        }
    }
    Ok((Shades::new(width, shades), marks))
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
         so use a picture with no path or other colours drawn on it"
    ))
}

fn on_white_paper(pixel: &[u8]) -> [u8; 3] {
    let (colour, alpha) = match *pixel {
        [red, green, blue, ref alpha @ ..] => ([red, green, blue], alpha.first()),
        [grey, ref alpha @ ..] => ([grey; 3], alpha.first()),
        [] => ([u8::MAX; 3], None),
    };
    let Some(&alpha) = alpha else { return colour };
    colour.map(|light| !((u16::from(!light) * u16::from(alpha)).div_ceil(255) as u8))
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
