//! What is typed into each exercise, and how its prompts give it away.

use crate::{
    app::judge::Exercise,
    engine::{BUILTINS, Maze},
};

/// Ends either menu.
const QUIT_BOTH: &str = "Q\n0\n";

/// Words of each menu, in lower case. A program that prints two of one menu's has that menu.
const PROMPTS: [(Exercise, &[&str]); 2] = [
    (Exercise::Stack, &["enter maze information", "what action", "display help", "choice action"]),
    (Exercise::Recursive, &["select a maze", "maze 1", "maze 2", "maze 3", "maze 4", "0 quit"]),
];

pub fn name(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Stack => "stack",
        Exercise::Recursive => "recursive",
        Exercise::Any => "any",
    }
}

/// The input that has a program solve `maze` and end.
pub fn input_for(exercise: Exercise, maze: &Maze) -> String {
    match exercise {
        Exercise::Stack => format!("E\n{}Q\n", maze.to_text()),
        Exercise::Recursive => format!("{}\n0\n", menu_number(maze).unwrap_or_default()),
        Exercise::Any => maze.to_text(),
    }
}

/// The input that has a program start and end, with as little as possible in between.
pub fn idle_input(exercise: Option<Exercise>) -> &'static str {
    match exercise {
        None => QUIT_BOTH,
        Some(Exercise::Stack) => "Q\n",
        Some(Exercise::Recursive) => "0\n",
        Some(Exercise::Any) => "S.#\n#.#\n#.G\n",
    }
}

/// Where `maze` is in the recursive exercise's menu.
pub fn menu_number(maze: &Maze) -> Option<&'static str> {
    BUILTINS[..4].iter().find(|builtin| builtin.maze() == *maze).map(|builtin| builtin.name())
}

/// The exercise whose menu `greeting` shows, and the words that tell.
pub fn recognise(greeting: &str) -> Option<(Exercise, &'static str)> {
    let lower = greeting.to_lowercase();
    let words = lower.split(|letter: char| !letter.is_alphanumeric());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    PROMPTS.into_iter().find_map(|(exercise, prompts)| {
        let mut shown = prompts.iter().filter(|&prompt| text.contains(prompt));
        // A menu's first words are telling enough alone.
        let first = *shown.next()?;
        (first == prompts[0] || shown.next().is_some()).then_some((exercise, first))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_menu_is_known_by_its_words_in_any_layout() {
        for (greeting, exercise) in [
            ("E\t\tEnter Maze Information\nQ\t\tQuit", Some(Exercise::Stack)),
            ("Choice   Action\nWhat action?", Some(Exercise::Stack)),
            ("*** SELECT A MAZE ***", Some(Exercise::Recursive)),
            ("1) Maze #1\n2) Maze #2", Some(Exercise::Recursive)),
            ("Maze 1 has no start", None),
            ("", None),
        ] {
            assert_eq!(recognise(greeting).map(|(found, _)| found), exercise, "{greeting}");
        }
    }
}
