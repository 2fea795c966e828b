//! What a course asks of a program: the mazes that it gets, what it reads and what it prints.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::engine::{BUILTINS, Maze, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub name: &'static str,
    pub supply: MazeSupply,
    /// Phrases of the program's menu, in lower case. The first, or any two, identify the exercise.
    pub prompts: &'static [&'static str],
    /// What the program reads to solve one maze. `{maze}` stands for its rows, and `{number}` for
    /// its place among the mazes that the program holds.
    pub input: &'static str,
    /// What makes the program start and end, with as little as possible in between.
    pub idle_input: &'static str,
    /// The search whose steps the "Trying" lines must follow. With none, any search will do.
    pub mode: Option<Mode>,
    /// Whether only one output is right: the moves are tried in their order, and a path runs
    /// forwards, with each row before its column and both counted from 0.
    pub is_exact: bool,
    pub marks: GridMarks,
    /// What is printed for a maze that has a path. With none listed, any form of the path will do.
    pub parts: Vec<Part>,
}

/// Where an exercise's mazes come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeSupply {
    /// They are 10 x 10, from `>` at the top right to `<` at the bottom left.
    Corners,
    /// They have any size, with `S` and `G` anywhere.
    Anywhere,
    /// The program holds these itself, and is told which to solve.
    Held(Vec<Maze>),
}

/// How the final grid shows the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridMarks {
    /// `x` is the path and `O` a dead end.
    PathAndDeadEnds,
    /// One mark is on the path, both ends included, and on nothing else.
    Path,
    /// In any symbols, if there is a grid at all.
    Free,
}

/// The parts of a program's output, each with the words that a report has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Part {
    #[strum(to_string = "the untouched maze")]
    Maze,
    #[strum(to_string = "the \"Trying\" lines")]
    Tries,
    #[strum(to_string = "the verdict")]
    Verdict,
    #[strum(to_string = "the path")]
    Path,
    #[strum(to_string = "the final grid")]
    Grid,
    #[strum(to_string = "the step count")]
    Count,
}

/// The later an exercise is listed, the harder it is to pass by accident.
static BUILT_IN: LazyLock<[Exercise; 3]> = LazyLock::new(|| {
    [
        Exercise {
            name: "recursive",
            supply: MazeSupply::Held(BUILTINS[..4].iter().map(|it| it.maze()).collect()),
            prompts: &["select a maze", "maze 1", "maze 2", "maze 3", "maze 4", "0 quit"],
            input: "{number}\n0\n",
            idle_input: "0\n",
            mode: Some(Mode::Recursive),
            is_exact: false,
            marks: GridMarks::Path,
            parts: vec![Part::Verdict, Part::Grid, Part::Count, Part::Maze],
        },
        Exercise {
            name: "any",
            supply: MazeSupply::Anywhere,
            prompts: &[],
            input: "{maze}",
            idle_input: "S.#\n#.#\n#.G\n",
            mode: None,
            is_exact: false,
            marks: GridMarks::Free,
            parts: Vec::new(),
        },
        Exercise {
            name: "stack",
            supply: MazeSupply::Corners,
            prompts: &["enter maze information", "what action", "display help", "choice action"],
            input: "E\n{maze}Q\n",
            idle_input: "Q\n",
            mode: Some(Mode::Stack),
            is_exact: true,
            marks: GridMarks::PathAndDeadEnds,
            parts: vec![Part::Tries, Part::Verdict, Part::Path, Part::Grid],
        },
    ]
});

impl Exercise {
    pub fn built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    /// The built-in exercise that asks for this search, or else the one that takes any.
    pub fn for_mode(mode: Option<Mode>) -> &'static Self {
        let [recursive, any, stack] = &*BUILT_IN;
        [recursive, stack].into_iter().find(|exercise| exercise.mode == mode).unwrap_or(any)
    }

    /// The built-in exercise whose menu `greeting` shows, and the phrase that identified it.
    pub fn recognise(greeting: &str) -> Option<(&'static Self, &'static str)> {
        let lower = greeting.to_lowercase();
        let words = lower.split(|letter: char| !letter.is_alphanumeric());
        let text = words.filter(|word| !word.is_empty()).join(" ");
        BUILT_IN.iter().rev().find_map(|exercise| {
            let mut shown = exercise.prompts.iter().copied().filter(|prompt| text.contains(prompt));
            let first = shown.next()?;
            (first == exercise.prompts[0] || shown.next().is_some()).then_some((exercise, first))
        })
    }

    /// The input that has a program solve `maze` and end.
    pub fn input_for(&self, maze: &Maze) -> String {
        let number = match &self.supply {
            MazeSupply::Held(mazes) => mazes.iter().position(|held| held == maze),
            MazeSupply::Corners | MazeSupply::Anywhere => None,
        };
        let number = number.map_or(0, |index| index + 1).to_string();
        self.input.replace("{number}", &number).replace("{maze}", &maze.to_text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_menu_is_known_by_its_words_in_any_layout() {
        for (greeting, name) in [
            ("E\t\tEnter Maze Information\nQ\t\tQuit", Some("stack")),
            ("Choice   Action\nWhat action?", Some("stack")),
            ("*** SELECT A MAZE ***", Some("recursive")),
            ("1) Maze #1\n2) Maze #2", Some("recursive")),
            ("Maze 1 has no start", None),
            ("", None),
        ] {
            assert_eq!(Exercise::recognise(greeting).map(|(found, _)| found.name), name);
        }
    }
}
