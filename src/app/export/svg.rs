//! A sheet as SVG.

use std::fmt::{self, Write};

use super::sheet::{Point, Rectangle, Shape, Sheet, Size, width_of};
use crate::app::view::scene::Colour;

pub fn svg(sheet: &Sheet, Size { width, height }: Size) -> Result<String, fmt::Error> {
    let mut out = String::new();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {} {}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" stroke-linecap="round">"#,
        sheet.width, sheet.height
    )?;
    writeln!(out, "<title>{}</title>", escaped(&sheet.title))?;
    let back = Shape::Fill(Rectangle::new(0.0, 0.0, sheet.width, sheet.height));
    element(&mut out, &back, &hex(sheet.paper.back))?;
    for (shape, colour) in &sheet.shapes {
        element(&mut out, shape, &hex(*colour))?;
    }
    writeln!(out, "</svg>")?;
    Ok(out)
}

fn element(out: &mut String, shape: &Shape, colour: &str) -> fmt::Result {
    match shape {
        Shape::Fill(Rectangle { x, y, width, height }) => writeln!(
            out,
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}" shape-rendering="crispEdges"/>"#
        ),
        Shape::Line { from, to, width } => writeln!(
            out,
            r#"<line x1="{:.1}" y1="{:.1}" x2="{:.1}" y2="{:.1}" stroke="{colour}" stroke-width="{width:.1}"/>"#,
            from.x, from.y, to.x, to.y
        ),
        Shape::Disc { centre: Point { x, y }, radius } => {
            writeln!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#)
        }
        Shape::Triangle(corners) => {
            let points = corners.map(|Point { x, y }| format!("{x:.1},{y:.1}")).join(" ");
            writeln!(out, r#"<polygon points="{points}" fill="{colour}"/>"#)
        }
        // The length is given, so that columns line up in whichever font the viewer has.
        Shape::Text { start: Point { x, y }, size, letters } => writeln!(
            out,
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" textLength="{:.1}" fill="{colour}">{}</text>"#,
            width_of(letters, *size),
            escaped(letters)
        ),
    }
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
