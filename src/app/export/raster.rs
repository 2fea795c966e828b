//! A sheet as pixels, each the number of an ink.

use std::{collections::HashMap, f32::consts::PI};

use ab_glyph::{Font, FontRef};
use ab_glyph_rasterizer::{Rasterizer, point};
use color_eyre::eyre::Result;

use super::{
    inks::Inks,
    sheet::{ADVANCE, Point, Rectangle, Shape, Sheet},
};

pub fn png(sheet: &Sheet, width: usize) -> Result<Vec<u8>> {
    let mut raster = Raster::new(width)?;
    raster.draw(sheet);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, raster.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(raster.inks.palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

pub fn has_glyph(letter: char) -> bool {
    let font = FontRef::try_from_slice(dejavu::sans_mono::regular());
    !letter.is_control() && font.is_ok_and(|font| font.glyph_id(letter).0 != 0)
}

/// The pixels that a shape touches, each with the share of it that is covered.
type Cover = Vec<(i32, i32, f32)>;

pub struct Raster {
    width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<u8>,
    pub inks: Inks,
    font: FontRef<'static>,
    /// A cache of drawn glyphs, keyed by the letter and the bits of its size in pixels.
    glyphs: HashMap<(char, u32), Cover>,
}

impl Raster {
    pub fn new(width: usize) -> Result<Self> {
        let font = FontRef::try_from_slice(dejavu::sans_mono::regular())?;
        let (inks, glyphs) = Default::default();
        Ok(Self { width, height: 0, pixels: Vec::new(), inks, font, glyphs })
    }

    /// Replaces the pixels. Inks keep their numbers from one sheet to the next.
    pub fn draw(&mut self, sheet: &Sheet) {
        self.height = sheet.height_at(self.width);
        self.pixels = vec![self.inks.plain(sheet.paper.back); self.width * self.height];
        let scale = self.width as f32 / sheet.width;
        let scaled = |at: Point| Point::new(at.x * scale, at.y * scale);
        for (shape, colour) in &sheet.shapes {
            let ink = self.inks.plain(*colour);
            match *shape {
                Shape::Fill(area) => self.fill(area, scale, ink),
                Shape::Line { from, to, width } => {
                    self.polygon(&capsule(scaled(from), scaled(to), width * scale / 2.0), ink);
                }
                Shape::Triangle(corners) => self.polygon(&corners.map(scaled), ink),
                Shape::Text { start, size, ref letters } => {
                    self.text(scaled(start), size * scale, letters, ink);
                }
            }
        }
    }

    /// Fills a rectangle, with its edges moved to whole pixels so that they are sharp.
    fn fill(&mut self, area: Rectangle, scale: f32, ink: u8) {
        let span = |from: f32, length: f32, limit: usize| {
            let start = (from * scale).round();
            // Rules must all be equally thick, and none may vanish.
            let end = if length > 0.0 && length <= 1.0 {
                start + scale.round().max(1.0)
            } else {
                ((from + length) * scale).round()
            };
            (start as usize).min(limit)..(end as usize).min(limit)
        };
        let columns = span(area.x, area.width, self.width);
        let paint = vec![ink; columns.len()];
        for y in span(area.y, area.height, self.height) {
            self.pixels[y * self.width..][columns.clone()].copy_from_slice(&paint);
        }
    }

    fn polygon(&mut self, corners: &[Point], ink: u8) {
        let bounds = |part: fn(&Point) -> f32| {
            let least = corners.iter().map(part).fold(f32::MAX, f32::min).floor() - 1.0;
            (least, (corners.iter().map(part).fold(least, f32::max) - least) as usize + 2)
        };
        let ((left, width), (top, height)) = (bounds(|at| at.x), bounds(|at| at.y));
        let mut outline = Rasterizer::new(width, height);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            outline.draw_line(point(from.x - left, from.y - top), point(to.x - left, to.y - top));
        }
        outline.for_each_pixel_2d(|x, y, share| {
            self.paint(left as i32 + x as i32, top as i32 + y as i32, share, ink);
        });
    }

    fn text(&mut self, start: Point, size: f32, letters: &str, ink: u8) {
        for (column, letter) in letters.chars().enumerate() {
            let key = (letter, size.to_bits());
            let cover = self.glyphs.remove(&key).unwrap_or_else(|| self.glyph(letter, size));
            let left = (start.x + column as f32 * size * ADVANCE).round() as i32;
            for &(x, y, share) in &cover {
                self.paint(left + x, start.y.round() as i32 + y, share, ink);
            }
            self.glyphs.insert(key, cover);
        }
    }

    fn glyph(&self, letter: char, size: f32) -> Cover {
        let height = size * self.font.height_unscaled() / self.font.units_per_em().unwrap_or(1.0);
        let mut cover = Cover::new();
        if let Some(glyph) = self.font.outline_glyph(self.font.glyph_id(letter).with_scale(height))
        {
            let corner = glyph.px_bounds().min;
            // A stem that straddles two pixels would be too pale in both.
            glyph.draw(|x, y, share| {
                cover.push((corner.x as i32 + x as i32, corner.y as i32 + y as i32, share * 1.25));
            });
        }
        cover.retain(|&(.., share)| share > 0.1);
        cover
    }

    fn paint(&mut self, x: i32, y: i32, share: f32, ink: u8) {
        // A negative number becomes too large.
        let (x, y) = (x as usize, y as usize);
        if share > 0.1 && x < self.width && y < self.height {
            let pixel = &mut self.pixels[y * self.width + x];
            *pixel = self.inks.blend(*pixel, ink, share);
        }
    }
}

/// The outline of a line with round ends.
fn capsule(from: Point, to: Point, radius: f32) -> Vec<Point> {
    let (heading, sides) = ((to.y - from.y).atan2(to.x - from.x), 4 + radius as usize);
    let end = |centre: Point, first: f32| {
        (0..=sides).map(move |corner| {
            let (sine, cosine) = (first + PI * corner as f32 / sides as f32).sin_cos();
            centre.moved(radius * cosine, radius * sine)
        })
    };
    end(to, heading - PI / 2.0).chain(end(from, heading + PI / 2.0)).collect()
}
