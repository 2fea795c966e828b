//! What a user can ask for.

use super::dialog::Question;
use crate::engine::{Direction, Order};

/// A direction in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forward,
    Backward,
}

impl Heading {
    /// The number that lies this way from `number`. None lies before 0.
    pub fn next(self, number: usize) -> usize {
        if self == Self::Forward { number + 1 } else { number.saturating_sub(1) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    /// Close what is on top, or go back to the selector.
    Close,
    /// Open the built-in maze with this index.
    OpenBuiltin(usize),
    /// Move a highlight or a cursor.
    Move(Direction),
    Accept,
    /// Open a prompt.
    Ask(Question),
    /// Say what the symbols of the open file stand for.
    AskRoles,

    Tour,
    /// Go to the tour's next stop, or its previous one.
    TourStop(Heading),
    NewMaze,
    RandomMaze,
    /// Go back from the selector to the maze that was open.
    Resume,
    Edit,
    /// Answer a question.
    Yes,
    No,
    /// Save the edits, and then leave.
    SaveFirst,
    /// Type a digit, or take the last one back.
    Digit(Option<u8>),
    Reroll,

    Step(Heading),
    /// Go to the nearest push or pop.
    NextMove(Heading),
    Play(Heading),
    Faster,
    Slower,
    /// Go to the first step or the last.
    GoToEnd(Heading),

    GoToStep(usize),
    Backtrack(Heading),
    /// Go to where the search next takes another way, after backtracking.
    NextFork,
    /// Go to the next finding, or side by side to the first difference.
    GoToFinding,
    FinishFrame,
    EditSource,
    RunAgain,
    /// Go to where a watched variable next changes, or last did.
    NextChange(Heading),

    ShowTree,
    /// Ask which line marked a cell or turned it away, or printed a line of output.
    Why,
    PickCell,
    NextPane,
    Page(Direction),
    /// Go to the picked cell's next step, or its previous one.
    Visit(Heading),
    ToggleBreakpoint,
    ClearBreakpoints,
    Continue(Heading),

    Predict,
    GuessBacktrack,
    /// Show the answer, and go on.
    Reveal,

    ZoomIn,
    ZoomOut,
    WholeMaze,
    Pan(Direction),
    Follow,

    ShowShortest,
    /// Show two searches beside each other.
    SideBySide,
    /// Align them by move, or by step.
    FlipAlignment,

    Set(Setting),

    ToggleWall,
    PlaceStart,
    PlaceGoal,
    /// Move the bottom or the right edge of the maze.
    Stretch(Direction),
    ClearWalls,
    Undo,
    Redo,
    Save,
    HowToPaste,
}

/// A change to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    FlipMode,
    NextMode,
    FlipMoves,
    Order(Order),
    FlipDeadEnds,
    FlipCorners,
}
