//! What the judge finds.

use crate::{
    app::model::{Cause, Part},
    engine::{Position, Search},
};

#[derive(Clone, Debug)]
pub enum Judgement {
    Right {
        /// There is a path, and the output does not show it.
        lacks_path: bool,
        /// The tries follow no search that is known step by step, but each is next to an earlier one.
        tries_only_join_up: bool,
        /// The names of the printed figures that were found right.
        figures: Vec<&'static str>,
    },
    /// `search` is the right search that comes closest to the program's.
    Wrong { search: Search, fault: OutputFault, diagnosis: Diagnosis },
}

/// What was made of one printed figure.
#[derive(Debug)]
pub(super) enum Ruling {
    Right,
    Wrong(OutputFault),
    Unjudged,
}

/// The first thing that is wrong.
#[derive(Clone, Debug)]
pub struct OutputFault {
    pub kind: FaultKind,
    /// This is `None` if the transcript ends too soon.
    pub line: Option<usize>,
    pub what: String,
    /// The program's cell and the right one, where there are such.
    pub yours: Option<Position>,
    pub right: Option<Position>,
}

impl OutputFault {
    pub(super) fn yours(self, cell: Position) -> Self {
        Self { yours: Some(cell), ..self }
    }

    pub(super) fn right(self, right: Option<Position>) -> Self {
        Self { right, ..self }
    }
}

/// The kind decides how a fault is diagnosed, and which step of the right search is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The untouched maze differs.
    OtherMaze,
    /// A try is wrong, extra or missing, with the right search at this step.
    Try(usize),
    /// A try that no search could make.
    StrayTry,
    /// From this try on, no cell is new.
    GoesRound,
    /// The tries of a free search stop, with a cell still to be tried.
    LeavesOut,
    ClaimsPath,
    DeniesPath,
    /// The path is no path at all, for this cause.
    Misstep(Cause),
    /// The path stops short, or differs from the only right one.
    Path,
    Grid,
    Count,
    /// A path or a length is called the shortest, and is not.
    NotShortest,
    /// The number of paths is wrong.
    Routes,
    /// The program crashed, or never ends.
    Ending,
    Lacks(Part),
}

impl FaultKind {
    pub(super) fn at(self, line: impl Into<Option<usize>>, what: impl Into<String>) -> OutputFault {
        OutputFault { kind: self, line: line.into(), what: what.into(), yours: None, right: None }
    }
}

/// A cause, and what in the transcript points to it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    pub clue: Option<String>,
}

impl From<Cause> for Diagnosis {
    fn from(cause: Cause) -> Self {
        Self { cause, clue: None }
    }
}

impl Cause {
    pub(super) fn because(self, clue: impl Into<String>) -> Diagnosis {
        Diagnosis { cause: self, clue: Some(clue.into()) }
    }
}
