//! What a search sees as it looks around a cell.

use crate::engine::{Direction, EventKind, Mark, Mode, Obstacle, Position, Timeline};

/// What a search finds one move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbour {
    Open,
    Goal,
    /// It looks open, but this call has been there already and has forgotten what it found.
    Tried,
    /// The search has gone this way.
    Taken,
    /// It is in the frontier.
    Waiting,
    Blocked(Obstacle),
}

impl Neighbour {
    pub fn is_way_on(self) -> bool {
        matches!(self, Self::Open | Self::Goal)
    }

    /// What follows "the cell is".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Goal => "the goal",
            Self::Tried => "a dead end that this call has already tried",
            Self::Blocked(Obstacle::Wall) => "a wall",
            Self::Blocked(Obstacle::OffGrid) => "off the grid",
            Self::Blocked(Obstacle::Corner) => "round a wall's corner",
            Self::Taken | Self::Waiting | Self::Blocked(Obstacle::OnPath) => "already visited",
            Self::Blocked(Obstacle::Visited) => "a dead end",
        }
    }

    /// The same in a word that is short enough for 80 columns.
    pub fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Goal => "goal",
            Self::Tried => "tried",
            Self::Taken => "chosen",
            Self::Waiting => "waits",
            Self::Blocked(Obstacle::Wall) => "wall",
            Self::Blocked(Obstacle::OffGrid) => "edge",
            Self::Blocked(Obstacle::Corner) => "tight",
            Self::Blocked(Obstacle::OnPath | Obstacle::Visited) => "seen",
        }
    }
}

/// A cell's neighbours, in the search's order.
#[derive(Clone, Debug)]
pub struct Choices {
    pub from: Position,
    pub neighbours: Vec<(Direction, Neighbour)>,
    /// The direction that the step is about, or else the one that comes next.
    pub chosen: Option<Direction>,
}

impl Choices {
    /// The neighbours that explain the current step.
    pub fn at_current_step(timeline: &Timeline) -> Self {
        let Some(event) = timeline.event() else {
            return Self::new(timeline, timeline.maze().start(), 0);
        };
        match (event.kind, event.direction) {
            (EventKind::Pop, _) => Self::new(timeline, event.position, usize::MAX),
            (_, None) => Self::new(timeline, event.position, 0),
            // The step is at a neighbour of the cell that is choosing.
            (kind, Some(direction)) => {
                let tried = timeline.search().order.rank(direction).unwrap_or(0);
                let mut choices =
                    Self::new(timeline, event.position.step(direction.opposite()), tried);
                choices.chosen = Some(direction);
                if !matches!(kind, EventKind::Try | EventKind::Blocked(_)) {
                    choices.neighbours[tried].1 = Neighbour::Taken;
                }
                choices
            }
        }
    }

    /// The decision that a depth-first search is about to make, if it is about to make one. A call
    /// decides when it has marked its cell, and again each time that a neighbour proves a dead end.
    pub fn next_decision(timeline: &Timeline) -> Option<Self> {
        let (event, search) = (timeline.event()?, timeline.search());
        let is_due = match search.mode {
            Mode::Stack => event.kind == EventKind::Try,
            Mode::Recursive => {
                matches!(event.kind, EventKind::Push | EventKind::PushAgain | EventKind::Pop)
            }
            Mode::Bfs | Mode::AStar => false,
        };
        let top = is_due.then(|| timeline.entries(0).next())??;
        let failed = event.direction.filter(|_| event.kind == EventKind::Pop);
        let tried = failed.and_then(|way| search.order.rank(way)).map_or(0, |rank| rank + 1);
        Some(Self::new(timeline, top.position, tried))
    }

    /// The neighbours of `from`, which has finished with the first `tried` of them.
    pub fn new(timeline: &Timeline, from: Position, tried: usize) -> Self {
        let search = timeline.search();
        let judge = |(rank, &direction): (usize, &Direction)| {
            let cell = from.step(direction);
            let is_waiting = timeline.mark(cell) == Some(Mark::Frontier);
            let neighbour = match timeline.obstacle(from, direction) {
                Some(Obstacle::Visited) if is_waiting => Neighbour::Waiting,
                Some(obstacle) => Neighbour::Blocked(obstacle),
                None if cell == timeline.maze().goal() => Neighbour::Goal,
                None if rank < tried && search.forgets_dead_ends() => Neighbour::Tried,
                None => Neighbour::Open,
            };
            (direction, neighbour)
        };
        let neighbours: Vec<_> = search.order.directions().iter().enumerate().map(judge).collect();
        let chosen = neighbours.iter().find_map(|&(way, found)| found.is_way_on().then_some(way));
        Self { from, neighbours, chosen }
    }
}
