//! What the command line calls `EXERCISE`: a built-in's name, or a file.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use color_eyre::eyre::{Result, WrapErr, bail, eyre};

use super::files::{self, as_utf8, plain};
use crate::{
    app::{
        model::{Document, Exercise, ExerciseFolder, Source},
        words::listed,
    },
    engine::{Builtin, Maze, ReadOptions},
};

/// An exercise, with what only the host knows of it. By default, the program's prompts decide.
#[derive(Debug, Default)]
pub struct Assignment {
    pub exercise: Option<&'static Exercise>,
    /// The exercise's file, unless it is built in.
    pub file: Option<PathBuf>,
    /// The names and the contents of the teacher's files.
    pub teachers_files: Vec<(PathBuf, Vec<u8>)>,
    /// The files that a student's program must not read.
    pub secrets: Vec<PathBuf>,
    /// What had to be guessed in reading its mazes.
    pub notes: Vec<String>,
}

impl Assignment {
    pub fn load(argument: Option<&Path>) -> Result<Self> {
        let Some(path) = argument else { return Ok(Self::default()) };
        let (name, built_in) = (path.display(), Exercise::built_in());
        let exercise = built_in.iter().find(|it| path.as_os_str().eq_ignore_ascii_case(&it.name));
        if exercise.is_some() {
            return Ok(Self { exercise, ..Self::default() });
        } else if !path.is_file() {
            let names = listed(built_in.iter().map(|it| &it.name), "and");
            bail!("{name}: no such exercise file (the built-in exercises are {names})");
        }
        let text = File::open(path).and_then(|file| io::read_to_string(as_utf8(file)));
        let text = text.wrap_err_with(|| name.to_string())?;
        let assignment =
            Self { file: Some(path.into()), secrets: vec![path.into()], ..Self::default() };
        let mut folder = Folder { path: path.with_file_name(""), assignment };
        let exercise =
            Exercise::parse(&text, &mut folder).map_err(|error| eyre!("{name}: {error}"))?;
        // One is read in a run, and serves until the end.
        Ok(Self { exercise: Some(Box::leak(Box::new(exercise))), ..folder.assignment })
    }

    /// Reads a maze that is meant for this exercise.
    pub fn read_maze(&self, path: &Path) -> Result<Document> {
        let teachers = self.exercise.filter(|_| self.file.is_some());
        let symbols = teachers.map(|it| it.maze.reading()).unwrap_or_default();
        read_in(symbols, &files::load(path)?).map_err(|reason| eyre!(reason))
    }

    /// Whether a program needs files beside it that are not its own.
    pub fn adds_files(&self) -> bool {
        self.exercise.is_some_and(|it| !it.run.files.is_empty() || it.run.file_name.is_some())
    }
}

/// A maze's file may be in the exercise's `symbols`, or in any usual ones.
fn read_in(symbols: ReadOptions, source: &Source) -> Result<Document, String> {
    let document = source.read(symbols).or_else(|_| source.read(ReadOptions::default()));
    document.map_err(|error| error.without_advice())
}

struct Folder {
    path: PathBuf,
    assignment: Assignment,
}

impl ExerciseFolder for Folder {
    fn maze(&mut self, name: &str, symbols: ReadOptions) -> Result<Maze, String> {
        if let Some(builtin) = Builtin::named(name) {
            return Ok(builtin.maze());
        }
        let path = self.path.join(name);
        let source = files::load(&Path::new(".").join(&path)).map_err(|error| error.to_string())?;
        self.assignment.secrets.push(path);
        let document = read_in(symbols, &source)?;
        self.assignment.notes.extend(document.note().map(|note| format!("{name}: {note}")));
        Ok(document.maze)
    }

    fn teachers_file(&mut self, name: &str) -> Result<(), String> {
        let path = self.path.join(name);
        let bytes = fs::read(&path).map_err(|error| format!("{name}: {}", plain(&error)))?;
        self.assignment.teachers_files.push((path.file_name().unwrap_or_default().into(), bytes));
        Ok(())
    }
}
