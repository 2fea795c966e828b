//! A looping GIF in which each frame holds only what has changed.

use std::mem;

use color_eyre::eyre::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{inks::UNUSED, raster::Raster, sheet::Sheet};

// Times are in hundredths of a second.
const WHOLE_RUN: usize = 4000;
const SHORTEST_FRAME: usize = 4;
const LONGEST_FRAME: usize = 30;
const LAST_FRAME: u16 = 300;

/// Without `per_second`, the pace suits the number of frames.
pub fn gif(
    sheets: impl ExactSizeIterator<Item = Sheet>,
    width: usize,
    per_second: Option<f32>,
) -> Result<Vec<u8>> {
    let count = sheets.len();
    let delay = per_second.map_or_else(
        || (WHOLE_RUN / count.max(1)).clamp(SHORTEST_FRAME, LONGEST_FRAME) as u16,
        |per_second| (100.0 / per_second).round() as u16,
    );
    let mut raster = Raster::new(width)?;
    let mut shown = Vec::new();
    // The palette comes first in the file, but is known only after the last frame.
    let mut frames = Vec::new();
    for (number, sheet) in (1..).zip(sheets) {
        raster.draw(&sheet);
        shown.resize(raster.pixels.len(), UNUSED);
        let mut frame = changes(&shown, &raster.pixels, width);
        frame.delay = if number == count { LAST_FRAME.max(delay) } else { delay };
        frame.make_lzw_pre_encoded();
        frame.buffer.to_mut().shrink_to_fit();
        frames.push(frame);
        mem::swap(&mut shown, &mut raster.pixels);
    }
    let palette = raster.inks.palette();
    let mut encoder = Encoder::new(Vec::new(), width as u16, raster.height as u16, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    for frame in frames {
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    Ok(encoder.into_inner()?)
}

/// The least rectangle that holds every changed pixel.
fn changes(old: &[u8], new: &[u8], width: usize) -> Frame<'static> {
    let mut pixels = vec![UNUSED; new.len()];
    let mut bounds = None;
    let rows = old.chunks(width).zip(new.chunks(width)).enumerate();
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        for x in (0..width).filter(|&x| old[x] != new[x]) {
            pixels[y * width + x] = new[x];
            let (columns, rows) = bounds.get_or_insert((x..x, y..y));
            *columns = columns.start.min(x)..columns.end.max(x + 1);
            rows.end = y + 1;
        }
    }
    let (columns, rows) = bounds.unwrap_or((0..1, 0..1));
    let cropped: Vec<&[u8]> = rows.clone().map(|y| &pixels[y * width..][columns.clone()]).collect();
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        buffer: cropped.concat().into(),
        transparent: Some(UNUSED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}
