//! What a course asks of a program: the mazes that it gets, what it reads and what it prints.
//! Each table of an exercise file is one type here.

mod answer;
mod built_in;
mod file;
mod maze;
mod points;
mod run;
#[cfg(test)]
mod tests;

pub use answer::{AnswerForm, AnswerRules, GridMarks, Part, Want};
pub use built_in::BUILT_IN_EXERCISES;
pub use file::{ExerciseError, ExerciseFolder};
pub use maze::{Ends, MazeRules};
pub use points::Points;
pub use run::{Pause, ProgramInput, RunRules};

use crate::engine::{Maze, Mode, Search};

#[derive(Debug)]
pub struct Exercise {
    pub name: String,
    pub maze: MazeRules,
    pub run: RunRules,
    pub answer: AnswerRules,
    /// The teacher's own mazes.
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub name: String,
    pub maze: Maze,
    pub points: Points,
    /// Whether students may learn only its verdict.
    pub is_hidden: bool,
}

impl Case {
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self { name: name.into(), maze, points: Points::ONE, is_hidden: false }
    }
}

impl Exercise {
    /// The search whose steps the "Trying" lines must follow. With none, any search will do.
    pub fn mode(&self) -> Option<Mode> {
        self.answer.search
    }

    /// Whether only one output is right: the moves are tried in their order, and a path runs
    /// forwards, with each row before its column and both counted from 0.
    pub fn is_exact(&self) -> bool {
        self.mode() == Some(Mode::Stack)
    }

    pub fn marks(&self) -> GridMarks {
        match self.mode() {
            Some(Mode::Stack) => GridMarks::PathAndDeadEnds,
            Some(_) => GridMarks::Path,
            None => GridMarks::Free,
        }
    }

    /// Its depth-first search.
    pub fn search(&self) -> Search {
        let search = Search::new(self.mode().unwrap_or(Mode::Stack), self.maze.moves);
        Search { corners: self.maze.corners, ..search }
    }

    /// Whether the program holds the cases' mazes itself, and is only told which to solve.
    pub fn is_held(&self) -> bool {
        self.run.mentions("{number}") && !self.run.mentions("{maze}")
    }
}
