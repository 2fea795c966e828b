//! Pictures of mazes read back as drawn, or are refused.

use std::{cell::Cell, fs, path::Path};

use mazestep::{Maze, Position, ReadError, ReadOptions, Reading, read};
use proptest::{prelude::*, test_runner::TestRunner};

use crate::cases::{cells, config};

const SMALL: &str = "\
#########
....#...#
###.#.#.#
#.....#.#
#.#####.#
#...#....
#########";

type Walls = Vec<Vec<bool>>;

fn walls_of(maze: &Maze) -> Walls {
    let walls: Vec<bool> = cells(maze).map(|cell| maze.is_wall(cell)).collect();
    walls.chunks(maze.cols()).map(<[bool]>::to_vec).collect()
}

fn parse(text: &str) -> Walls {
    text.lines().map(|line| line.bytes().map(|cell| cell == b'#').collect()).collect()
}

fn open(bytes: &[u8]) -> Result<Reading, ReadError> {
    read(bytes, ReadOptions::default())
}

#[track_caller]
fn is_refused(bytes: &[u8], cause: &str) {
    let error = open(bytes).unwrap_err().to_string();
    assert!(error.contains(cause), "wanted {cause:?}, got {error}");
}

fn png(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> Vec<u8> {
    let pixels: Vec<u8> =
        (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

fn grey(darkness: u8) -> [u8; 4] {
    [!darkness, !darkness, !darkness, 255]
}

/// How a maze is drawn. Lengths are in pixels.
#[derive(Clone, Copy, Debug, Default)]
struct Pen {
    wall: f64,
    room: f64,
    margin: f64,
    is_smooth: bool,
    is_transparent: bool,
}

impl Pen {
    /// For each pixel along an axis, the cells that cover it and by how much.
    fn cover(self, cells: usize) -> Vec<Vec<(usize, f64)>> {
        let side = |cell: usize| {
            let at =
                self.margin + cell.div_ceil(2) as f64 * self.wall + (cell / 2) as f64 * self.room;
            if self.is_smooth { at } else { at.round() }
        };
        let share = |cell, pixel: f64| side(cell + 1).min(pixel + 1.0) - side(cell).max(pixel);
        (0..(side(cells) + self.margin).round() as u32)
            .map(|pixel| (0..cells).map(move |cell| (cell, share(cell, pixel.into()))))
            .map(|shares| shares.filter(|&(_, share)| share > 0.0).collect())
            .collect()
    }

    fn draw(self, walls: &Walls) -> Vec<u8> {
        let (across, down) = (self.cover(walls[0].len()), self.cover(walls.len()));
        png(across.len(), down.len(), |x, y| {
            let mut ink = 0.0;
            for &(row, height) in &down[y] {
                for &(col, width) in &across[x] {
                    ink += f64::from(walls[row][col]) * height * width;
                }
            }
            let ink = (ink * 255.0).round() as u8;
            if self.is_transparent { [0, 0, 0, ink] } else { grey(ink) }
        })
    }
}

fn pens() -> impl Strategy<Value = Pen> {
    let widths = prop_oneof![
        (1..6).prop_map(|cell| (f64::from(cell), f64::from(cell))),
        (2.0..9.0).prop_map(|cell| (cell, cell)),
        (1.0..4.0, 3.0..9.0).prop_map(|(wall, more)| (wall, wall + more)),
    ];
    let margins = prop_oneof![Just(0.0), (1..12).prop_map(f64::from), 1.0..12.0];
    (widths, margins, any::<[bool; 2]>()).prop_map(
        |((wall, room), margin, [is_smooth, is_transparent])| Pen {
            wall,
            room,
            margin,
            is_smooth,
            is_transparent,
        },
    )
}

/// Rooms that each open upwards or to the left, in a frame with two gaps.
fn framed_mazes() -> impl Strategy<Value = Walls> {
    (3..8_usize, 3..8_usize, any::<u64>()).prop_map(|(rows, cols, coins)| {
        let mut walls = vec![vec![true; 2 * cols + 1]; 2 * rows + 1];
        for room in 0..rows * cols {
            let (row, col) = (room / cols * 2 + 1, room % cols * 2 + 1);
            let opens_left = row == 1 || col > 1 && (coins >> room) & 1 == 1;
            walls[row][col] = false;
            walls[row - usize::from(!opens_left)][col - usize::from(opens_left)] = false;
        }
        walls[2 * rows - 1][2 * cols] = false;
        walls
    })
}

#[test]
fn a_drawn_maze_reads_back_or_is_refused() {
    const CASES: u32 = 400;
    let refused = Cell::new(0);
    let outcome = TestRunner::new(config(CASES)).run(&(framed_mazes(), pens()), |(walls, pen)| {
        match open(&pen.draw(&walls)) {
            Ok(reading) => prop_assert_eq!(walls_of(&reading.maze), walls),
            Err(_) => refused.set(refused.get() + 1),
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(refused.get() < CASES / 5, "{} were refused", refused.get());
}

#[test]
fn the_samples_read_as_listed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pictures");
    for case in fs::read_to_string(folder.join("cases.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<&str> = case.split('\t').collect();
        let bytes = fs::read(folder.join(fields[0])).unwrap();
        let maze = open(&bytes).unwrap().maze;
        let [start, goal] = [maze.start(), maze.goal()].map(|at| format!("{},{}", at.row, at.col));
        assert_eq!([maze.rows().to_string(), maze.cols().to_string(), start, goal], fields[2..6]);
        let mut expected = parse(SMALL);
        let has_gaps = maze.start().col == 0;
        (expected[1][0], expected[5][8]) = (!has_gaps, !has_gaps);
        assert_eq!(walls_of(&maze), expected, "{case}");
        is_refused(&bytes[..bytes.len() * 2 / 3], "is damaged");
    }
}

#[test]
fn the_scale_and_the_margin_are_said() {
    let said = |wall, room, margin| {
        let pen = Pen { wall, room, margin, ..Pen::default() };
        open(&pen.draw(&parse(SMALL))).unwrap().guesses.unwrap()
    };
    assert!(said(1.0, 1.0, 0.0).starts_with("start (1, 0)"));
    assert!(said(1.0, 1.0, 1.0).starts_with("a margin of 1 pixel is left out; start (1, 0)"));
    assert!(said(8.0, 8.0, 8.0).starts_with("a cell is 8 pixels; a margin of 8 pixels"));
    assert!(said(2.0, 14.0, 0.0).starts_with("a wall is 2 pixels and a room 14 pixels; start"));
}

#[test]
fn stretched_cells_are_not_counted_twice() {
    let walls = parse(SMALL);
    let reading = open(&png(180, 70, |x, y| grey(255 * u8::from(walls[y / 10][x / 20])))).unwrap();
    assert_eq!(walls_of(&reading.maze), walls);
    assert!(reading.guesses.unwrap().starts_with("a cell is 20 pixels wide and 10 pixels high"));
}

#[test]
fn small_thin_walls_are_not_taken_for_pixels() {
    let walls = parse("#######\n......#\n#.#.#.#\n#.#.#.#\n#.#####\n#......\n#######");
    for margin in [0.0, 1.0] {
        let pen = Pen { wall: 1.31, room: 8.38, margin, ..Pen::default() };
        assert_eq!(walls_of(&open(&pen.draw(&walls)).unwrap().maze), walls);
    }
}

#[test]
fn with_no_frame_the_paper_at_the_sides_is_floor() {
    let walls = parse(".....\n.##.#\n.#...\n...#.");
    let pen = Pen { wall: 6.0, room: 6.0, ..Pen::default() };
    assert_eq!(walls_of(&open(&pen.draw(&walls)).unwrap().maze), walls);
    is_refused(&Pen { margin: 6.0, ..pen }.draw(&walls), "margin cannot be told from its floor");
}

#[test]
fn any_grid_with_one_pixel_per_cell_reads_as_it_is() {
    let grids = (1..24_usize, 1..24_usize, 0.02..0.5).prop_flat_map(|(rows, cols, density)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(density), cols), rows)
    });
    let outcome = TestRunner::new(config(300)).run(&grids, |mut walls| {
        walls[0][0] = false;
        let mut options = ReadOptions::default();
        (options.start, options.goal) = (Some(Position::new(0, 0)), Some(Position::new(0, 0)));
        let picture = Pen { wall: 1.0, room: 1.0, ..Pen::default() }.draw(&walls);
        prop_assert_eq!(walls_of(&read(&picture, options)?.maze), walls);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn red_is_a_wall_only_where_all_walls_are_red() {
    const RED: [u8; 4] = [220, 0, 0, 255];
    let walls = parse(SMALL);
    let paint = |wall, floor| png(90, 70, |x, y| if walls[y / 10][x / 10] { wall } else { floor });
    assert_eq!(walls_of(&open(&paint(RED, grey(0))).unwrap().maze), walls);
    is_refused(&paint(grey(255), RED), "red that marks no one cell");
}

#[test]
fn walls_may_be_pale_or_light_and_the_maze_boxed_or_captioned() {
    let walls = parse(SMALL);
    let is_wall = |x: usize, y: usize| {
        let cell = |at: usize| at.checked_sub(20).map(|at| at / 14 * 2 + usize::from(at % 14 >= 2));
        cell(y).zip(cell(x)).and_then(|(row, col)| walls.get(row)?.get(col).copied()) == Some(true)
    };
    let is_box = |x: usize, y: usize| x.min(y) == 0 || x == 97 || y == 83;
    let is_caption = |x: usize, y: usize| (4..10).contains(&y) && x % 5 < 2;
    let pictures: [&dyn Fn(usize, usize) -> u8; 4] = [
        &|x, y| 70 * u8::from(is_wall(x, y)),
        &|x, y| 255 * u8::from(!is_wall(x, y)),
        &|x, y| 255 * u8::from(is_wall(x, y) || is_box(x, y)),
        &|x, y| 255 * u8::from(is_wall(x, y) || is_caption(x, y)),
    ];
    for darkness in pictures {
        assert_eq!(walls_of(&open(&png(98, 84, |x, y| grey(darkness(x, y)))).unwrap().maze), walls);
    }
}

#[test]
fn a_ruled_line_is_no_wall_and_neither_is_a_path_that_is_drawn_in() {
    let walls = parse(SMALL);
    let block = |x: usize, y: usize| grey(255 * u8::from(walls[y / 20][x / 20]));
    let ruled =
        png(180, 140, |x, y| if x % 20 == 0 || y % 20 == 0 { grey(100) } else { block(x, y) });
    assert_eq!(walls_of(&open(&ruled).unwrap().maze), walls);
    let solved =
        png(180, 140, |x, y| if y / 20 == 1 && x < 80 { [0, 0, 255, 255] } else { block(x, y) });
    is_refused(&solved, "a colour that marks no one cell");
}

#[test]
fn a_drawing_with_no_grid_is_refused() {
    for hall in [0, 40] {
        let rings = |x: usize, y: usize| {
            let radius = (x as f64 - 80.0).hypot(y as f64 - 80.0) as usize;
            let is_wall = (hall..76).contains(&radius) && radius % 14 < 2 && x.abs_diff(80) > 5;
            grey(255 * u8::from(is_wall))
        };
        is_refused(&png(160, 160, rings), "no grid was found");
    }
    let walls = parse(SMALL);
    for angle in [0.1_f64, 0.4, 0.8] {
        let turned = |x: usize, y: usize| {
            let (x, y, (sin, cos)) = (x as f64 - 50.0, y as f64 - 50.0, angle.sin_cos());
            let [col, row] = [(x * cos + y * sin) / 8.0 + 4.5, (y * cos - x * sin) / 8.0 + 3.5];
            let is_inside = (0.0..9.0).contains(&col) && (0.0..7.0).contains(&row);
            grey(255 * u8::from(is_inside && walls[row as usize][col as usize]))
        };
        is_refused(&png(100, 100, turned), "no grid was found");
    }
}

/// The darkness of each pixel of a field with a few blocks, on paper that may be noisy.
fn fields() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let block = (1..29_usize, 1..29_usize, 4..25_usize, 4..25_usize, 128..=255_u8);
    let noise = prop_oneof![Just(1), 1..120_usize];
    (30..80_usize, 30..80_usize, prop::collection::vec(block, 1..6), noise).prop_map(
        |(rows, cols, blocks, noise)| {
            let speck = |x: usize, y: usize| ((x * 7919 + y * 613).pow(2) % 251 % noise) as u8;
            let mut field: Vec<Vec<u8>> =
                (0..rows).map(|y| (0..cols).map(|x| speck(x, y)).collect()).collect();
            for (left, top, width, height, darkness) in blocks {
                for row in field[..rows - 1].iter_mut().skip(top).take(height) {
                    row.iter_mut().skip(left).take(width).for_each(|pixel| *pixel = darkness);
                }
            }
            field
        },
    )
}

#[test]
fn a_map_with_little_detail_has_one_pixel_per_cell() {
    let outcome = TestRunner::new(config(200)).run(&fields(), |field| {
        let (rows, cols) = (field.len(), field[0].len());
        let maze = open(&png(cols, rows, |x, y| grey(field[y][x])))?.maze;
        let dark = |row: &Vec<u8>| row.iter().map(|&darkness| darkness > 127).collect();
        prop_assert_eq!(walls_of(&maze), field.iter().map(dark).collect::<Walls>());
        let corners = [Position::new(0, 0), Position::new(rows as i32 - 1, cols as i32 - 1)];
        prop_assert_eq!([maze.start(), maze.goal()], corners);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_walled_plan_of_equal_rooms_has_one_pixel_per_cell() {
    let is_wall = |x: usize, y: usize| {
        let is_door = (1..44).contains(&x) && (1..33).contains(&y) && (x + 2 * y) % 11 < 3;
        (x.is_multiple_of(11) || y.is_multiple_of(11)) && !is_door
    };
    let plan = png(45, 34, |x, y| grey(if is_wall(x, y) { 255 } else { 0 }));
    let walls: Walls = (0..34).map(|y| (0..45).map(|x| is_wall(x, y)).collect()).collect();
    assert_eq!(walls_of(&open(&plan).unwrap().maze), walls);
}

#[test]
fn blocks_at_round_places_and_coloured_terrain_are_still_pixels() {
    let is_block = |x: usize, y: usize| matches!((x / 10, y / 10), (1..=2, 2..=3) | (4..=5, 1..=4));
    for block in [grey(255), [0, 120, 0, 255]] {
        let picture = png(80, 60, |x, y| if is_block(x, y) { block } else { grey(0) });
        let reading = open(&picture).unwrap();
        let walls: Walls = (0..60).map(|y| (0..80).map(|x| is_block(x, y)).collect()).collect();
        assert_eq!(walls_of(&reading.maze), walls);
        assert!(reading.guesses.unwrap().starts_with("a cell is 1 pixel"));
    }
}

#[test]
fn the_size_is_checked_before_the_pixels() {
    let mut bmp = include_bytes!("../data/pictures/pixel.bmp").to_vec();
    bmp[18..26].copy_from_slice(&[5000_u32.to_le_bytes(); 2].concat());
    is_refused(&bmp, "5000 x 5000 is past the limit");
    let mut jpeg = include_bytes!("../data/pictures/scaled.jpg").to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[5000_u16.to_be_bytes(); 2].concat());
    is_refused(&jpeg, "5000 x 5000 is past the limit");
}
