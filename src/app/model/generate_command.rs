//! The names that the command line and the screen give to a recipe's choices.

use crate::engine::{Algorithm, Recipe, Style};

pub const ALGORITHMS: [(&str, Algorithm); 3] = [
    ("backtracker", Algorithm::Backtracker),
    ("prim", Algorithm::Prim),
    ("scatter", Algorithm::Scatter),
];

pub const STYLES: [(&str, Style); 3] =
    [("letters", Style::Letters), ("corner", Style::Corner), ("gaps", Style::Gaps)];

pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|(_, named)| named == value).map_or("", |(name, _)| name)
}

/// The command that makes the same maze.
pub fn command(recipe: Recipe) -> String {
    let Recipe { rows, cols, seed, algorithm, style, loops, density, .. } = recipe;
    let usual = Recipe::new(rows, cols, seed);
    let is_scatter = algorithm == Algorithm::Scatter;
    let (algorithm_name, style_name) = (name_of(&ALGORITHMS, &algorithm), name_of(&STYLES, &style));
    let options = [
        (algorithm != usual.algorithm, format!(" --algorithm {algorithm_name}")),
        (style != usual.style, format!(" --style {style_name}")),
        (loops != usual.loops && !is_scatter, format!(" --loops {loops}")),
        (density != usual.density && is_scatter, format!(" --density {density}")),
    ];
    let options: String =
        options.into_iter().filter_map(|(needed, option)| needed.then_some(option)).collect();
    format!("mazestep generate {rows}x{cols} --seed {seed}{options}")
}
