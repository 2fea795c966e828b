//! The plain values that a track hands to whatever shows it.

use std::fmt;

use crate::{
    app::recording::SourceLine,
    engine::{Direction, Event, EventKind, Mark, Order, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 1.
    pub number: usize,
    /// The size of the stack, or of the frontier, after it.
    pub depth: usize,
    /// What it does in the maze, if anything.
    pub event: Option<Event>,
    /// The line that it runs, if this is someone's own program.
    pub line: Option<SourceLine>,
}

impl Step {
    pub fn cell(self) -> Option<Position> {
        Some(self.event?.position)
    }

    pub fn is(self, kind: EventKind) -> bool {
        self.event.is_some_and(|event| event.kind == kind)
    }

    /// Whether a cell joins the path or the frontier, a dead end is left, or the search ends.
    pub fn is_move(self) -> bool {
        use EventKind::{Enqueue, EnqueueAgain, Pop, Push, PushAgain, Solved, Unsolvable};
        let kind = self.event.map(|event| event.kind);
        matches!(kind, Some(Push | PushAgain | Pop | Enqueue | EnqueueAgain | Solved | Unsolvable))
    }
}

pub type Steps<'a> = Box<dyn Iterator<Item = Step> + 'a>;

/// How a run searches. It is the same at every step.
#[derive(Clone, Copy, Debug)]
pub struct Method<'a> {
    pub name: &'a str,
    pub holder: Holder,
    pub order: Order,
    /// The start and the goal, as far as they are known.
    pub ends: [Option<Position>; 2],
    pub avoids_corners: bool,
    /// Whether a dead end becomes floor again.
    pub forgets_dead_ends: bool,
    /// The letter on the path, and on a cell that it has finished with.
    pub path_mark: char,
    pub closed_mark: char,
}

/// What holds the cells still in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Stack,
    CallStack,
    Queue,
    OpenSet,
    /// A queue class of the program's own. Its entries cannot be listed, so the calls are shown.
    HiddenQueue,
}

impl Holder {
    pub fn is_stack(self) -> bool {
        matches!(self, Self::Stack | Self::CallStack)
    }

    /// Such as `Stack · depth 9`.
    pub fn title(self, depth: usize) -> String {
        let name = match self {
            Self::Stack => "Stack",
            Self::CallStack | Self::HiddenQueue => "Call stack",
            Self::Queue => "Queue",
            Self::OpenSet => "Open set",
        };
        format!("{name} · depth {depth}")
    }

    /// What to call its size where there is room for one short word.
    pub fn short_title(self) -> &'static str {
        match self {
            Self::Stack | Self::CallStack | Self::HiddenQueue => "depth",
            Self::Queue => "Queue",
            Self::OpenSet => "Open",
        }
    }
}

/// What a run has left on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trace {
    pub mark: Option<Mark>,
    pub times_entered: usize,
    /// The move by which the run came here.
    pub arrival: Option<Direction>,
    /// The distance from the start, in a search with a frontier.
    pub distance: Option<f64>,
    /// What a program has written there itself.
    pub glyph: Option<char>,
    /// What the program's grid held there, if "floor" would not be the whole truth.
    pub given: Option<char>,
    /// On a board, this is all that there is.
    pub square: Option<Square>,
}

/// A cell of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    /// Its value, or the one that was just taken back. A number is shown whole where there is room.
    pub glyph: char,
    pub number: Option<i32>,
    pub state: SquareState,
    /// Whether the running test has read it.
    pub is_read: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    Blank,
    Given,
    OnBranch,
    Kept,
    JustTakenBack,
}

/// Where a run's attention is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    /// The cell that it stands on.
    pub walker: Option<Position>,
    /// Another cell that the step is about. It may be off the grid.
    pub glance: Option<(Position, Glance)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glance {
    /// It is being tested.
    Asked,
    Refused,
    /// It is a dead end that the walker has just left.
    Left,
}

/// How far a frame has got with one of its directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Failed,
    InProgress,
    ToCome,
}

/// One entry of the stack, or of the frontier.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Its level in a stack, from 1 at the bottom, or its turn in a frontier.
    pub number: usize,
    pub cell: Option<Position>,
    /// The function's name, if it is a call.
    pub function: String,
    /// Such as `(4, 0)`.
    pub arguments: String,
    /// Its directions, in their order.
    pub attempts: Vec<(Direction, Attempt)>,
    /// What it is doing.
    pub detail: String,
}

/// A step in words. It reads `headline: detail`, or as the detail alone.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

/// What kind of news a sentence or a mark brings. The palette gives each a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Tone {
    Quiet,
    #[default]
    Progress,
    Setback,
    Repeat,
    Success,
    Alarm,
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.headline.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{}", self.headline, self.detail)
    }
}

pub const fn arrow(direction: Direction) -> char {
    ['↓', '↙', '←', '↖', '↑', '↗', '→', '↘'][direction as usize]
}
