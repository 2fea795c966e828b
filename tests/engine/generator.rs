use mazestep::{Algorithm, Maze, Mode, Order, Recipe, Search, Style, solve};
use proptest::{prelude::*, sample::select};

use crate::cases::{cells, config};

fn recipes(least: usize) -> impl Strategy<Value = Recipe> {
    let algorithms = select(vec![Algorithm::Backtracker, Algorithm::Prim, Algorithm::Scatter]);
    let styles = select(vec![Style::Letters, Style::Corner, Style::Gaps]);
    (least..24, least..24, any::<u64>(), algorithms, styles, 0..=100u8).prop_map(
        |(rows, cols, seed, algorithm, style, percent)| {
            let mut recipe = Recipe::new(rows, cols, seed);
            (recipe.algorithm, recipe.style, recipe.loops, recipe.density) =
                (algorithm, style, percent, percent);
            recipe
        },
    )
}

fn has_path(maze: &Maze, order: Order) -> bool {
    solve(maze, Search::new(Mode::Stack, order)).is_solved()
}

/// How many open cells have this many open neighbours.
fn cells_with_exits(maze: &Maze, exits: usize) -> usize {
    let open_around = |cell: mazestep::Position| {
        Order::FOUR.directions().iter().filter(|&&way| maze.is_open(cell.step(way))).count()
    };
    cells(maze).filter(|&cell| maze.is_open(cell) && open_around(cell) == exits).count()
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_maze_has_the_size_and_style_asked_for_and_a_path(recipe in recipes(1)) {
        let Ok(maze) = recipe.generate() else {
            prop_assert!(recipe.rows * recipe.cols == 1 || (recipe.style == Style::Gaps && recipe.rows.min(recipe.cols) < 3));
            return Ok(());
        };
        prop_assert_eq!((maze.rows(), maze.cols(), maze.style()), (recipe.rows, recipe.cols, recipe.style));
        prop_assert!(has_path(&maze, Order::FOUR));
        prop_assert_eq!(maze.to_text().parse::<Maze>()?, maze);
    }

    #[test]
    fn an_unsolvable_maze_has_no_path_even_with_diagonals(mut recipe in recipes(5)) {
        recipe.solvable = false;
        prop_assert!(!has_path(&recipe.generate()?, Order::EIGHT));
    }

    #[test]
    fn corridors_without_loops_are_a_tree(mut recipe in recipes(5)) {
        prop_assume!(recipe.algorithm != Algorithm::Scatter);
        recipe.loops = 0;
        let maze = recipe.generate()?;
        let open: usize = (0..=4).map(|exits| cells_with_exits(&maze, exits)).sum();
        let exits: usize = (0..=4).map(|exits| exits * cells_with_exits(&maze, exits)).sum();
        prop_assert_eq!(exits / 2, open - 1);
    }
}

#[test]
fn prim_makes_more_dead_ends_and_loops_make_fewer() {
    let dead_ends = |algorithm, loops| {
        let mut recipe = Recipe::new(41, 41, 1);
        (recipe.algorithm, recipe.loops) = (algorithm, loops);
        cells_with_exits(&recipe.generate().unwrap(), 1)
    };
    assert!(dead_ends(Algorithm::Prim, 0) > 2 * dead_ends(Algorithm::Backtracker, 0));
    assert!(dead_ends(Algorithm::Prim, 50) < dead_ends(Algorithm::Prim, 0) / 2);
}

/// Teachers hand out seeds, so this snapshot must never change.
#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let mut mazes = Vec::new();
    for algorithm in [Algorithm::Backtracker, Algorithm::Prim, Algorithm::Scatter] {
        for (style, loops, solvable) in
            [(Style::Letters, 0, true), (Style::Corner, 20, true), (Style::Gaps, 0, false)]
        {
            let mut recipe = Recipe::new(10, 31, 2026);
            (recipe.algorithm, recipe.style, recipe.loops, recipe.solvable) =
                (algorithm, style, loops, solvable);
            mazes.push(recipe.generate().unwrap().to_text());
        }
    }
    insta::assert_snapshot!(mazes.join("\n"));
}
