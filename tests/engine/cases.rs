//! Seeded random mazes and searches.

use mazestep::{Corners, Direction, Maze, Mode, Order, Position, ReadOptions, Search, read};
use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn maze_with_ends(text: &str, start: Position, goal: Position) -> Maze {
    let mut options = ReadOptions::default();
    (options.start, options.goal) = (Some(start), Some(goal));
    read(text.as_bytes(), options).unwrap().maze
}

/// Any shape up to `side` by `side`, with the ends anywhere, on the same cell too.
pub fn mazes(side: usize) -> impl Strategy<Value = Maze> {
    (1..=side, 1..=side, 0.05..0.5).prop_flat_map(|(rows, cols, density)| {
        let walls = prop::collection::vec(prop::bool::weighted(density), rows * cols);
        (walls, 0..rows * cols, 0..rows * cols).prop_map(move |(mut walls, start, goal)| {
            (walls[start], walls[goal]) = (false, false);
            let line =
                |row: &[bool]| row.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
            let lines: Vec<String> = walls.chunks(cols).map(line).collect();
            let at = |index: usize| Position::new((index / cols) as i32, (index % cols) as i32);
            maze_with_ends(&lines.join("\n"), at(start), at(goal))
        })
    })
}

pub fn searches(modes: &[Mode]) -> impl Strategy<Value = Search> + use<> {
    let any_order = subsequence(Direction::ALL.to_vec(), 1..=8)
        .prop_shuffle()
        .prop_map(|directions| Order::new(&directions).unwrap());
    let orders = prop_oneof![Just(Order::FOUR), Just(Order::EIGHT), any_order];
    (prop::sample::select(modes.to_vec()), orders, any::<bool>(), any::<bool>()).prop_map(
        |(mode, order, keep_dead_ends, avoid)| {
            let mut search = Search::new(mode, order);
            search.keep_dead_ends = keep_dead_ends;
            search.corners = if avoid { Corners::Avoid } else { Corners::Cut };
            search
        },
    )
}

pub fn cells(maze: &Maze) -> impl Iterator<Item = Position> + use<> {
    let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Position::new(row, col)))
}
