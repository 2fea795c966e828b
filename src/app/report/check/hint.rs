//! Where to look for each cause. A hint never gives the code.

use crate::{app::model::Cause, engine::Mode};

impl Cause {
    pub fn hint(self, mode: Mode) -> &'static str {
        let is_stack = mode != Mode::Recursive;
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
                "The search ends as soon as the first open neighbour is the goal."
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
            Self::NotShortest => "Is a cell's distance settled only by the shortest way to it?",
            Self::FalsePath => {
                "What must be true before the program may say that it found the goal?"
            }
            Self::StepCount => {
                "The count is the cells of the final path, both ends included, and no dead end."
            }
            Self::BrokenPath => {
                "The path runs from the start to the goal, one move at a time. Is every cell of it kept, and in order?"
            }
            Self::ThroughWall => {
                "Which cell does your test for a wall look at, and which symbol does it look for?"
            }
            Self::NoUndo => "What must a call do to the board before it tries its next choice?",
            Self::NoReturn => {
                "What does the function give back when none of its returns is reached?"
            }
            Self::Crash => "The message names the line. What do its variables hold at that moment?",
            Self::Incomplete => "Compare what your program prints with the exercise's sample run.",
            Self::Unknown => {
                "Step through the search with --view, and compare it with your program at that moment."
            }
        }
    }
}
