//! Any bytes are read or refused, and a maze that was read survives being written.

#![no_main]

use libfuzzer_sys::fuzz_target;
use mazestep::{Maze, Position, ReadOptions, read};

const WALLS: [char; 12] = ['#', '.', '0', '1', ' ', 'S', ',', '"', '\n', '\u{1}', '█', '墙'];

fuzz_target!(|bytes: &[u8]| {
    // A whole input is a maze's file, so that any such file is a seed. Its end doubles as options.
    check(bytes, ReadOptions::default());
    if let Some((file, &choices)) = bytes.split_last_chunk() {
        check(file, options(choices));
    }
});

fn options([wall, start, goal]: [u8; 3]) -> ReadOptions {
    let cell = |byte: u8| {
        (byte >= 128).then(|| Position::new(i32::from(byte >> 4 & 7) - 1, i32::from(byte & 15) - 1))
    };
    let mut options = ReadOptions::default();
    options.wall = match wall {
        0..128 => WALLS.get(usize::from(wall)).copied(),
        _ => Some(char::from(wall - 128)),
    };
    (options.start, options.goal) = (cell(start), cell(goal));
    options
}

fn check(file: &[u8], options: ReadOptions) {
    let maze = match read(file, options) {
        Ok(reading) => reading.maze,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert!(maze.is_open(maze.start()) && maze.is_open(maze.goal()));
    assert!(options.start.is_none_or(|start| start == maze.start()));
    assert!(options.goal.is_none_or(|goal| goal == maze.goal()));

    let text = maze.to_text();
    let again: Maze = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(walls_and_ends(&again), walls_and_ends(&maze), "{text}");
}

fn walls_and_ends(maze: &Maze) -> (Vec<Vec<bool>>, [Position; 2]) {
    let row =
        |row| (0..).take(maze.cols()).map(|col| maze.is_wall(Position::new(row, col))).collect();
    ((0..).take(maze.rows()).map(row).collect(), [maze.start(), maze.goal()])
}
