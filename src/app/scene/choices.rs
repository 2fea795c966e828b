//! What a search sees as it looks around a cell.

use crate::engine::{Direction, EventKind, Mark, Obstacle, Position, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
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

impl Verdict {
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
            Self::Blocked(_) => "a dead end",
        }
    }

    /// For where room is short. A search that `forgets` dead ends knows no visited cell but its path.
    pub fn word(self, forgets: bool) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Goal => "goal",
            Self::Tried => "tried",
            Self::Taken => "taken",
            Self::Waiting => "frontier",
            Self::Blocked(Obstacle::Wall) => "wall",
            Self::Blocked(Obstacle::OffGrid) => "off grid",
            Self::Blocked(Obstacle::Corner) => "corner",
            Self::Blocked(_) if forgets => "on path",
            Self::Blocked(_) => "visited",
        }
    }
}

/// A cell's neighbours, in the search's order.
#[derive(Clone, Debug)]
pub struct Choices {
    pub from: Position,
    pub verdicts: Vec<(Direction, Verdict)>,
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
                    choices.verdicts[tried].1 = Verdict::Taken;
                }
                choices
            }
        }
    }

    /// The neighbours of `from`, which has finished with the first `tried` of them.
    pub fn new(timeline: &Timeline, from: Position, tried: usize) -> Self {
        let search = timeline.search();
        let judge = |(rank, &direction): (usize, &Direction)| {
            let verdict = match timeline.obstacle(from, direction) {
                Some(Obstacle::Visited)
                    if timeline.mark(from.step(direction)) == Some(Mark::Frontier) =>
                {
                    Verdict::Waiting
                }
                Some(obstacle) => Verdict::Blocked(obstacle),
                None if from.step(direction) == timeline.maze().goal() => Verdict::Goal,
                None if rank < tried && search.forgets_dead_ends() => Verdict::Tried,
                None => Verdict::Open,
            };
            (direction, verdict)
        };
        let verdicts: Vec<(Direction, Verdict)> =
            search.order.directions().iter().enumerate().map(judge).collect();
        let chosen = verdicts
            .iter()
            .find(|(_, verdict)| verdict.is_way_on())
            .map(|&(direction, _)| direction);
        Self { from, verdicts, chosen }
    }
}
