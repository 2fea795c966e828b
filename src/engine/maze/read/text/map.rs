//! Moving AI benchmark maps.

use super::{Fault, ends::without_ends, line::lines};
use crate::engine::maze::{Maze, Style, grid::check_size};

pub fn is_map(text: &str) -> bool {
    text.trim_start().starts_with("type octile")
}

pub fn read(text: &str) -> Result<Maze, Fault> {
    let mut lines = lines(text, 0..text.len()).filter(|line| !line.text.trim().is_empty()).skip(1);
    let (mut rows, mut cols) = (0, 0);
    for line in lines.by_ref().take_while(|line| line.text.trim() != "map") {
        let field = line.text.trim().split_once([' ', '\t']);
        match field.map(|(name, value)| (name, value.trim().parse())) {
            Some(("height", Ok(height))) => rows = height,
            Some(("width", Ok(width))) => cols = width,
            _ => {
                let cause = "a map's header has a height, a width and then the word map";
                return Err(Fault::at(line.offset, cause));
            }
        }
    }
    let mut walls = Vec::with_capacity(check_size(rows, cols)?.min(text.len()));
    for line in lines {
        let row = line.text.trim_end();
        for (column, terrain) in row.bytes().enumerate() {
            walls.push(match terrain {
                b'.' | b'G' | b'S' => false,
                b'@' | b'O' | b'T' | b'W' => true,
                _ => return Err(Fault::stray(text, line.offset + column)),
            });
        }
        if row.len() != cols {
            let cause = format!("the header says {cols} columns, but this row has {}", row.len());
            return Err(Fault::at(line.offset + cols.min(row.len()), cause));
        }
    }
    if walls.len() != rows * cols {
        let found = walls.len() / cols;
        let cause = format!("the header says {rows} rows, but the map ends after {found}");
        return Err(Fault::at(text.trim_end().len(), cause));
    }
    Ok(without_ends(cols, walls, Style::Map))
}
