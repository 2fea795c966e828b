//! The engine's own searches as tracks.

use super::{
    choices::Choices,
    interface::Track,
    modes::ModeText,
    parts::{Attempt, Attention, Frame, Glance, Method, Sentence, Step, Steps, Tone, Trace},
};
use crate::engine::{
    CellSet, Corners, Counters, Direction, Entry, Event, EventKind, MAX_STEPS, Mark, Maze, Outcome,
    Position, Search, Solver, Timeline,
    text::narration::{Naming, Narration},
};

fn step((number, event): (usize, Event)) -> Step {
    Step { number, depth: event.depth, event: Some(event), line: None }
}

impl Track for Timeline {
    fn maze(&self) -> &Maze {
        self.maze()
    }

    fn method(&self) -> Method<'_> {
        Method { ends: [self.maze().start(), self.maze().goal()].map(Some), ..self.search().into() }
    }

    fn search(&self) -> Option<Search> {
        Some(self.search())
    }

    fn step(&self) -> usize {
        self.step()
    }

    fn total(&self) -> Option<usize> {
        self.total()
    }

    fn seek(&mut self, step: usize) {
        self.seek(step);
    }

    fn current(&self) -> Option<Step> {
        self.event().map(|event| step((self.step(), event)))
    }

    fn past(&self) -> Steps<'_> {
        Box::new((1..=self.step()).rev().zip(self.past()).map(step))
    }

    fn replay(&self) -> Steps<'static> {
        Box::new((1..=MAX_STEPS).zip(Solver::new(self.maze(), self.search())).map(step))
    }

    fn depth(&self) -> usize {
        self.depth()
    }

    fn counters(&self) -> Counters {
        self.counters()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn trace(&self, cell: Position) -> Trace {
        Trace {
            given: None,
            mark: self.mark(cell),
            times_entered: self.times_entered(cell),
            arrival: self.arrival(cell),
            distance: self.distance(cell),
            glyph: None,
            square: None,
        }
    }

    fn attention(&self) -> Attention {
        let Some(Event { kind, position, direction, .. }) = self.event() else {
            return Attention::default();
        };
        let before = direction.map(|way| position.step(way.opposite()));
        let (walker, glance) = match kind {
            EventKind::Try if before.is_some() => (before, Some(Glance::Asked)),
            EventKind::Blocked(_) => (before, Some(Glance::Refused)),
            EventKind::Pop => (before, Some(Glance::Left)),
            EventKind::Enqueue | EventKind::EnqueueAgain => (before.or(Some(position)), None),
            _ => (Some(position), None),
        };
        Attention { walker, glance: glance.map(|glance| (position, glance)) }
    }

    fn new_moves(&self) -> usize {
        self.counters().visited + self.dead_ends()
    }

    fn path_cells(&self) -> &CellSet {
        self.path_cells()
    }

    fn path_len(&self) -> usize {
        self.path_len()
    }

    fn frames(&self, skip: usize) -> Box<dyn Iterator<Item = Frame> + '_> {
        let mode = ModeText::of(self.search());
        Box::new((skip..).zip(self.entries(skip)).map(|(rank, entry)| {
            let attempts = attempts(self, rank, entry);
            let face = attempts
                .iter()
                .find_map(|&(way, attempt)| (attempt == Attempt::InProgress).then_some(way));
            Frame {
                number: if mode.holder.is_stack() { self.depth() - rank } else { rank + 1 },
                cell: Some(entry.position),
                function: mode.entry_prefix.into(),
                arguments: entry.position.to_string(),
                attempts,
                detail: (mode.entry_detail)(Entry { face, ..entry }),
            }
        }))
    }

    fn tell(&self, step: Step, naming: Naming) -> Sentence {
        let mut sentence = Sentence::default();
        if let Some(event) = step.event {
            let narration = Narration::new(event, self.maze(), self.search(), naming);
            // Writing to a string cannot fail.
            narration.write_headline(&mut sentence.headline).ok();
            narration.write_detail(&mut sentence.detail).ok();
            sentence.tone = event.kind.into();
        }
        sentence
    }

    fn choices(&self) -> Option<Choices> {
        Some(Choices::at_current_step(self))
    }

    fn decision(&self) -> Option<Choices> {
        Choices::next_decision(self)
    }
}

/// What the entry with `rank` others above it has made of each direction.
fn attempts(timeline: &Timeline, rank: usize, entry: Entry) -> Vec<(Direction, Attempt)> {
    let Search { mode, order, .. } = timeline.search();
    let is_testing =
        timeline.event().is_some_and(|it| it.kind == EventKind::Try && it.direction.is_some());
    let is_in_loop = rank > 0 || timeline.mark(entry.position) == Some(Mark::Path) && !is_testing;
    if !mode.is_depth_first() || !is_in_loop {
        return Vec::new();
    }
    // The stack's top is announced between one direction's failure and the next one's push.
    let latest = timeline.past().take(2).find(|event| event.kind != EventKind::Try);
    let failure =
        latest.filter(|it| rank == 0 && matches!(it.kind, EventKind::Pop | EventKind::Blocked(_)));
    let reached = match failure {
        Some(event) => event.direction.map(|way| (way, Attempt::Failed)),
        None => entry.face.map(|way| (way, Attempt::InProgress)),
    };
    let attempt = |way: Direction| match reached {
        Some((latest, attempt)) if way == latest => attempt,
        Some((latest, _)) if order.rank(way) < order.rank(latest) => Attempt::Failed,
        _ => Attempt::ToCome,
    };
    order.directions().iter().map(|&way| (way, attempt(way))).collect()
}

impl From<Search> for Method<'static> {
    fn from(search: Search) -> Self {
        let mode = ModeText::of(search);
        Self {
            name: search.mode.name(),
            holder: mode.holder,
            order: search.order,
            ends: [None; 2],
            avoids_corners: search.corners == Corners::Avoid && search.order.has_diagonals(),
            forgets_dead_ends: search.forgets_dead_ends(),
            path_mark: mode.path_mark,
            closed_mark: mode.closed_mark,
        }
    }
}

impl From<EventKind> for Tone {
    fn from(kind: EventKind) -> Self {
        match kind {
            EventKind::Try | EventKind::Push | EventKind::Enqueue | EventKind::EnqueueAgain => {
                Self::Progress
            }
            EventKind::Pop | EventKind::Unsolvable => Self::Setback,
            EventKind::PushAgain => Self::Repeat,
            EventKind::Blocked(_) => Self::Alarm,
            EventKind::Return | EventKind::Solved => Self::Success,
        }
    }
}
