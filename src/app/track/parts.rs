//! The plain values that a track hands to whatever shows it.

use std::fmt;

use crate::engine::{Direction, Event, Mark, Order, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 1.
    pub number: usize,
    /// The size of the stack, or of the frontier, after it.
    pub depth: usize,
    /// What it does in the maze, if anything.
    pub event: Option<Event>,
}

impl Step {
    pub fn cell(self) -> Option<Position> {
        Some(self.event?.position)
    }
}

pub type Steps<'a> = Box<dyn Iterator<Item = Step> + 'a>;

/// How a run searches. It is the same at every step.
#[derive(Clone, Copy, Debug)]
pub struct Method<'a> {
    pub name: &'a str,
    pub holder: Holder,
    pub order: Order,
    pub avoids_corners: bool,
    /// Whether a dead end becomes floor again.
    pub forgets_dead_ends: bool,
    /// The letter on the path, and on a cell that it has finished with.
    pub path_mark: char,
    pub closed_mark: char,
    /// Whether the start and the goal keep their letters while on the path.
    pub ends_keep_marks: bool,
}

/// What holds the cells still in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Stack,
    CallStack,
    Queue,
    OpenSet,
}

impl Holder {
    pub fn is_stack(self) -> bool {
        matches!(self, Self::Stack | Self::CallStack)
    }

    /// Such as `Stack · depth 9`.
    pub fn title(self, depth: usize) -> String {
        let name = match self {
            Self::Stack => "Stack",
            Self::CallStack => "Call stack",
            Self::Queue => "Queue",
            Self::OpenSet => "Open set",
        };
        format!("{name} · depth {depth}")
    }

    /// What to call its size where there is room for one short word.
    pub fn short_title(self) -> &'static str {
        match self {
            Self::Stack | Self::CallStack => "depth",
            Self::Queue => "Queue",
            Self::OpenSet => "Open",
        }
    }
}

/// What a run has left on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub mark: Option<Mark>,
    pub times_entered: usize,
}

/// One entry of the stack, or of the frontier.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Its level in a stack, from 1 at the bottom, or its turn in a frontier.
    pub number: usize,
    pub cell: Option<Position>,
    /// The function's name, if it is a call.
    pub function: String,
    /// Such as `(4, 0)`.
    pub arguments: String,
    pub face: Option<Direction>,
    /// What it is doing.
    pub detail: String,
}

#[derive(Clone, Debug)]
pub struct Code<'a> {
    pub title: &'a str,
    pub lines: &'a [&'a str],
    /// The index of the line that the current step runs.
    pub running: Option<usize>,
}

/// A step in words. It reads `headline: detail`, or as the detail alone.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

/// What kind of news a sentence brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Progress,
    Setback,
    Repeat,
    Refusal,
    Success,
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
