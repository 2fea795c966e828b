//! One search on the screen, and the journey it is on.

use mazestep::{Maze, Mode, Outcome, Search, Solution, Timeline};

use super::{
    action::Action,
    probe::Probe,
    seek::{Progress, Seek},
};
use crate::overrides::with_diagonals;

/// How many steps one turn of work takes: a few milliseconds' worth at most.
pub const SLICE: usize = 20_000;

/// A run up to this long is counted when it opens, so that the timeline bar has a total.
const COUNTED_AHEAD: usize = 1_000_000;

#[derive(Debug)]
pub struct Lane {
    pub timeline: Timeline,
    /// The journey under way, and the step where it began.
    journey: Option<(Seek, usize)>,
    /// Another search, to judge this one by once it has ended.
    yardstick: Option<Probe>,
}

impl Lane {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let mut timeline = Timeline::new(maze, search);
        timeline.record(SLICE);
        Self { timeline, journey: None, yardstick: None }
    }

    /// Sets out. A short journey is over when this returns.
    pub fn seek(&mut self, seek: Seek) {
        self.journey = Some((seek, self.timeline.step()));
        self.travel();
    }

    pub fn stop(&mut self) {
        self.journey = None;
    }

    pub fn is_seeking(&self) -> bool {
        self.journey.is_some()
    }

    /// What the status line says of the journey under way.
    pub fn progress(&self) -> Option<String> {
        let (seek, from) = self.journey.as_ref()?;
        Some(match seek.percent(*from, &self.timeline) {
            Some(percent) => format!("seeking {percent}%"),
            None => "seeking".into(),
        })
    }

    pub fn has_work(&self) -> bool {
        self.is_seeking() || self.is_counting() || self.is_measuring()
    }

    /// Does one slice of whatever is unfinished.
    pub fn work(&mut self) {
        if self.is_seeking() {
            self.travel();
        } else if self.is_counting() {
            self.timeline.record(SLICE);
        } else if let Some(search) = self.yardstick_search() {
            self.yardstick.get_or_insert_with(|| Probe::new(self.timeline.maze(), search)).work();
        }
    }

    /// At the last step: what 8 moves find, if this search found nothing with fewer.
    pub fn yardstick(&self) -> Option<&Solution> {
        self.timeline.outcome().and(self.yardstick.as_ref()?.solution())
    }

    fn yardstick_search(&self) -> Option<Search> {
        match self.timeline.outcome()? {
            Outcome::Unsolvable => with_diagonals(self.timeline.search()),
            _ => None,
        }
    }

    fn is_measuring(&self) -> bool {
        self.yardstick_search().is_some() && self.yardstick().is_none()
    }

    /// Makes another search of the same maze. Where it discovers the same cells it keeps the
    /// place; otherwise it starts at step 0.
    pub fn change(&mut self, search: Search) {
        let place = same_discoveries(self.timeline.search(), search)
            .then(|| Seek::same_place(&self.timeline));
        *self = Self::new(self.timeline.maze(), search);
        self.seek(place.unwrap_or(Seek::FIRST));
    }

    /// The search that `action` asks for, if it is a setting.
    pub fn search_after(&self, action: Action) -> Option<Search> {
        let mut search = self.timeline.search();
        match action {
            Action::FlipMode if search.mode == Mode::Stack => search.mode = Mode::Recursive,
            Action::FlipMode => search.mode = Mode::Stack,
            _ => return None,
        }
        Some(search)
    }

    fn is_counting(&self) -> bool {
        self.timeline.total().is_none() && self.timeline.recorded() < COUNTED_AHEAD
    }

    fn travel(&mut self) {
        if let Some((seek, _)) = &self.journey
            && seek.advance(&mut self.timeline, SLICE) != Progress::UnderWay
        {
            self.journey = None;
        }
    }
}

fn same_discoveries(one: Search, other: Search) -> bool {
    one.order == other.order && one.corners == other.corners
}
