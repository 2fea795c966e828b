//! A palette that gains colours as they are used, and the blends that smooth their edges.

use crate::app::view::scene::Colour;

/// No ink has this number, so in a GIF it can mean "as in the frame before".
pub const UNUSED: u8 = 0;
/// An edge pixel is covered in this many steps. More would only make a GIF larger.
const STEPS: u8 = 3;
/// Blends leave this many of the 256 numbers to the plain colours that are still to come.
const RESERVED: usize = 32;

#[derive(Clone, Copy, PartialEq)]
struct Ink {
    under: Colour,
    over: Colour,
    cover: u8,
}

/// Ink number 1 comes first.
#[derive(Default)]
pub struct Inks(Vec<Ink>);

impl Inks {
    pub fn plain(&mut self, colour: Colour) -> u8 {
        self.number(Ink { under: colour, over: colour, cover: STEPS }, 0).unwrap_or(1)
    }

    /// What a pixel becomes when `share` of it is painted with the plain ink `over`.
    pub fn blend(&mut self, pixel: u8, over: u8, share: f32) -> u8 {
        let cover = (share * f32::from(STEPS)).round() as u8;
        if cover == 0 {
            return pixel;
        }
        if cover >= STEPS {
            return over;
        }
        let blend = Ink { under: self.main_colour(pixel), over: self.main_colour(over), cover };
        let nearest = if 2 * cover > STEPS { over } else { pixel };
        if blend.under == blend.over {
            over
        } else {
            self.number(blend, RESERVED).unwrap_or(nearest)
        }
    }

    /// Red, green and blue for each number.
    pub fn palette(&self) -> Vec<u8> {
        let mixed = self.0.iter().flat_map(|&Ink { under, over, cover }| {
            let part = |level: u8, steps: u8| u16::from(level) * u16::from(steps);
            under.rgb().into_iter().zip(over.rgb()).map(move |(under, over)| {
                ((part(under, STEPS - cover) + part(over, cover)) / u16::from(STEPS)) as u8
            })
        });
        [0; 3].into_iter().chain(mixed).collect()
    }

    fn main_colour(&self, number: u8) -> Colour {
        let ink = self.0[usize::from(number) - 1];
        if 2 * ink.cover > STEPS { ink.over } else { ink.under }
    }

    fn number(&mut self, ink: Ink, reserved: usize) -> Option<u8> {
        let index = self.0.iter().position(|&known| known == ink).or_else(|| {
            (self.0.len() + reserved < usize::from(u8::MAX)).then(|| {
                self.0.push(ink);
                self.0.len() - 1
            })
        })?;
        Some(index as u8 + 1)
    }
}
