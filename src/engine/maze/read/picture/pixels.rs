//! A picture's file to its pixels, with the size checked before any is decoded.

use std::{fmt::Display, io::Cursor};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::Fault;
use crate::engine::maze::grid::check_size;

/// Rows of pixels: grey or red, green and blue, and then perhaps alpha.
pub struct Bitmap {
    pub width: usize,
    pub channels: usize,
    pub samples: Vec<u8>,
    /// Whether saving it blurred its single pixels.
    pub is_lossy: bool,
}

/// The kind of picture that a file is, if it is one.
pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|&format| match format {
        // Text may begin with `BM` too, but not with the zeros of a header's length.
        ImageFormat::Bmp => bytes.get(15..18) == Some(&[0; 3]),
        _ => format.reading_enabled(),
    })
}

pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<Bitmap, Fault> {
    let is_lossy = format == ImageFormat::Jpeg;
    // The decoder would paint in what is missing after a JPEG's last scan begins.
    let last = |marker: &[u8]| memchr::memmem::rfind(bytes, marker);
    if is_lossy && last(b"\xFF\xD9") <= last(b"\xFF\xDA") {
        return Err(damaged("its end is missing"));
    }
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(height as usize, width as usize)
        .map_err(|error| Fault::from(error).explain("in a picture, each pixel counts as a cell"))?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    if image.color().bytes_per_pixel() != image.color().channel_count() {
        image = image.into_rgba8().into();
    }
    let (width, channels) = (image.width() as usize, image.color().channel_count().into());
    Ok(Bitmap { width, channels, samples: image.into_bytes(), is_lossy })
}

fn damaged(cause: impl Display) -> Fault {
    Fault::new(format!("the picture is damaged: {cause}"))
}
