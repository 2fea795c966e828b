//! Random mazes in random notations: each reads back the same or is refused, never as another.

use mazestep::{Algorithm, Maze, ReadOptions, Recipe, read};
use proptest::{prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

use crate::cases::{cells, config};

const WALLS: &[&str] =
    &["#", "█", "@", "%", "+", "X", "*", "x", "1", "0", "2", "W", "=", "▓", "⬛", "墙"];
const FLOORS: &[&str] = &[".", "-", " ", "0", "1", "o", "O", "_", "c", "⬜", "░"];
const ENDS: &[[&str; 2]] = &[
    ["S", "G"],
    ["s", "e"],
    [">", "<"],
    ["A", "B"],
    ["S", "F"],
    ["S", "X"],
    ["S", "*"],
    ["m", "e"],
    ["@", "G"],
    ["2", "3"],
    ["P", "E"],
];
/// What comes before a row, between its cells and after it.
const ROWS: &[[&str; 3]] = &[
    ["", "", ""],
    ["", "", ""],
    ["    ", "", ""],
    ["", " ", ""],
    ["", ",", ""],
    ["", ";", ""],
    ["", "\t", ""],
    ["\"", "", "\","],
    ["['", "', '", "'],"],
];
const BEFORE: &[&str] =
    &["", "", "Week seven\n\n", "{rows} {cols}\n", "{cols} {rows}\n", "{rows}\n{cols}\n", "```\n"];
const AFTER: &[&str] = &["", "\n\n", "Good luck\n"];

/// A maze of corridors, or of scattered walls, which may have no path.
fn mazes() -> impl Strategy<Value = Maze> {
    let recipes = (
        2..7_usize,
        2..7_usize,
        any::<u64>(),
        select(vec![Algorithm::Backtracker, Algorithm::Prim, Algorithm::Scatter]),
        any::<bool>(),
    );
    recipes.prop_filter_map(
        "the recipe gives no maze",
        |(rows, cols, seed, algorithm, solvable)| {
            let mut recipe = Recipe::new(2 * rows + 1, 2 * cols + 1, seed);
            (recipe.algorithm, recipe.solvable) = (algorithm, solvable);
            recipe.generate().ok()
        },
    )
}

fn written() -> impl Strategy<Value = (Maze, String)> {
    let symbols = (select(WALLS), select(FLOORS), select(ENDS))
        .prop_filter("one symbol has two roles", |(wall, floor, ends)| {
            wall != floor && !ends.contains(wall)
        });
    (mazes(), symbols, select(ROWS), select(BEFORE), select(AFTER)).prop_map(
        |(maze, (wall, floor, [start, goal]), [open, gap, close], before, after)| {
            let symbol = |cell| match cell {
                _ if cell == maze.start() => start,
                _ if cell == maze.goal() => goal,
                _ if maze.is_wall(cell) => wall,
                _ => floor,
            };
            let symbols: Vec<&str> = cells(&maze).map(symbol).collect();
            let rows =
                symbols.chunks(maze.cols()).map(|row| [open, &row.join(gap), close, "\n"].concat());
            let before = before
                .replace("{rows}", &maze.rows().to_string())
                .replace("{cols}", &maze.cols().to_string());
            let text = before + &rows.collect::<String>() + after;
            (maze, text)
        },
    )
}

#[test]
fn any_notation_reads_as_the_same_maze_or_is_refused() {
    const CASES: usize = 2000;
    let layout = |maze: &Maze| {
        let walls: Vec<bool> = cells(maze).map(|cell| maze.is_wall(cell)).collect();
        (maze.cols(), maze.start(), maze.goal(), walls)
    };
    let (mut runner, written) = (TestRunner::new(config(0)), written());
    let (mut refused, mut misread) = (Vec::new(), Vec::new());
    for _ in 0..CASES {
        let (maze, text) = written.new_tree(&mut runner).unwrap().current();
        match read(text.as_bytes(), ReadOptions::default()) {
            Ok(reading) if layout(&reading.maze) == layout(&maze) => {}
            Ok(reading) => misread.push(format!("{text}as\n{}", reading.maze.to_text())),
            Err(error) => refused.push(format!("{text}{error}")),
        }
    }
    let shortest = |mut texts: Vec<String>| {
        texts.sort_by_key(String::len);
        format!("{} of {CASES}:\n{}", texts.len(), texts[..texts.len().min(12)].join("\n\n"))
    };
    assert!(misread.is_empty(), "misread {}", shortest(misread));
    assert!(refused.len() < CASES / 8, "refused {}", shortest(refused));
}
