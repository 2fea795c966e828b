//! A picture's file to its pixels, with the size checked before any is decoded.

use std::{fmt::Display, io::Cursor};

use crate::engine::maze::{grid::check_size, read::error::Fault};

/// No compressed byte of a PNG gives more than this many, so a small file cannot hold a large one.
const BEST_COMPRESSION: usize = 1032;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
}

/// Rows of pixels: grey or red, green and blue, and then perhaps alpha.
pub struct Pixels {
    pub width: usize,
    pub channels: usize,
    pub samples: Vec<u8>,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xFF, 0xD8, 0xFF, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            // Text may begin with these letters too, but not with the zeros of a header's length.
            [b'B', b'M', ..] if bytes.get(15..18) == Some(&[0; 3]) => Some(Self::Bmp),
            _ => None,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Pixels, Fault> {
        match self {
            Self::Png => decode_png(bytes),
            // The decoder would paint in what is missing.
            Self::Jpeg if is_cut_short(bytes) => Err(self.damaged("its end is missing")),
            _ => decode_other(self, bytes),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
        }
    }

    fn damaged(self, cause: impl Display) -> Fault {
        Fault::new(format!("the {} is damaged: {cause}", self.name()))
    }
}

fn check_area(width: u32, height: u32) -> Result<usize, Fault> {
    check_size(height as usize, width as usize)
        .map_err(|error| Fault::from(error).advise("in a picture, each pixel counts as a cell"))
}

/// Whether a JPEG's last scan has no end marker after it.
fn is_cut_short(jpeg: &[u8]) -> bool {
    memchr::memmem::rfind(jpeg, b"\xFF\xD9") <= memchr::memmem::rfind(jpeg, b"\xFF\xDA")
}

fn decode_png(bytes: &[u8]) -> Result<Pixels, Fault> {
    let damaged = |error| Format::Png.damaged(error);
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, area) = (header.width as usize, check_area(header.width, header.height)?);
    if area * header.bits_per_pixel() / 8 > bytes.len().saturating_mul(BEST_COMPRESSION) {
        return Err(Format::Png.damaged("it is too short for the size that it claims"));
    }

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let channels = frame.color_type.samples();
    if frame.buffer_size() != area * channels {
        return Err(Fault::new(
            "the PNG is an animation whose first frame is not the whole picture",
        ));
    }
    samples.truncate(frame.buffer_size());
    Ok(Pixels { width, channels, samples })
}

#[cfg(feature = "app")]
fn decode_other(format: Format, bytes: &[u8]) -> Result<Pixels, Fault> {
    use image::{DynamicImage, ImageDecoder, ImageReader};

    let damaged = |error| format.damaged(error);
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let reader = reader.map_err(|error| format.damaged(error))?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_area(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    // These formats all decode to a byte for each channel.
    let channels = image.color().channel_count().into();
    Ok(Pixels { width: image.width() as usize, channels, samples: image.into_bytes() })
}

#[cfg(not(feature = "app"))]
fn decode_other(format: Format, _: &[u8]) -> Result<Pixels, Fault> {
    let name = format.name();
    Err(Fault::new(format!("this is a {name}, which this build does not read: save it as a PNG")))
}
