//! Reads an exercise file, and refuses one that could misgrade a class.

use itertools::Itertools;
use serde::Deserialize;
use toml::{Spanned, de::DeTable};

use super::{
    AnswerForm, AnswerRules, Case, Exercise, MazeRules, Points, RunRules, Want,
    run::{PLACEHOLDERS, unknown_placeholder},
};
use crate::{
    app::words::listed,
    engine::{Maze, Mode, ReadOptions},
};

const MOST_GENERATED: usize = 1000;

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ExerciseError {
    line: usize,
    message: String,
}

/// Finds the files that an exercise names. An error is a message that holds the name.
pub trait ExerciseFolder {
    /// The file may be written in the exercise's `symbols`.
    fn maze(&mut self, name: &str, symbols: ReadOptions) -> Result<Maze, String>;
    fn teachers_file(&mut self, name: &str) -> Result<(), String>;
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ExerciseFile {
    name: Option<String>,
    maze: MazeRules,
    run: RunRules,
    answer: AnswerRules,
    case: Vec<CaseTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseTable {
    maze: Spanned<String>,
    name: Option<String>,
    points: Option<Points>,
    #[serde(default)]
    hidden: bool,
}

/// A table, its key that is at fault, and why.
type Objection = (&'static str, &'static str, String);

impl Exercise {
    pub fn parse(text: &str, folder: &mut impl ExerciseFolder) -> Result<Self, ExerciseError> {
        let error_at = |offset: usize, message: String| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            ExerciseError { line, message }
        };
        let ExerciseFile { name, maze, run, answer, case } = toml::from_str(text)
            .map_err(|it| error_at(it.span().unwrap_or_default().start, it.message().into()))?;
        let name = name.unwrap_or_else(|| "unnamed".into());
        let mut exercise = Self { name, maze, run, answer, cases: Vec::new() };

        for CaseTable { maze: file, name, points, hidden } in case {
            let (offset, file) = (file.span().start, file.into_inner());
            let maze = folder.maze(&file, exercise.maze.reading()).and_then(|maze| {
                exercise.can_give(&maze).map(|()| maze).map_err(|why| format!("{file}: {why}"))
            });
            // The name of a hidden maze's file could give it away.
            let number = exercise.cases.iter().filter(|case| case.is_hidden).count() + 1;
            exercise.cases.push(Case {
                name: name.unwrap_or(if hidden { format!("hidden-{number}") } else { file }),
                maze: maze.map_err(|message| error_at(offset, message))?,
                points: points.unwrap_or(Points::ONE),
                is_hidden: hidden,
            });
        }
        let missing = exercise.run.files.iter().find_map(|name| folder.teachers_file(name).err());
        let objection = (missing.map(|message| ("run", "files", message)))
            .or_else(|| exercise.objection_to_maze())
            .or_else(|| exercise.objection_to_run())
            .or_else(|| exercise.objection_to_answer());
        match objection {
            Some((table, key, message)) => Err(error_at(offset_of(text, table, key), message)),
            None => Ok(exercise),
        }
    }

    /// Fails, with the reason, if the program could not tell where this maze's ends are.
    pub fn can_give(&self, maze: &Maze) -> Result<(), String> {
        let rules = &self.maze;
        let has_marks = !rules.start.is_empty() && !rules.goal.is_empty();
        let is_told = has_marks || self.run.mentions("{start_row}") || self.is_held();
        let fixed = rules.fixed_ends([maze.rows(), maze.cols()]).filter(|_| !is_told);
        match fixed.filter(|&fixed| fixed != [maze.start(), maze.goal()]) {
            Some([start, goal]) => Err(format!("the exercise goes from {start} to {goal}")),
            None if has_marks && maze.start() == maze.goal() => {
                Err("its start is its goal, which one symbol cannot show".into())
            }
            None => Ok(()),
        }
    }

    fn objection_to_maze(&self) -> Option<Objection> {
        let rules @ MazeRules { wall, floor, start, goal, sizes: [least, most], .. } = &self.maze;
        let symbols = [("wall", wall), ("floor", floor), ("start", start), ("goal", goal)];
        let mut pairs = symbols.iter().tuple_combinations();
        let is_known = |symbol: &str, placeholder: &str| {
            !symbol.is_empty() || self.run.mentions(placeholder) || rules.generated == 0
        };
        let are_ends_known = rules.fixed_ends(*least).is_some()
            || is_known(start, "{start_row}") && is_known(goal, "{goal_row}");
        let (key, message) = if let Some((key, _)) = symbols[..2].iter().find(|it| it.1.is_empty())
        {
            (*key, format!("the {key} needs a symbol"))
        } else if let Some((one, other)) = pairs.find(|(a, b)| a.1 == b.1 && !a.1.is_empty()) {
            (other.0, format!("the {} and the {} have the same symbol", one.0, other.0))
        } else if !(0..=1).contains(&rules.count_from) {
            ("count_from", "positions count from 0 or from 1".into())
        } else if rules.walled && least.iter().any(|&side| side < 4) {
            ("sizes", "a maze with a wall round it needs at least 4x4 cells".into())
        } else if rules.square && [least, most].iter().any(|size| size[0] != size[1]) {
            ("sizes", "square mazes need square sizes, such as [\"5x5\", \"20x20\"]".into())
        } else if rules.generated > MOST_GENERATED {
            ("generated", format!("at most {MOST_GENERATED} mazes are generated"))
        } else if rules.generated + self.cases.len() == 0 {
            ("generated", "there is no maze: generate some, or add a [[case]]".into())
        } else if rules.generated > 0 && self.is_held() {
            ("generated", "a program that holds its own mazes needs generated = 0".into())
        } else if !are_ends_known {
            let message = "the program cannot tell where the ends are: give them symbols, set \
                           ends = \"corners\", or put {start_row} and {goal_row} under [run]";
            (if start.is_empty() { "start" } else { "goal" }, message.into())
        } else {
            return None;
        };
        Some(("maze", key, message))
    }

    fn objection_to_run(&self) -> Option<Objection> {
        let run = &self.run;
        let templates = [("stdin", &run.stdin), ("file", &run.file)].into_iter();
        let mut templates = templates.chain(run.args.iter().map(|word| ("args", word)));
        let unknown = templates.find_map(|(key, text)| Some((key, unknown_placeholder(text)?)));
        let is_plain = |name: &String| !name.contains(['/', '\\', ':']) && !name.ends_with('.');
        let (key, message) = if let Some((key, unknown)) = unknown {
            let known = listed(PLACEHOLDERS.map(|name| format!("{{{name}}}")), "and");
            (key, format!("{unknown} is not filled in; these are: {known}"))
        } else if !run.mentions("{maze}") && !self.is_held() {
            ("stdin", "the program never gets the maze: use {maze} or {file}".into())
        } else if run.file_name.as_ref().is_some_and(|name| name.is_empty() || !is_plain(name)) {
            ("file_name", "this is a file's name, with no folder".into())
        } else if run.quit.is_some() && run.has_file() {
            ("quit", "several mazes in one run are typed in, so there can be no {file}".into())
        } else {
            return None;
        };
        Some(("run", key, message))
    }

    fn objection_to_answer(&self) -> Option<Objection> {
        let (answer, MazeRules { wall, floor, start, goal, moves, .. }) =
            (&self.answer, &self.maze);
        let AnswerRules { want, form, mark, letters, found, no_path, search, parts } = answer;
        let (moves, is_free) = (moves.directions().len(), *form == AnswerForm::Any);
        let is_blank = |text: &Option<String>| text.as_ref().is_some_and(|it| it.trim().is_empty());
        let is_long = |symbol: &&String| symbol.chars().count() > 1;
        let needs_form = "this needs a form: grid, cells, directions, length or verdict";
        let (key, message): (_, &str) = match form {
            _ if is_blank(found) => ("found", "this text is empty"),
            _ if is_blank(no_path) => ("no_path", "this text is empty"),
            _ if found.as_ref().zip(no_path.as_ref()).is_some_and(|(it, no)| it == no) => {
                ("found", "found and no_path are the same text")
            }
            _ if !is_free && (search.is_some() || !parts.is_empty()) => {
                ("form", "with a search or parts, the form is \"any\"")
            }
            _ if is_free && (no_path.is_some() || found.is_some()) => ("no_path", needs_form),
            _ if is_free && mark.is_some() => ("mark", needs_form),
            _ if is_free && !letters.is_empty() => ("letters", needs_form),
            _ if is_free && *want != Want::Any && (search.is_none() || *want != Want::First) => {
                ("want", needs_form)
            }
            _ if *search == Some(Mode::Stack) && *want != Want::First => {
                ("search", "the stack's search needs want = \"first\"")
            }
            _ if search.is_some() && [wall, floor] != ["#", "."] => {
                ("search", "this search is printed with # for a wall and . for floor")
            }
            AnswerForm::Grid if mark.is_none() => ("form", "a grid needs the path's mark"),
            AnswerForm::Grid if [wall, floor].map(|it| it.chars().next()).contains(mark) => {
                ("mark", "the mark is the symbol of the wall or the floor")
            }
            AnswerForm::Grid if [wall, floor, start, goal].iter().any(is_long) => {
                ("form", "a grid needs symbols of one character")
            }
            AnswerForm::Directions
                if letters.len() != moves
                    || !letters.iter().all_unique()
                    || letters.iter().any(|it| it.is_empty() || it.contains(' ')) =>
            {
                let message = format!("directions need {moves} different letters, one to a move");
                return Some(("answer", "letters", message));
            }
            _ => return None,
        };
        Some(("answer", key, message.into()))
    }
}

/// Where a key stands, or else its table.
fn offset_of(text: &str, table: &str, key: &str) -> usize {
    let root = DeTable::parse(text).ok();
    let table = root.as_ref().and_then(|root| root.get_ref().get(table));
    table.map_or(0, |table| table.get_ref().get(key).unwrap_or(table).span().start)
}
