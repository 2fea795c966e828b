//! One run of a program, as the host sees it.

use std::time::Duration;

use crate::{
    app::model::{Exercise, MazeSupply},
    engine::Maze,
};

/// What a program is given to read.
#[derive(Clone, Debug)]
pub struct Input {
    pub text: String,
    /// Whether a source file's program also gets a file with this text as its argument.
    pub is_argument: bool,
}

impl Input {
    pub fn of(exercise: &Exercise, maze: &Maze) -> Self {
        Self { text: exercise.input_for(maze), ..Self::idle(exercise) }
    }

    pub(super) fn idle(exercise: &Exercise) -> Self {
        let is_argument = exercise.supply == MazeSupply::Anywhere;
        Self { text: exercise.idle_input.into(), is_argument }
    }
}

/// When the host is to stop a program.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// How long it may go without printing.
    pub silence: Duration,
    /// How much it may print, to standard output and standard error together.
    pub bytes: usize,
}

#[derive(Clone, Debug)]
pub struct ProgramRun {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub ending: RunEnd,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// It ended by itself. A failing status is not a fault, since it may stand for "no path".
    Exited {
        is_success: bool,
    },
    /// The system ended it. The text says why, such as "a segmentation fault".
    Killed(String),
    OutOfTime,
    Flooded,
}

impl ProgramRun {
    pub fn was_stopped(&self) -> bool {
        matches!(self.ending, RunEnd::OutOfTime | RunEnd::Flooded)
    }

    /// The output to judge. Standard error is included only if the program failed or crashed.
    pub fn transcript(&self) -> Vec<u8> {
        match self.ending {
            RunEnd::Exited { is_success: false } | RunEnd::Killed(_) if !self.errors.is_empty() => {
                [self.output.trim_ascii_end(), &self.errors].join(&b'\n')
            }
            _ => self.output.clone(),
        }
    }
}
