//! Journeys through a timeline, made in slices so that keys stay alive.

use std::collections::BTreeSet;

use super::action::Heading;
use crate::engine::{Event, EventKind, Mode, Outcome, Position, Timeline};

/// Where a journey ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seek {
    Step(usize),
    /// The step that discovers this many distinct cells, which is at least one.
    Discovery(usize),
    Backtrack(Heading),
    /// The next step at which the stack is shallower than this.
    Below(usize),
    /// The nearest step at any of these cells.
    Breakpoint(Heading, BTreeSet<Position>),
    /// The next step after which the search chooses a neighbour, or backtracks.
    Decision,
    /// The next cell to leave a frontier.
    NextTry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    UnderWay,
    Arrived,
    /// The first or the last step came first.
    RanOut,
}

impl Seek {
    pub const FIRST: Self = Self::Step(0);
    pub const LAST: Self = Self::Step(usize::MAX);

    /// The place in another depth-first run that matches this one's. They discover the same cells
    /// in the same order, so counting discoveries finds the same cell.
    pub fn same_place(timeline: &Timeline) -> Self {
        let at_goal = timeline.event().is_some_and(|event| match event.kind {
            EventKind::Try => event.position == timeline.maze().goal(),
            kind => kind == EventKind::Return,
        });
        match (timeline.outcome(), timeline.counters().visited) {
            (Some(Outcome::Solved | Outcome::Unsolvable), _) => Self::LAST,
            _ if at_goal => Self::LAST,
            (_, 0) => Self::FIRST,
            (_, visited) => Self::Discovery(visited),
        }
    }

    /// A call chooses when it has marked its cell, and again each time that a neighbour proves a dead end.
    pub fn precedes_decision(event: Event, mode: Mode) -> bool {
        match event.kind {
            EventKind::Try => mode == Mode::Stack,
            EventKind::Push | EventKind::PushAgain | EventKind::Pop => {
                mode == Mode::Recursive && event.depth > 0
            }
            _ => false,
        }
    }

    /// Takes up to `budget` steps of the journey.
    pub fn advance(&self, timeline: &mut Timeline, budget: usize) -> Progress {
        match *self {
            Self::Step(target) => {
                let from = timeline.step();
                let reach = target.clamp(from.saturating_sub(budget), from + budget);
                timeline.seek(reach);
                match timeline.step() {
                    step if step == target => Progress::Arrived,
                    step if step == reach => Progress::UnderWay,
                    _ => Progress::RanOut,
                }
            }
            Self::Discovery(cells) => repeat(budget, || {
                // From beyond it, go back past the discovery and then take it again.
                if timeline.counters().visited >= cells {
                    return timeline.backward().map(|_| false);
                }
                timeline.forward().map(|_| timeline.counters().visited == cells)
            }),
            Self::Backtrack(heading) => {
                until(timeline, heading, budget, |event| event.kind == EventKind::Pop)
            }
            Self::Decision => {
                let mode = timeline.search().mode;
                until(timeline, Heading::Forward, budget, |event| {
                    Self::precedes_decision(event, mode)
                })
            }
            Self::NextTry => {
                until(timeline, Heading::Forward, budget, |event| event.kind == EventKind::Try)
            }
            Self::Below(depth) => {
                until(timeline, Heading::Forward, budget, |event| event.depth < depth)
            }
            Self::Breakpoint(heading, ref cells) => {
                until(timeline, heading, budget, |event| cells.contains(&event.position))
            }
        }
    }

    /// What to say if the run ends before the journey does.
    pub fn excuse(&self) -> Option<&'static str> {
        match self {
            Self::Step(_) | Self::Discovery(_) | Self::Decision | Self::NextTry => None,
            Self::Backtrack(_) => Some("There are no more backtracks that way."),
            Self::Below(_) => Some("The run ended with that frame still on the stack."),
            Self::Breakpoint(..) => Some("The search meets no more breakpoints that way."),
        }
    }

    /// How much of the way from step `from` is done, in percent, if that can be known.
    pub fn percent(&self, from: usize, total: Option<usize>, timeline: &Timeline) -> Option<usize> {
        let (done, way) = match *self {
            Self::Step(target) => {
                let target = total.map_or(target, |total| target.min(total));
                (target != usize::MAX)
                    .then(|| (timeline.step().abs_diff(from), target.abs_diff(from)))?
            }
            Self::Discovery(cells) => (timeline.counters().visited.min(cells), cells),
            _ => return None,
        };
        Some((done as f64 * 100.0 / way.max(1) as f64) as usize)
    }
}

/// Moves until the current step's event is one to stop at.
fn until(
    timeline: &mut Timeline,
    heading: Heading,
    budget: usize,
    stops: impl Fn(Event) -> bool,
) -> Progress {
    match heading {
        Heading::Forward => repeat(budget, || timeline.forward().map(&stops)),
        Heading::Backward => {
            repeat(budget, || timeline.backward().and_then(|_| timeline.event()).map(&stops))
        }
    }
}

/// Calls `step` until it says that it has arrived (`Some(true)`) or run out (`None`).
fn repeat(budget: usize, mut step: impl FnMut() -> Option<bool>) -> Progress {
    for _ in 0..budget {
        match step() {
            Some(false) => {}
            Some(true) => return Progress::Arrived,
            None => return Progress::RanOut,
        }
    }
    Progress::UnderWay
}
