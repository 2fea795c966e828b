//! Seeks: moves through a track to some kind of step, made in slices so that keys stay alive.

use std::{collections::BTreeSet, fmt};

use super::action::Heading;
use crate::{
    app::{recording::SourceLine, view::track::Track},
    engine::{EventKind, Outcome, Position},
};

/// Where a seek ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seek {
    Step(usize),
    /// The step that discovers this many distinct cells, which is at least one.
    Discovery(usize),
    /// The next step that does this to this cell.
    Event(EventKind, Position),
    /// The step that makes this many new moves, which is at least one.
    NewMoves(usize),
    Move(Heading),
    Backtrack(Heading),
    /// The next push that follows a pop.
    Fork,
    /// The next step at which the stack is shallower than this.
    Below(usize),
    /// The nearest step at any of these.
    Breakpoint(Heading, BTreeSet<Breakpoint>),
    /// The nearest step at which any of these variables changes.
    Change(Heading, Vec<String>),
    /// The next step after which the search chooses a neighbour, or backtracks.
    Decision,
    /// The next cell to leave a frontier.
    NextTry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breakpoint {
    Cell(Position),
    Line(SourceLine),
}

impl fmt::Display for Breakpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Line(line) => write!(f, "line {}", line.number),
        }
    }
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

    /// From step 0 of another depth-first run, the place that matches this one's: where it first
    /// pushes the cell that was last pushed here, or first pops the one that was last popped.
    pub fn same_place(track: &dyn Track) -> Self {
        let at_goal = track.event().is_some_and(|event| match event.kind {
            EventKind::Try => event.position == track.maze().goal(),
            kind => kind == EventKind::Return,
        });
        let last_move = track.past().find(|step| step.is_move()).and_then(|step| step.event);
        match (track.outcome(), last_move) {
            (Some(Outcome::Solved | Outcome::Unsolvable), _) => Self::LAST,
            _ if at_goal => Self::LAST,
            (_, None) => Self::FIRST,
            (_, Some(pop)) if pop.kind == EventKind::Pop => Self::Event(pop.kind, pop.position),
            (_, Some(push)) => Self::Event(EventKind::Push, push.position),
        }
    }

    /// Takes up to `budget` steps towards the target.
    pub fn advance(&self, track: &mut dyn Track, budget: usize) -> Progress {
        if let Self::Step(target) = *self {
            return jump(track, target, budget);
        }
        for _ in 0..budget {
            // From beyond a count, go back past its step and then take that again.
            let is_beyond = self.count(track).is_some_and(|(done, target)| done >= target);
            let heading = match *self {
                Self::Move(heading)
                | Self::Backtrack(heading)
                | Self::Breakpoint(heading, _)
                | Self::Change(heading, _) => heading,
                _ if is_beyond => Heading::Backward,
                _ => Heading::Forward,
            };
            let from = track.step();
            track.seek(heading.next(from));
            if track.step() == from {
                return Progress::RanOut;
            }
            if !is_beyond && self.has_arrived(track) {
                return Progress::Arrived;
            }
        }
        Progress::UnderWay
    }

    /// For a seek to a count, which never falls: how far the track has got, and the target.
    fn count(&self, track: &dyn Track) -> Option<(usize, usize)> {
        match *self {
            Self::Discovery(cells) => Some((track.counters().visited, cells)),
            Self::NewMoves(moves) => Some((track.new_moves(), moves)),
            _ => None,
        }
    }

    fn has_arrived(&self, track: &dyn Track) -> bool {
        if let Some((done, target)) = self.count(track) {
            return done >= target;
        }
        track.current().is_some_and(|step| match self {
            Self::Step(_) | Self::Discovery(_) | Self::NewMoves(_) => false,
            &Self::Event(kind, cell) => step.is(kind) && step.cell() == Some(cell),
            Self::Move(_) => step.is_move(),
            Self::Backtrack(_) => step.is(EventKind::Pop),
            Self::Fork => {
                let last_move = || track.past().skip(1).find(|step| step.is_move());
                (step.is(EventKind::Push) || step.is(EventKind::PushAgain))
                    && last_move().is_some_and(|step| step.is(EventKind::Pop))
            }
            &Self::Below(depth) => step.depth < depth,
            Self::Breakpoint(_, breakpoints) => {
                let places = [step.cell().map(Breakpoint::Cell), step.line.map(Breakpoint::Line)];
                places.iter().flatten().any(|place| breakpoints.contains(place))
            }
            Self::Change(_, names) => names.iter().any(|name| track.changes(name)),
            Self::Decision => track.decision().is_some(),
            Self::NextTry => step.is(EventKind::Try),
        })
    }

    /// What to say if the run ends before the target is reached.
    pub fn ran_out_message(&self) -> Option<&'static str> {
        match self {
            Self::Backtrack(Heading::Forward) => Some("There is no backtrack after this step."),
            Self::Backtrack(Heading::Backward) => Some("There is no backtrack before this step."),
            Self::Fork => Some("After this step, the search never comes back to try another way."),
            Self::Below(_) => Some("The run ended with that frame still on the stack."),
            Self::Change(..) => Some("No watched variable changes any more that way."),
            Self::Breakpoint(..) => Some("The search meets no more breakpoints that way."),
            _ => None,
        }
    }

    /// How much of the way from step `from` is done, in percent, if that can be known.
    pub fn percent(&self, from: usize, total: Option<usize>, track: &dyn Track) -> Option<usize> {
        let (done, way) = match *self {
            Self::Step(target) => {
                let target = total.map_or(target, |total| target.min(total));
                (target != usize::MAX)
                    .then(|| (track.step().abs_diff(from), target.abs_diff(from)))?
            }
            _ => self.count(track).map(|(done, target)| (done.min(target), target))?,
        };
        Some((done as f64 * 100.0 / way.max(1) as f64) as usize)
    }
}

fn jump(track: &mut dyn Track, target: usize, budget: usize) -> Progress {
    let reach = target.clamp(track.step().saturating_sub(budget), track.step() + budget);
    track.seek(reach);
    match track.step() {
        step if step == target => Progress::Arrived,
        step if step == reach => Progress::UnderWay,
        _ => Progress::RanOut,
    }
}
