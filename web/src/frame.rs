//! One drawing of the screen, in a form that is cheap to hand to a script.

use mazestep::app::{Background, Colour};
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;
use wasm_bindgen::prelude::wasm_bindgen;

/// The colours of a terminal that the palette's contrasts are made for.
const DARK: u32 = 0x1e_1e1e;
const PALE: u32 = 0xe5_e5e5;
const WHITE: u32 = 0xff_ffff;

/// Every cell of the screen, row by row.
#[wasm_bindgen(getter_with_clone)]
pub struct Frame {
    /// Each cell's text, with a tab after it. A wide character's second cell has none.
    pub symbols: String,
    /// The colour of each cell's text, as `0xRRGGBB`.
    pub inks: Vec<u32>,
    /// The colour behind it.
    pub fills: Vec<u32>,
    /// 1 where the text is bold.
    pub bold: Vec<u8>,
}

impl Frame {
    pub(crate) fn of(buffer: &Buffer, background: Background) -> Self {
        let (ink, paper) =
            if background == Background::Dark { (PALE, DARK) } else { (DARK, WHITE) };
        let colours = |cell: &Cell| {
            let (ink, fill) = (rgb(cell.fg).unwrap_or(ink), rgb(cell.bg).unwrap_or(paper));
            if cell.modifier.contains(Modifier::REVERSED) { (fill, ink) } else { (ink, fill) }
        };
        let (inks, fills) = buffer.content.iter().map(colours).unzip();
        let bold = buffer.content.iter().map(|cell| cell.modifier.contains(Modifier::BOLD).into());
        let (mut symbols, mut is_covered) = (String::new(), false);
        for cell in &buffer.content {
            let symbol = if is_covered { "" } else { cell.symbol() };
            symbols.extend([symbol, "\t"]);
            is_covered = symbol.width() > 1;
        }
        Self { symbols, inks, fills, bold: bold.collect() }
    }
}

/// With all its colours to choose from, the theme names them only by their index.
fn rgb(colour: Color) -> Option<u32> {
    let Color::Indexed(index) = colour else { return None };
    let [red, green, blue] = Colour(index).rgb();
    Some(u32::from_be_bytes([0, red, green, blue]))
}
