//! The reader's guesses and remedies, in the words of the command line.

use std::{fmt::Write, num::NonZeroUsize};

use crate::engine::{
    Mode, Position, ReadOptions, Search,
    maze::{Guess, ReadSetting, Remedy, Role},
    solve,
};

fn option(setting: ReadSetting) -> &'static str {
    match setting {
        ReadSetting::Wall => "--wall",
        ReadSetting::Floor => "--floor",
        ReadSetting::Start => "--start",
        ReadSetting::Goal => "--goal",
        ReadSetting::Cell => "--cell",
    }
}

/// A guess, with the options that override it.
pub fn guess_with_options(Guess { claim, settings }: &Guess) -> String {
    let options: Vec<&str> = settings.iter().copied().map(option).collect();
    if options.is_empty() { claim.clone() } else { format!("{claim} ({})", options.join(", ")) }
}

/// The options that open a refused file, and what they were seen to give.
pub fn remedy(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Opens(options, maze) => {
            let search = Search { mode: Mode::Bfs, ..Search::for_maze(maze) };
            let path = if solve(maze, search).is_solved() { "a path" } else { "no path" };
            let (rows, cols, start, goal) = (maze.rows(), maze.cols(), maze.start(), maze.goal());
            let options = command_line(options);
            format!("{options} reads it as {rows} x {cols}, with {path} from {start} to {goal}")
        }
        Remedy::NeedsEnds(options, missing) => {
            let mut options = command_line(options);
            for &end in missing.ends {
                let _ = write!(options, " {} R,C", option(end));
            }
            let (options, rows, cols) = (options.trim_start(), missing.rows, missing.cols);
            format!("{options} reads it as {rows} x {cols}, where R,C is a row and a column")
        }
    }
}

/// The command line that says the same as `options`, such as `--wall '#' --floor 0C --start 1,1`.
pub fn command_line(options: &ReadOptions) -> String {
    let named = |role: Role| -> String {
        options.roles().filter(|named| named.1 == role).map(|named| named.0).collect()
    };
    let end = |place: Option<Position>, role: Role| {
        place.map_or_else(|| named(role), |at| format!("{},{}", at.row, at.col))
    };
    let number = |it: Option<NonZeroUsize>| it.map(|it| it.to_string()).unwrap_or_default();
    let values = [
        ("--pick", number(options.pick)),
        ("--cell", number(options.cell)),
        ("--wall", named(Role::Wall)),
        ("--floor", named(Role::Floor)),
        ("--start", end(options.start, Role::Start)),
        ("--goal", end(options.goal, Role::Goal)),
    ];
    let given = values.iter().filter(|(_, value)| !value.is_empty());
    given.map(|(name, value)| format!("{name} {}", quoted(value))).collect::<Vec<_>>().join(" ")
}

/// A value as a shell must be given it.
fn quoted(value: &str) -> String {
    let is_plain = value.chars().all(|letter| letter.is_alphanumeric() || ".,".contains(letter));
    if is_plain { value.into() } else { format!("'{}'", value.replace('\'', r"'\''")) }
}
