//! A given cell size, which only the program can set.

use image::{Rgb, RgbImage};

use super::*;
use crate::engine::maze::{Maze, Position};

const FRAMED: [&str; 5] = ["#####", "....#", "###.#", "#....", "#####"];

/// `rows` at `size` pixels a cell, in a white margin.
fn drawn(rows: &[&str], size: usize, margin: usize) -> Vec<u8> {
    let [width, height] = [rows[0].len(), rows.len()].map(|cells| cells * size + 2 * margin);
    let cell = |at: u32| Some((at as usize).checked_sub(margin)? / size);
    let symbol = |x, y| rows.get(cell(y)?)?.as_bytes().get(cell(x)?);
    let picture = RgbImage::from_fn(width as u32, height as u32, |x, y| match symbol(x, y) {
        Some(b'#') => Rgb([0, 0, 0]),
        Some(b'g') => Rgb([0, 160, 0]),
        Some(b'r') => Rgb([220, 0, 0]),
        _ => Rgb([255; 3]),
    });
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn with_cell(bytes: &[u8], size: usize) -> Result<Maze, Fault> {
    let options = ReadOptions { cell: NonZeroUsize::new(size), ..ReadOptions::default() };
    Ok(read(bytes, ImageFormat::Png, options)?.maze)
}

fn rows(maze: &Maze) -> Vec<String> {
    let symbol = |&is_wall: &bool| if is_wall { '#' } else { '.' };
    maze.wall_rows().map(|row| row.iter().map(symbol).collect()).collect()
}

#[test]
fn cell_1_keeps_every_pixel() {
    let maze = with_cell(&drawn(&FRAMED, 4, 3), 1).unwrap();
    assert_eq!((maze.rows(), maze.cols(), maze.goal()), (26, 26, Position::new(25, 25)));
}

#[test]
fn with_cell_1_only_a_single_pixel_is_a_mark() {
    let maze = with_cell(&drawn(&[".g..", "rr.r", "...."], 1, 0), 1).unwrap();
    assert_eq!(rows(&maze), ["....", "##.#", "...."]);
    assert_eq!(maze.start(), Position::new(0, 1));
    // As a mark it would be a third gap, which leaves the goal in a corner.
    let maze = with_cell(&drawn(&["##g##", ".....", "#####"], 1, 0), 1).unwrap();
    assert_eq!(rows(&maze), ["#####", ".....", "#####"]);
}

#[test]
fn a_given_size_leaves_out_a_margin_but_not_open_floor() {
    for margin in [0, 3, 4] {
        assert_eq!(rows(&with_cell(&drawn(&FRAMED, 4, margin), 4).unwrap()), FRAMED);
    }
    let field = ["....", ".#..", "...."];
    assert_eq!(rows(&with_cell(&drawn(&field, 5, 0), 5).unwrap()), field);
}

#[test]
fn a_cell_is_what_most_of_its_pixels_are() {
    let maze = with_cell(&drawn(&["#.##..", "..#..#"], 1, 0), 2).unwrap();
    assert_eq!(rows(&maze), [".#."]);
}

#[test]
fn a_size_that_does_not_fit_is_refused() {
    for size in [3, usize::MAX] {
        let fault = format!("{:?}", with_cell(&drawn(&FRAMED, 4, 1), size).unwrap_err());
        assert!(fault.contains("22 by 22 pixels"), "{fault}");
    }
}
