//! PNG pictures with one pixel per cell.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::{ends::without_ends, error::Fault};
use crate::engine::maze::{Maze, Style, grid::check_size};

/// No compressed byte gives more than this many, so a small file cannot hold a large picture.
const BEST_COMPRESSION: usize = 1032;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn read(bytes: &[u8]) -> Result<Maze, Fault> {
    let damaged = |error: DecodingError| Fault::new(format!("the PNG is damaged: {error}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let cols = header.width as usize;
    let cells = check_size(header.height as usize, cols)?;
    if cells * header.bits_per_pixel() / 8 > bytes.len() * BEST_COMPRESSION {
        return Err(Fault::new("the PNG is damaged: it is too short for the size that it claims"));
    }

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    let walls: Vec<bool> = pixels[..frame.buffer_size()]
        .chunks_exact(frame.color_type.samples())
        .map(is_dark)
        .collect();
    if walls.len() != cells {
        return Err(Fault::new(
            "the PNG is an animation whose first frame is not the whole picture",
        ));
    }
    Ok(without_ends(cols, walls, Style::Unmarked))
}

/// Whether a pixel, laid on white paper, is darker than mid grey.
fn is_dark(pixel: &[u8]) -> bool {
    let (light, alpha) = match *pixel {
        [red, green, blue, ref alpha @ ..] => (
            (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000,
            alpha.first(),
        ),
        [grey, ref alpha @ ..] => (grey.into(), alpha.first()),
        [] => return false,
    };
    (255 - light) * alpha.map_or(255, |&alpha| alpha.into()) > 255 * 127
}
