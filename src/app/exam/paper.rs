//! What an exam consists of.

use std::sync::OnceLock;

use super::{ExamError, cases};
use crate::{
    app::model::{Case, Exercise, Points},
    engine::Maze,
};

/// An exercise with its mazes, which are drawn once for a whole class.
#[derive(Debug)]
pub struct Paper {
    pub exercise: &'static Exercise,
    seed: u64,
    /// If there are any, they take the place of the exercise's.
    own_mazes: Vec<Case>,
    cases: OnceLock<Vec<Case>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings<'a> {
    /// If there are several, the program's prompts tell which is its own.
    pub papers: &'a [Paper],
    /// Whether to look for a smaller failing maze, and for the line that is at fault.
    pub explains: bool,
}

impl Paper {
    /// The paper of this exercise, or else one for each built-in.
    pub fn all(exercise: Option<&'static Exercise>, seed: u64, own_mazes: &[Case]) -> Vec<Self> {
        let exercises = exercise.map_or(Exercise::built_in(), std::slice::from_ref);
        let paper =
            |exercise| Self { exercise, seed, own_mazes: own_mazes.into(), cases: OnceLock::new() };
        exercises.iter().map(paper).collect()
    }

    pub fn cases(&self) -> &[Case] {
        self.cases.get_or_init(|| match &self.own_mazes[..] {
            [] => {
                [cases::generated(self.exercise, self.seed), self.exercise.cases.clone()].concat()
            }
            own => own.into(),
        })
    }

    pub fn max_points(&self) -> Points {
        self.cases().iter().map(|case| case.points).sum()
    }

    /// Fails if one of the user's own mazes cannot be given to a program for this exercise.
    pub(super) fn check_own_mazes(&self) -> Result<(), ExamError> {
        self.own_mazes.iter().try_for_each(|Case { name, maze, .. }| {
            let refusal = |reason: String| ExamError::Prevented(format!("{name}: {reason}"));
            self.check(maze).map_err(refusal)
        })
    }

    fn check(&self, maze: &Maze) -> Result<(), String> {
        let exercise @ Exercise { name, maze: rules, .. } = self.exercise;
        let [size @ [rows, cols], largest] = rules.sizes;
        let is_of_size = [maze.rows(), maze.cols()] == size;
        if exercise.is_held() {
            let is_held = exercise.cases.iter().any(|case| case.maze == *maze);
            is_held.then_some(()).ok_or(format!("the {name} exercise has only its own mazes"))
        } else if size == largest && !(is_of_size && rules.allows(maze)) {
            let ends =
                rules.fixed_ends(size).map(|[start, goal]| format!(", from {start} to {goal}"));
            Err(format!(
                "the {name} exercise's mazes are {rows} x {cols}{}",
                ends.unwrap_or_default()
            ))
        } else {
            exercise.can_give(maze)
        }
    }
}
