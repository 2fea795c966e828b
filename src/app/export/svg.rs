//! A sheet as SVG.

use super::sheet::{Point, Rectangle, Shape, Sheet, width_of};
use crate::app::view::scene::Colour;

pub fn svg(sheet: &Sheet, width: usize) -> String {
    let (height, title) = (sheet.height_at(width), escaped(&sheet.title));
    let back = (Shape::Fill(Rectangle::new(0.0, 0.0, sheet.width, sheet.height)), sheet.paper.back);
    let shapes = [&back].into_iter().chain(&sheet.shapes);
    let body: String = shapes.map(|(shape, colour)| element(shape, &hex(*colour)) + "\n").collect();
    let head = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {} {}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" stroke-linecap="round">"#,
        sheet.width, sheet.height
    );
    format!("{head}\n<title>{title}</title>\n{body}</svg>\n")
}

fn element(shape: &Shape, colour: &str) -> String {
    match shape {
        Shape::Fill(Rectangle { x, y, width, height }) => format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}" shape-rendering="crispEdges"/>"#
        ),
        Shape::Line { from: centre @ Point { x, y }, to, width } if centre == to => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{:.1}" fill="{colour}"/>"#, width / 2.0)
        }
        Shape::Line { from, to, width } => format!(
            r#"<line x1="{:.1}" y1="{:.1}" x2="{:.1}" y2="{:.1}" stroke="{colour}" stroke-width="{width:.1}"/>"#,
            from.x, from.y, to.x, to.y
        ),
        Shape::Triangle(corners) => {
            let points = corners.map(|Point { x, y }| format!("{x:.1},{y:.1}")).join(" ");
            format!(r#"<polygon points="{points}" fill="{colour}"/>"#)
        }
        // The length is given, so that columns line up in whichever font the viewer has.
        Shape::Text { start: Point { x, y }, size, letters } => format!(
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
