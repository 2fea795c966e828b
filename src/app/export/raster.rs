//! A sheet as pixels, each the number of one of a terminal's 256 colours.

use std::convert::Infallible;

use embedded_graphics::{
    mono_font::{MonoTextStyle, iso_8859_1::FONT_10X20},
    pixelcolor::Gray8,
    prelude::*,
    text::{Baseline, Text},
};

use super::sheet::{HEIGHT, Shape, Sheet, WIDTH};
use crate::app::scene::Colour;

/// Red, green and blue for each colour number.
pub fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(|number| Colour(number).rgb()).collect()
}

/// Row by row.
pub fn pixels(sheet: &Sheet) -> Vec<u8> {
    let mut raster = Raster(vec![0; (WIDTH * HEIGHT) as usize]);
    for shape in &sheet.shapes {
        match shape {
            Shape::Fill(area, colour) => {
                let (left, right) = (area.x.clamp(0, WIDTH), (area.x + area.width).clamp(0, WIDTH));
                for y in area.y.max(0)..(area.y + area.height).min(HEIGHT) {
                    raster.0[(y * WIDTH + left) as usize..(y * WIDTH + right) as usize]
                        .fill(colour.0);
                }
            }
            Shape::Text { x, y, text, colour } => {
                let (style, text) = (
                    MonoTextStyle::new(&FONT_10X20, Gray8::new(colour.0)),
                    text.replace('…', "~").replace('\n', " "),
                );
                let Ok(_) = Text::with_baseline(&text, Point::new(*x, *y), style, Baseline::Top)
                    .draw(&mut raster);
            }
        }
    }
    raster.0
}

pub fn png(sheet: &Sheet) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels(sheet))?;
    writer.finish()?;
    Ok(bytes)
}

/// The font draws in shades of grey, which here stand for colour numbers.
struct Raster(Vec<u8>);

impl OriginDimensions for Raster {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Raster {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(point, colour) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            self.0[(point.y * WIDTH + point.x) as usize] = colour.luma();
        }
        Ok(())
    }
}
