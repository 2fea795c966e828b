use std::fmt::{self, Write};

use super::sheet::{Area, HEIGHT, Shape, Sheet, WIDTH, width_of};
use crate::app::scene::Colour;

/// From a character's top to its baseline.
const ASCENT: i32 = 15;

pub fn svg(sheet: &Sheet) -> Result<String, fmt::Error> {
    let mut out = String::new();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16.6" shape-rendering="crispEdges" xml:space="preserve">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&sheet.title))?;
    for shape in &sheet.shapes {
        match shape {
            Shape::Fill(Area { x, y, width, height }, colour) => {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                    hex(*colour)
                )?;
            }
            // The length is given, so that columns line up in whichever font the viewer has.
            Shape::Text { x, y, text, colour } => {
                let (y, length, fill) = (y + ASCENT, width_of(text), hex(*colour));
                writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" textLength="{length}" fill="{fill}">{}</text>"#,
                    escaped(text)
                )?;
            }
        }
    }
    writeln!(out, "</svg>")?;
    Ok(out)
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML has no way at all to write a control character.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, "\u{fffd}")
}
