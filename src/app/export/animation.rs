use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{
    raster::{palette, pixels},
    sheet::{HEIGHT, Sheet, WIDTH},
};

/// No picture uses the first 16 colours, so one of them can mean "as in the frame before".
const UNCHANGED: u8 = 0;

// Times are in hundredths of a second.
const WHOLE_RUN: usize = 4000;
const SHORTEST_FRAME: usize = 4;
const LONGEST_FRAME: usize = 30;
const LAST_FRAME: u16 = 300;

/// A looping GIF in which each frame holds only what has changed.
pub fn gif(sheets: impl ExactSizeIterator<Item = Sheet>) -> Result<Vec<u8>, EncodingError> {
    let count = sheets.len();
    let delay = (WHOLE_RUN / count.max(1)).clamp(SHORTEST_FRAME, LONGEST_FRAME) as u16;
    let mut encoder = Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &palette())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; (WIDTH * HEIGHT) as usize];
    for (number, sheet) in (1..).zip(sheets) {
        let next = pixels(&sheet);
        let changes: Vec<u8> = next
            .iter()
            .zip(&shown)
            .map(|(&new, &old)| if new == old { UNCHANGED } else { new })
            .collect();
        let mut frame =
            Frame::from_indexed_pixels(WIDTH as u16, HEIGHT as u16, changes, Some(UNCHANGED));
        frame.dispose = DisposalMethod::Keep;
        frame.delay = if number == count { LAST_FRAME } else { delay };
        encoder.write_frame(&frame)?;
        shown = next;
    }
    encoder.into_inner()
}
