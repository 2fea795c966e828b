//! The faults that `check` and `debug` can name.

use crate::engine::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    DirectionOrder,
    MissingDirections,
    Coordinates,
    Revisits,
    NoPop,
    GivesUp,
    RunsPastGoal,
    Bounds,
    DeadEndMarks,
    StepCount,
    BrokenPath,
    ThroughWall,
    Crash,
    Incomplete,
    Unknown,
}

/// A cause, and what in the transcript points to it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    pub evidence: Option<String>,
}

impl From<Cause> for Diagnosis {
    fn from(cause: Cause) -> Self {
        Self { cause, evidence: None }
    }
}

impl serde::Serialize for Cause {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Cause {
    pub fn because(self, evidence: impl Into<String>) -> Diagnosis {
        Diagnosis { cause: self, evidence: Some(evidence.into()) }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::DirectionOrder => "direction-order",
            Self::MissingDirections => "missing-directions",
            Self::Coordinates => "coordinates",
            Self::Revisits => "revisits",
            Self::NoPop => "no-pop",
            Self::GivesUp => "gives-up",
            Self::RunsPastGoal => "runs-past-goal",
            Self::Bounds => "bounds",
            Self::DeadEndMarks => "dead-end-marks",
            Self::StepCount => "step-count",
            Self::BrokenPath => "broken-path",
            Self::ThroughWall => "through-wall",
            Self::Crash => "crash",
            Self::Incomplete => "incomplete",
            Self::Unknown => "unknown",
        }
    }

    /// Where to look. A hint never gives the code.
    pub fn hint(self, mode: Mode) -> &'static str {
        let is_stack = mode == Mode::Stack;
        match self {
            Self::DirectionOrder => {
                "Compare the order of your checks with the exercise's, and remember that down adds to the row."
            }
            Self::MissingDirections => {
                "Count the directions that your program checks, and see where its loop starts and ends."
            }
            Self::Coordinates => {
                "A position is its row and then its column, both counted from 0 at the top left."
            }
            Self::Revisits => {
                "When does a cell get its mark, and does your test for an open cell turn marked cells away?"
            }
            Self::NoPop => {
                "What should happen to the top of the stack when none of its neighbours is open?"
            }
            Self::GivesUp if is_stack => {
                "One dead end does not end the search. When exactly is there no solution?"
            }
            Self::GivesUp => {
                "One call that returns false does not end the search. Are the other directions still tried?"
            }
            Self::RunsPastGoal if is_stack => {
                "The search ends as soon as the first open neighbour is the goal, which is never pushed."
            }
            Self::RunsPastGoal => {
                "Once a call returns true, its caller must try no more directions."
            }
            Self::Bounds => {
                "Which rows and columns are on the grid? Try your test on the first, the last, and one beyond each."
            }
            Self::DeadEndMarks if is_stack => {
                "Only a popped cell is marked O, and the start and the goal keep their own marks."
            }
            Self::DeadEndMarks => "What must a call do to its own cell before it returns false?",
            Self::StepCount => {
                "The count is the cells of the final path, both ends included, and no dead end."
            }
            Self::BrokenPath => {
                "The path runs from the start to the goal, one move at a time. Is every cell of it kept, and in order?"
            }
            Self::ThroughWall => {
                "Which cell does your test for a wall look at, and which symbol does it look for?"
            }
            Self::Crash => "The message names the line. What do its variables hold at that moment?",
            Self::Incomplete => "Compare what your program prints with the exercise's sample run.",
            Self::Unknown => {
                "Step through the search with --view, and compare it with your program at that moment."
            }
        }
    }
}
