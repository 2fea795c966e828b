//! Seeks: moves through a track to some kind of step, made in slices so that keys stay alive.

use std::{collections::BTreeSet, fmt};

use super::action::Heading;
use crate::{
    app::{
        recording::SourceLine,
        view::track::{Step, Track},
    },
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
        match *self {
            Self::Step(target) => {
                let from = track.step();
                let reach = target.clamp(from.saturating_sub(budget), from + budget);
                track.seek(reach);
                match track.step() {
                    step if step == target => Progress::Arrived,
                    step if step == reach => Progress::UnderWay,
                    _ => Progress::RanOut,
                }
            }
            Self::Discovery(cells) => {
                until_count(track, budget, cells, |track| track.counters().visited)
            }
            Self::Event(kind, cell) => until(track, Heading::Forward, budget, |step| {
                step.is(kind) && step.cell() == Some(cell)
            }),
            Self::Fork => repeat(budget, || {
                take_step(track, Heading::Forward)?;
                let step = track.current()?;
                let follows_a_pop = || {
                    let last_move = track.past().skip(1).find(|step| step.is_move());
                    last_move.is_some_and(|step| step.is(EventKind::Pop))
                };
                Some((step.is(EventKind::Push) || step.is(EventKind::PushAgain)) && follows_a_pop())
            }),
            Self::NewMoves(moves) => until_count(track, budget, moves, |track| track.new_moves()),
            Self::Move(heading) => until(track, heading, budget, Step::is_move),
            Self::Backtrack(heading) => {
                until(track, heading, budget, |step| step.is(EventKind::Pop))
            }
            Self::Decision => repeat(budget, || {
                take_step(track, Heading::Forward).map(|()| track.decision().is_some())
            }),
            Self::NextTry => until(track, Heading::Forward, budget, |step| step.is(EventKind::Try)),
            Self::Below(depth) => until(track, Heading::Forward, budget, |step| step.depth < depth),
            Self::Breakpoint(heading, ref breakpoints) => until(track, heading, budget, |step| {
                [step.cell().map(Breakpoint::Cell), step.line.map(Breakpoint::Line)]
                    .iter()
                    .flatten()
                    .any(|place| breakpoints.contains(place))
            }),
        }
    }

    /// What to say if the run ends before the target is reached.
    pub fn ran_out_message(&self) -> Option<&'static str> {
        match self {
            Self::Backtrack(Heading::Forward) => Some("There is no backtrack after this step."),
            Self::Backtrack(Heading::Backward) => Some("There is no backtrack before this step."),
            Self::Fork => Some("After this step, the search never comes back to try another way."),
            Self::Below(_) => Some("The run ended with that frame still on the stack."),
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
            Self::NewMoves(moves) => (track.new_moves().min(moves), moves),
            Self::Discovery(cells) => (track.counters().visited.min(cells), cells),
            _ => return None,
        };
        Some((done as f64 * 100.0 / way.max(1) as f64) as usize)
    }
}

/// Moves to the step at which `count`, which never falls, reaches `target`.
fn until_count(
    track: &mut dyn Track,
    budget: usize,
    target: usize,
    count: impl Fn(&dyn Track) -> usize,
) -> Progress {
    repeat(budget, || {
        // From beyond it, go back past that step and then take it again.
        if count(track) >= target {
            return take_step(track, Heading::Backward).map(|()| false);
        }
        take_step(track, Heading::Forward).map(|()| count(track) >= target)
    })
}

/// Takes one step. It is `None` if the run has no more steps that way.
fn take_step(track: &mut dyn Track, heading: Heading) -> Option<()> {
    let next = match heading {
        Heading::Forward => track.step() + 1,
        Heading::Backward => track.step().checked_sub(1)?,
    };
    track.seek(next);
    (track.step() == next).then_some(())
}

/// Moves until the current step is one to stop at.
fn until(
    track: &mut dyn Track,
    heading: Heading,
    budget: usize,
    stops: impl Fn(Step) -> bool,
) -> Progress {
    repeat(budget, || take_step(track, heading).and_then(|()| track.current()).map(&stops))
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
