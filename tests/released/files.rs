//! Saved mazes read as they did, and their seeds still make them.

use mazestep::{Algorithm, Maze, Recipe, Style};

#[test]
fn a_saved_maze_is_its_recipes_and_is_written_the_same() {
    let recipe = |seed, change: fn(&mut Recipe)| {
        let mut recipe = Recipe::new(7, 9, seed);
        change(&mut recipe);
        recipe
    };
    let corner = recipe(2, |recipe| {
        (recipe.style, recipe.algorithm, recipe.loops) = (Style::Corner, Algorithm::Prim, 30);
    });
    let gaps = recipe(3, |recipe| {
        (recipe.style, recipe.algorithm, recipe.density) = (Style::Gaps, Algorithm::Scatter, 25);
    });
    for (text, recipe) in [
        (include_str!("data/letters.txt"), Recipe::new(7, 9, 1)),
        (include_str!("data/corner.txt"), corner),
        (include_str!("data/gaps.txt"), gaps),
        (include_str!("data/unsolvable.txt"), recipe(4, |recipe| recipe.solvable = false)),
    ] {
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze, recipe.generate().unwrap());
        assert!(maze.to_text().lines().eq(text.lines()), "{text}");
    }
}
