use std::collections::HashSet;

use itertools::Itertools;

use super::{any::every_order, demands::has_path, *};
use crate::engine::{Mode, Order, Search, solve};

const SEEDS: std::ops::Range<u64> = 0..8;

#[test]
fn a_seed_has_one_set_and_another_seed_another() {
    for exercise in [Exercise::for_mode(Some(Mode::Stack)), Exercise::for_mode(None)] {
        assert_eq!(seeded(exercise, 1), seeded(exercise, 1));
        assert_ne!(seeded(exercise, 1), seeded(exercise, 2));
    }
}

#[test]
fn every_maze_suits_its_exercise_and_its_name() {
    for (seed, mode) in SEEDS.cartesian_product([Some(Mode::Stack), None]) {
        let exercise = Exercise::for_mode(mode);
        for case in seeded(exercise, seed) {
            assert_eq!(case.fitted_to(exercise).unwrap(), case);
            assert_eq!(case.maze.to_text().parse::<Maze>().unwrap(), case.maze);
            assert_eq!(has_path(&case.maze), !case.name.starts_with("no-path"), "{}", case.name);
        }
    }
}

#[test]
fn every_order_of_moves_meets_dead_ends_and_every_corner() {
    let orders: Vec<Order> = every_order().collect();
    assert_eq!(orders.len(), 24);
    let cases = seeded(Exercise::for_mode(None), 0);
    for order in orders {
        let (mut corners, mut has_backtracked) = (HashSet::new(), false);
        for Case { maze, .. } in &cases {
            let solution = solve(maze, Search { order, ..Search::for_maze(maze) });
            has_backtracked |= solution.is_solved() && solution.visited() > solution.path().len();
            let (bottom, right) = (maze.rows() as i32 - 1, maze.cols() as i32 - 1);
            let in_corners =
                solution.path().filter(|it| it.row % bottom == 0 && it.col % right == 0);
            corners.extend(in_corners.map(|cell| (cell.row == 0, cell.col == 0)));
        }
        assert!(has_backtracked && corners.len() == 4, "{order:?}");
    }
}
