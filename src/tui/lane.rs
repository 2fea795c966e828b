//! One search on the screen, and the journey it is on.

use mazestep::{Maze, Mode, Order, Outcome, Search, Solution, Timeline};

use super::{
    action::Setting,
    seek::{Progress, Seek},
};
use crate::{overrides::with_diagonals, probe::Probe};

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
    /// What to tell the user until the next key.
    remark: Option<String>,
}

impl Lane {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let mut timeline = Timeline::new(maze, search);
        timeline.record(SLICE);
        Self { timeline, journey: None, yardstick: None, remark: None }
    }

    /// Sets out. A short journey is over when this returns.
    pub fn seek(&mut self, seek: Seek) {
        self.journey = Some((seek, self.timeline.step()));
        self.travel();
    }

    pub fn stop(&mut self) {
        (self.journey, self.remark) = (None, None);
    }

    pub fn say(&mut self, remark: impl Into<String>) {
        self.remark = Some(remark.into());
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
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
    pub fn set(&mut self, setting: Setting) {
        let mut search = self.timeline.search();
        match setting {
            Setting::FlipMode if search.mode == Mode::Stack => search.mode = Mode::Recursive,
            Setting::FlipMode => search.mode = Mode::Stack,
            Setting::FlipMoves if search.order.has_diagonals() => search.order = Order::FOUR,
            Setting::FlipMoves => search.order = Order::EIGHT,
            Setting::Order(order) => search.order = order,
            Setting::FlipDeadEnds if search.mode == Mode::Recursive => {
                search.keep_dead_ends ^= true;
            }
            Setting::FlipDeadEnds => {
                return self.say("Only the recursive mode can forget dead ends.");
            }
        }
        let place = same_discoveries(self.timeline.search(), search)
            .then(|| Seek::same_place(&self.timeline));
        *self = Self::new(self.timeline.maze(), search);
        self.seek(place.unwrap_or(Seek::FIRST));
    }

    fn is_counting(&self) -> bool {
        self.timeline.total().is_none() && self.timeline.recorded() < COUNTED_AHEAD
    }

    fn travel(&mut self) {
        let Some((seek, _)) = &self.journey else { return };
        match seek.advance(&mut self.timeline, SLICE) {
            Progress::UnderWay => {}
            Progress::Arrived => self.journey = None,
            Progress::RanOut => {
                (self.remark, self.journey) = (seek.excuse().map(String::from), None);
            }
        }
    }
}

fn same_discoveries(one: Search, other: Search) -> bool {
    one.order == other.order && one.corners == other.corners
}
