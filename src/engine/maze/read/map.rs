//! Moving AI benchmark maps.

use super::{
    ends::without_ends,
    error::Fault,
    line::{Line, lines},
};
use crate::engine::maze::{Maze, Style, grid::check_size};

pub fn is_map(text: &str) -> bool {
    text.trim_start().starts_with("type octile")
}

pub fn read(text: &str) -> Result<Maze, Fault> {
    let mut lines = lines(text, 0..text.len()).filter(|line| !line.text.trim().is_empty()).skip(1);
    let (mut height, mut width) = (None, None);
    for line in lines.by_ref().take_while(|line| line.text.trim() != "map") {
        let number = |word: &str| {
            word.trim()
                .parse::<usize>()
                .map_err(|_| Fault::at(line.offset, "this size is not a number within the limit"))
        };
        match line.text.trim().split_once([' ', '\t']) {
            Some(("height", rows)) => height = Some(number(rows)?),
            Some(("width", cols)) => width = Some(number(cols)?),
            _ => {
                return Err(Fault::at(
                    line.offset,
                    "a map's header has a height, a width and then the word map",
                ));
            }
        }
    }
    let (rows, cols) = height
        .zip(width)
        .ok_or_else(|| Fault::new("the map's header lacks a height or a width"))?;
    let cells = check_size(rows, cols)?;

    let mut walls = Vec::with_capacity(cells.min(text.len()));
    for line in lines {
        if walls.len() == cells {
            return Err(Fault::at(
                line.offset,
                format!("the header says {rows} rows, but there are more"),
            ));
        }
        read_row(&mut walls, text, line, cols)?;
    }
    if walls.len() < cells {
        let cause =
            format!("the header says {rows} rows, but the map ends after {}", walls.len() / cols);
        return Err(Fault::at(text.trim_end().len(), cause));
    }
    Ok(without_ends(cols, walls, Style::Map))
}

fn read_row(walls: &mut Vec<bool>, text: &str, line: Line<'_>, cols: usize) -> Result<(), Fault> {
    let row = line.text.trim_end();
    for (column, terrain) in row.bytes().enumerate().take(cols) {
        walls.push(match terrain {
            b'.' | b'G' | b'S' => false,
            b'@' | b'O' | b'T' | b'W' => true,
            _ => return Err(Fault::stray(text, line.offset + column)),
        });
    }
    if row.len() == cols {
        return Ok(());
    }
    let cause = format!("the header says {cols} columns, but this row has {}", row.len());
    Err(Fault::at(line.offset + cols.min(row.len()), cause))
}
