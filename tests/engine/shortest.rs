use mazestep::{EventKind, Maze, Mode, Position, Search, Solver, Timeline, solve};
use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;

use crate::{
    cases::{config, mazes, searches},
    oracles::can_move,
};

fn neighbours(maze: &Maze, search: Search, cell: Position) -> Vec<Position> {
    let all = search.order.directions().iter().map(|&way| cell.step(way));
    all.filter(|&next| can_move(maze, search, cell, next)).collect()
}

fn is_a_path(maze: &Maze, search: Search, path: &[Position]) -> bool {
    path.is_empty()
        || ((path[0], path[path.len() - 1]) == (maze.start(), maze.goal())
            && path.windows(2).all(|pair| neighbours(maze, search, pair[0]).contains(&pair[1])))
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn breadth_first_finds_the_path_that_pathfinding_does(maze in mazes(25), search in searches(&[Mode::Bfs])) {
        let theirs = bfs(&maze.start(), |&cell| neighbours(&maze, search, cell), |&cell| cell == maze.goal());
        prop_assert_eq!(solve(&maze, search).path().collect::<Vec<_>>(), theirs.unwrap_or_default());
    }

    #[test]
    fn a_star_finds_the_distance_that_dijkstra_does(maze in mazes(40), search in searches(&[Mode::AStar])) {
        const UNIT: f64 = 1e9;
        let length = |from: Position, to: Position| (f64::from(from.row - to.row).hypot(f64::from(from.col - to.col)) * UNIT) as u64;
        let moves = |&cell: &Position| neighbours(&maze, search, cell).into_iter().map(move |next| (next, length(cell, next)));
        let theirs = dijkstra(&maze.start(), moves, |&cell| cell == maze.goal()).map(|(_, cost)| cost as f64 / UNIT);
        let ours = solve(&maze, search);
        prop_assert!(is_a_path(&maze, search, &ours.path().collect::<Vec<_>>()));
        prop_assert_eq!(ours.is_solved(), theirs.is_some());
        prop_assert!((ours.distance().unwrap_or(0.0) - theirs.unwrap_or(0.0)).abs() < 1e-6);
    }

    #[test]
    fn the_first_entry_on_show_is_the_next_one_tried(maze in mazes(20), search in searches(&[Mode::Bfs, Mode::AStar])) {
        let mut timeline = Timeline::new(&maze, search);
        for event in Solver::new(&maze, search) {
            if event.kind == EventKind::Try {
                prop_assert_eq!(timeline.entries(0).next().map(|entry| entry.position), Some(event.position));
            }
            timeline.forward();
        }
    }
}
