//! The result of an exam. Its JSON is that of `test --format json`.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{dialogue, marking::Fault, run::Run};
use crate::{
    app::judge::{Cause, Exercise},
    engine::Maze,
};

#[derive(Debug)]
pub struct Outcome {
    pub exercise: Exercise,
    pub cases: Vec<CaseResult>,
    /// There is one whenever a case has failed.
    pub smallest: Option<Smallest>,
    /// What the program prints with no maze to solve.
    pub(super) menu: String,
}

#[derive(Debug)]
pub struct CaseResult {
    pub name: String,
    pub mark: Mark,
}

#[derive(Debug)]
pub enum Mark {
    Passed,
    Failed(Fault),
    /// The program had hung too often by then. This counts as a failure.
    NotRun,
}

/// The failing maze with the fewest open cells that was found.
#[derive(Clone, Debug)]
pub struct Smallest {
    /// The case that it comes from.
    pub case: String,
    pub maze: Maze,
    pub fault: Fault,
    pub run: Run,
    pub is_shrunk: bool,
}

impl Outcome {
    pub fn ok(&self) -> bool {
        self.passed() == self.total()
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.ok()).count()
    }

    pub fn total(&self) -> usize {
        self.cases.len()
    }

    /// What the program was given to solve `maze`.
    pub fn input_for(&self, maze: &Maze) -> String {
        dialogue::input_for(self.exercise, maze)
    }
}

impl Smallest {
    pub(super) fn shrink_to(&mut self, maze: Maze, fault: Fault, run: Run) {
        (self.maze, self.fault, self.run, self.is_shrunk) = (maze, fault, run, true);
    }
}

impl CaseResult {
    pub fn ok(&self) -> bool {
        matches!(self.mark, Mark::Passed)
    }

    pub fn cause(&self) -> Option<Cause> {
        match &self.mark {
            Mark::Passed => None,
            Mark::Failed(fault) => Some(fault.cause),
            Mark::NotRun => Some(Cause::Incomplete),
        }
    }

    pub fn message(&self) -> Option<&str> {
        match &self.mark {
            Mark::Passed => None,
            Mark::Failed(fault) => Some(&fault.message),
            Mark::NotRun => Some("Not run, since the program hung on earlier mazes."),
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Outcome", 6)?;
        object.serialize_field("ok", &self.ok())?;
        object.serialize_field("exercise", dialogue::name(self.exercise))?;
        object.serialize_field("passed", &self.passed())?;
        object.serialize_field("total", &self.total())?;
        object.serialize_field("cases", &self.cases)?;
        object.serialize_field("smallest", &self.smallest)?;
        object.end()
    }
}

impl Serialize for CaseResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("CaseResult", 4)?;
        object.serialize_field("name", &self.name)?;
        object.serialize_field("ok", &self.ok())?;
        object.serialize_field("cause", &self.cause())?;
        object.serialize_field("message", &self.message())?;
        object.end()
    }
}

impl Serialize for Smallest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Smallest", 3)?;
        object.serialize_field("grid", &self.maze.to_text().lines().collect::<Vec<_>>())?;
        object.serialize_field("cause", &self.fault.cause)?;
        object.serialize_field("message", &self.fault.message)?;
        object.end()
    }
}
