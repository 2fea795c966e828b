use std::collections::HashSet;

use itertools::Itertools;

use super::*;
use crate::{
    app::model::reach::open_cells,
    engine::{Mode, solve},
};

#[test]
fn a_seed_has_one_set_and_another_seed_another() {
    for exercise in [Exercise::for_mode(Some(Mode::Stack)), Exercise::for_mode(None)] {
        assert_eq!(generated(exercise, 1), generated(exercise, 1));
        assert_ne!(generated(exercise, 1), generated(exercise, 2));
    }
}

#[test]
fn every_maze_suits_its_exercise_and_its_name() {
    let own = [
        "maze = { sizes = ['2x2'], generated = 3 }",
        "maze = { ends = 'edges', walled = true, sizes = ['5x5', '9x12'], solvable = true }",
        "maze = { ends = 'corners', square = true, sizes = ['4x4', '8x8'], moves = ['down', 'right'] }",
        "maze = { moves = 8, corners = 'avoid' }\nanswer = { want = 'shortest', form = 'length' }",
    ]
    .map(Exercise::of);
    for (seed, exercise) in (0..).zip(own.iter().chain(Exercise::built_in())) {
        let cases = generated(exercise, seed);
        assert_eq!(cases.len(), exercise.maze.generated, "{exercise:?}");
        for Case { name, maze, .. } in cases {
            let [_, [rows, cols]] = exercise.maze.sizes;
            assert!(exercise.maze.allows(&maze) && maze.rows() <= rows && maze.cols() <= cols);
            assert_eq!(maze.to_text().parse::<Maze>().unwrap(), maze);
            assert_eq!(
                Demands::of(exercise).has_path(&maze),
                !name.starts_with("no-path"),
                "{name}"
            );
        }
    }
}

#[test]
fn every_order_of_moves_meets_dead_ends_and_every_corner() {
    let exercise = Exercise::for_mode(None);
    let (cases, orders) =
        (generated(exercise, 0), Demands::of(exercise).in_each_order().collect_vec());
    assert_eq!(orders.len(), 24);
    for Demands { search } in orders {
        let (mut corners, mut has_backtracked) = (HashSet::new(), false);
        for Case { maze, .. } in &cases {
            let solution = solve(maze, search);
            has_backtracked |= solution.is_solved() && solution.visited() > solution.path().len();
            let (bottom, right) = (maze.rows() as i32 - 1, maze.cols() as i32 - 1);
            let in_corners =
                solution.path().filter(|it| it.row % bottom == 0 && it.col % right == 0);
            corners.extend(in_corners.map(|cell| (cell.row == 0, cell.col == 0)));
        }
        assert!(has_backtracked && corners.len() == 4, "{search:?}");
    }
}

#[test]
fn a_cap_on_the_cells_or_on_the_path_is_met() {
    let exercise = Exercise::for_mode(None);
    let cases = generated(exercise, 0);
    assert!(cases.iter().any(|case| open_cells(&case.maze).count() > 620));
    assert!(cases.iter().any(|case| Demands::of(exercise).path(&case.maze).len() > 500));
}
