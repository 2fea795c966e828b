//! The `[answer]` table: what the program must print.

use serde::{Deserialize, Deserializer, de::Error};

use crate::engine::Mode;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AnswerRules {
    pub want: Want,
    pub form: AnswerForm,
    /// The path's symbol in a grid.
    pub mark: Option<char>,
    /// The name of each move, in the order of the moves.
    #[serde(deserialize_with = "letters")]
    pub letters: Vec<String>,
    pub found: Option<String>,
    pub no_path: Option<String>,
    #[serde(deserialize_with = "search")]
    pub(super) search: Option<Mode>,
    /// What is printed for a maze that has a path. With none listed, any form of the path will do.
    pub parts: Vec<Part>,
}

/// Which path is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Want {
    #[default]
    Any,
    Shortest,
    /// Depth first, in the order of the moves.
    First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerForm {
    /// Whatever `check` can read.
    #[default]
    Any,
    Grid,
    Cells,
    Directions,
    Length,
    Verdict,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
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

fn letters<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = r#"letters are a text such as "DRUL", or a list of words"#)]
    enum Letters {
        Text(String),
        Words(Vec<String>),
    }
    Ok(match Letters::deserialize(source)? {
        Letters::Text(text) => text.chars().map(String::from).collect(),
        Letters::Words(words) => words,
    })
}

fn search<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Mode>, D::Error> {
    let name = String::deserialize(source)?;
    let mode = [Mode::Stack, Mode::Recursive].into_iter().find(|mode| mode.name() == name);
    mode.map(Some).ok_or_else(|| Error::unknown_variant(&name, &["stack", "recursive"]))
}
