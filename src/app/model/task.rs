//! What a program was asked to do on one maze.

use super::{Exercise, Part, Want};
use crate::engine::{Maze, Mode, Search};

#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    /// The moves, and the depth-first search that the output is held against.
    pub search: Search,
    pub exercise: &'a Exercise,
    /// Whether the moves may be tried in any order, so that any valid path will do.
    pub any_order: bool,
    /// Whether output that lacks a part which the exercise prints is wrong, as `incomplete`.
    pub strict: bool,
    /// Whether a right answer is enough, whatever the program prints about its way there.
    pub only_answer: bool,
    pub syntax: Syntax,
}

/// The language in which a student is shown code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    /// That of the classic exercises.
    #[default]
    Java,
    Python,
    C,
    Cpp,
}

impl<'a> Task<'a> {
    /// The task of solving `maze` with the moves of `search`, in the way that `exercise` asks.
    pub fn new(maze: &'a Maze, search: Search, exercise: &'a Exercise) -> Self {
        let search = Search { mode: exercise.mode().unwrap_or(Mode::Stack), ..search };
        let (any_order, syntax) = (exercise.answer.want != Want::First, Syntax::default());
        Self { maze, search, exercise, any_order, strict: false, only_answer: false, syntax }
    }

    /// The same task, judged as it is for a grade.
    #[must_use]
    pub fn graded(self) -> Self {
        Self {
            strict: true,
            only_answer: !self.exercise.answer.parts.contains(&Part::Tries),
            ..self
        }
    }
}
