//! The `[run]` table: how the program is started, and what it is given.

use std::{sync::LazyLock, time::Duration};

use regex::{Captures, Regex};
use serde::{Deserialize, Deserializer, de::Error};

use super::Exercise;
use crate::{app::words::pattern, engine::Maze};

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{([A-Za-z_]+)\}"));
pub(super) const PLACEHOLDERS: [&str; 9] =
    ["maze", "file", "rows", "cols", "start_row", "start_col", "goal_row", "goal_col", "number"];
const FILE: &str = "{file}";

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunRules {
    pub args: Vec<String>,
    pub stdin: String,
    /// What the maze's file holds.
    pub file: String,
    /// The name under which that file lies in the program's own folder.
    pub file_name: Option<String>,
    /// The teacher's files, which join the student's.
    pub files: Vec<String>,
    pub main: Option<String>,
    /// Processor time for one maze.
    #[serde(deserialize_with = "seconds")]
    pub seconds: Duration,
    /// What ends a program that solves one maze after another.
    pub quit: Option<String>,
    /// Phrases of the program's menu. The first, or any two, identify the exercise.
    pub menu: Vec<String>,
}

/// Where the program waits for Enter, beyond what the exercise asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Never,
    AtTheEnd,
    AfterEachMaze,
}

/// All that one run is given. The host chooses the file's path, so that is filled in last.
#[derive(Clone, Debug, Default)]
pub struct ProgramInput {
    stdin: String,
    args: Vec<String>,
    pub file: String,
}

impl Default for RunRules {
    fn default() -> Self {
        Self {
            args: Vec::new(),
            stdin: "{maze}".into(),
            file: "{maze}".into(),
            file_name: None,
            files: Vec::new(),
            main: None,
            seconds: Duration::from_secs(2),
            quit: None,
            menu: Vec::new(),
        }
    }
}

impl RunRules {
    pub fn has_file(&self) -> bool {
        self.file_name.is_some()
            || self.args.iter().chain([&self.stdin]).any(|it| it.contains(FILE))
    }

    /// Whether anything that the program is given has this placeholder.
    pub fn mentions(&self, placeholder: &str) -> bool {
        let file = self.has_file().then_some(&self.file);
        self.args.iter().chain([&self.stdin]).chain(file).any(|it| it.contains(placeholder))
    }

    /// Whether the arguments only offer, as a file, what is typed in as well.
    pub fn repeats_stdin(&self) -> bool {
        self.args == [FILE] && self.file == self.stdin
    }
}

pub(super) fn unknown_placeholder(template: &str) -> Option<&str> {
    let mut names = PLACEHOLDER.find_iter(template).map(|it| it.as_str());
    names.find(|name| !PLACEHOLDERS.contains(&name.trim_matches(['{', '}'])))
}

impl ProgramInput {
    pub fn typed(text: &str) -> Self {
        Self { stdin: text.into(), ..Self::default() }
    }

    pub fn stdin(&self, file: &str) -> String {
        self.stdin.replace(FILE, file)
    }

    pub fn args(&self, file: &str) -> Vec<String> {
        self.args.iter().map(|word| word.replace(FILE, file)).collect()
    }
}

impl Exercise {
    /// The input that has a program solve each of `mazes` and end.
    pub fn input_for(&self, mazes: &[&Maze], pause: Pause) -> ProgramInput {
        let enter = |is_awaited: bool| if is_awaited { "\n" } else { "" };
        let typed = |maze: &&Maze| {
            self.filled_in(&self.run.stdin, maze) + enter(pause == Pause::AfterEachMaze)
        };
        let mut stdin: String = mazes.iter().map(typed).collect();
        stdin.extend([self.run.quit.as_deref().unwrap_or_default(), enter(pause != Pause::Never)]);
        let Some(last) = mazes.last() else { return ProgramInput::typed(&stdin) };
        let args = self.run.args.iter().map(|word| self.filled_in(word, last)).collect();
        ProgramInput { stdin, args, file: self.filled_in(&self.run.file, last) }
    }

    fn filled_in(&self, template: &str, maze: &Maze) -> String {
        let [start, goal] = [maze.start(), maze.goal()].map(|end| self.maze.counted(end));
        let value = |found: &Captures<'_>| match &found[1] {
            "maze" => self.maze.text_of(maze),
            "rows" => maze.rows().to_string(),
            "cols" => maze.cols().to_string(),
            "start_row" => start.row.to_string(),
            "start_col" => start.col.to_string(),
            "goal_row" => goal.row.to_string(),
            "goal_col" => goal.col.to_string(),
            "number" => {
                (self.cases.iter().take_while(|case| case.maze != *maze).count() + 1).to_string()
            }
            _ => found[0].into(),
        };
        PLACEHOLDER.replace_all(template, value).into()
    }
}

fn seconds<'de, D: Deserializer<'de>>(source: D) -> Result<Duration, D::Error> {
    let seconds = f64::deserialize(source)?;
    ((0.1..=600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds)))
        .ok_or_else(|| Error::custom("the seconds are from 0.1 to 600"))
}
