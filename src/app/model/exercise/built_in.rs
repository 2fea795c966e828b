//! The exercises that mazestep comes with.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Exercise, ExerciseFolder};
use crate::engine::{Builtin, Maze, Mode, ReadOptions};

/// Each one's name and file. The later it is listed, the harder it is to pass by accident.
pub const BUILT_IN_EXERCISES: [(&str, &str); 3] = [
    ("recursive", include_str!("../../../../assets/exercises/recursive.toml")),
    ("any", include_str!("../../../../assets/exercises/any.toml")),
    ("stack", include_str!("../../../../assets/exercises/stack.toml")),
];

static PARSED: LazyLock<[Exercise; 3]> = LazyLock::new(|| {
    BUILT_IN_EXERCISES.map(|(_, text)| {
        Exercise::parse(text, &mut NoFolder).expect("the files are fixed, and the tests use them")
    })
});

/// Knows the built-in mazes, and no file.
pub(super) struct NoFolder;

impl ExerciseFolder for NoFolder {
    fn maze(&mut self, name: &str, _: ReadOptions) -> Result<Maze, String> {
        Builtin::named(name).map(Builtin::maze).ok_or_else(|| format!("{name}: no such maze"))
    }

    fn teachers_file(&mut self, name: &str) -> Result<(), String> {
        Err(format!("{name}: no such file"))
    }
}

impl Exercise {
    #[cfg(test)]
    pub fn of(text: &str) -> Self {
        Self::parse(text, &mut NoFolder).unwrap()
    }

    pub fn built_in() -> &'static [Self] {
        &*PARSED
    }

    /// The built-in exercise that asks for this search, or else the one that takes any.
    pub fn for_mode(mode: Option<Mode>) -> &'static Self {
        let [recursive, any, stack] = &*PARSED;
        [recursive, stack].into_iter().find(|exercise| exercise.mode() == mode).unwrap_or(any)
    }

    /// The built-in exercise whose menu `greeting` shows, and the phrase that identified it.
    pub fn recognise(greeting: &str) -> Option<(&'static Self, &'static str)> {
        PARSED.iter().rev().find_map(|exercise| Some((exercise, exercise.menu_in(greeting)?)))
    }

    /// A phrase of its menu, if `text` shows that menu.
    pub fn menu_in(&self, text: &str) -> Option<&str> {
        let text = words_of(text);
        let mut shown = self.run.menu.iter().filter(|phrase| text.contains(&words_of(phrase)));
        let first = shown.next()?;
        (*first == self.run.menu[0] || shown.next().is_some()).then_some(first)
    }
}

fn words_of(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).join(" ").to_lowercase()
}
