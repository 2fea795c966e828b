//! What the judge finds, as values.

use crate::{
    app::{
        model::{Cause, Part},
        transcript::Notation,
    },
    engine::{Direction, Order, Position, Search},
};

#[derive(Clone, Debug)]
pub enum Judgement {
    Right(Pass),
    /// `search` is the right search that comes closest to the program's.
    Wrong {
        search: Search,
        finding: OutputFault,
        diagnosis: Diagnosis,
    },
}

/// What a pass leaves unchecked.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// There is a path, and the output does not show it.
    pub lacks_path: bool,
    /// The tries follow no search that is known step by step, but each is next to an earlier one.
    pub tries_only_join_up: bool,
}

/// The first thing that is wrong.
#[derive(Clone, Copy, Debug)]
pub struct OutputFault {
    pub fault: Fault,
    /// This is `None` if the transcript ends too soon.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The untouched maze differs at this cell.
    OtherMaze(Position),
    /// The right search is at `step`. `yours` is missing where the tries stop, and `right` where
    /// they should have.
    Try {
        yours: Option<Position>,
        right: Option<Position>,
        step: usize,
    },
    /// A try that no search could make.
    StrayTry(Position),
    /// From this try on, no cell is new.
    GoesRound(Position),
    /// The tries of a free search stop, with this cell still to be tried.
    LeavesOut(Position),
    ClaimsPath,
    DeniesPath {
        cells: usize,
    },
    /// The path differs from the only right one.
    PathCell {
        yours: Position,
        right: Option<Position>,
    },
    /// The path is no path at all.
    Misstep(Position, Misstep),
    NoDirection(Position),
    Direction {
        from: Position,
        yours: Direction,
        right: Option<Direction>,
    },
    PathStopsAt(Position),
    PathStopsBefore(Position),
    GridShape,
    /// `due` is the symbol that belongs there, if only one will do.
    Mark {
        cell: Position,
        found: char,
        due: Option<char>,
        role: CellRole,
    },
    Count {
        said: Option<usize>,
        cells: usize,
    },
    Crashed,
    NeverEnds,
    Lacks(Part),
}

impl Fault {
    pub fn at(self, line: usize) -> OutputFault {
        OutputFault { fault: self, line: Some(line) }
    }

    pub fn at_the_end(self) -> OutputFault {
        OutputFault { fault: self, line: None }
    }
}

/// Why a cell cannot come next in a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    NotTheStart,
    OffGrid,
    Wall,
    Again,
    PastGoal,
    NoMoveFrom(Position),
}

/// What a cell of the final grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellRole {
    Wall,
    End,
    DeadEnd,
    OnPath,
    NeverEntered,
    OffPath,
}

/// A cause, what in the transcript points to it, and what fits too but is less likely.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    pub clue: Option<Clue>,
    pub rival: Option<Clue>,
}

impl From<Cause> for Diagnosis {
    fn from(cause: Cause) -> Self {
        Self { cause, clue: None, rival: None }
    }
}

impl Cause {
    pub(super) fn because(self, clue: Clue) -> Diagnosis {
        Diagnosis { clue: Some(clue), ..self.into() }
    }
}

#[derive(Clone, Debug)]
pub enum Clue {
    TriesWritten(Notation),
    PathWritten(Notation),
    GridTransposed,
    BeginsElsewhere,
    FitsOrder(Order),
    NeverGoes(Vec<Direction>),
    /// The edges on these sides of the grid.
    NeverEnters(Vec<Direction>),
    NeverMoves,
    KeepsDeadEnds,
    NoTryOnWalls,
    TurnsBackAtExit,
    SearchesPastGoal,
    EntersAgain(Position),
    EntersWall(Position),
    GoesOnFrom(Position),
    TakesForOffGrid(Position),
    StepsOverEdge {
        from: Position,
        to: Position,
    },
    Jumps(Position),
    StaysAt(Position),
    StopsAtDeadEnd,
    IndexOutside,
    EndlessCalls,
    DepthLimit,
    VerdictAlone,
    MisnamedDirections,
    Backwards,
    HoldsDeadEnds,
}
