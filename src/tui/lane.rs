//! One search on the screen, and the journey it is on.

use mazestep::{MAX_STEPS, Maze, Mode, Order, Outcome, Search, Solution, Solver, Timeline};

use super::{
    action::Setting,
    seek::{Progress, Seek},
};
use crate::{
    numbers::{counted, grouped},
    overrides::with_diagonals,
    probe::Probe,
};

/// How many steps one turn of work takes: a few milliseconds' worth at most.
pub const SLICE: usize = 20_000;

/// Counting keeps no history, so it can take more steps at a time.
const COUNTING_SLICE: usize = 100_000;

#[derive(Debug)]
pub struct Lane {
    pub timeline: Timeline,
    /// The journey under way, and the step where it began.
    journey: Option<(Seek, usize)>,
    /// Another search, to judge this one by once it has ended.
    yardstick: Option<Probe>,
    /// The steps counted so far, and the search that is counting them until it has done.
    counted: usize,
    counter: Option<Solver>,
    /// What to tell the user until the next key.
    remark: Option<String>,
}

impl Lane {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let mut timeline = Timeline::new(maze, search);
        timeline.record(SLICE);
        let counter = timeline.total().is_none().then(|| Solver::new(maze, search));
        Self { timeline, counted: 0, counter, journey: None, yardstick: None, remark: None }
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
        Some(match seek.percent(*from, self.total(), &self.timeline) {
            Some(percent) => format!("seeking {percent}%"),
            None => "seeking".into(),
        })
    }

    pub fn has_work(&self) -> bool {
        self.is_seeking() || self.counter.is_some() || self.is_measuring()
    }

    /// Does one slice of whatever is unfinished, and tells whether there is anything new to see.
    pub fn work(&mut self) -> bool {
        let before = (self.total(), self.yardstick().is_some());
        let was_seeking = self.is_seeking();
        self.travel();
        self.count();
        if let Some(search) = self.yardstick_search().filter(|_| self.is_measuring()) {
            self.yardstick.get_or_insert_with(|| Probe::new(self.timeline.maze(), search)).work();
        }
        was_seeking || before != (self.total(), self.yardstick().is_some())
    }

    /// The number of the last step, once it is known.
    pub fn total(&self) -> Option<usize> {
        self.timeline.total().or(self.counter.is_none().then_some(self.counted))
    }

    pub fn known_steps(&self) -> usize {
        self.counted.max(self.timeline.recorded())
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
        let before = self.total();
        *self = Self::new(self.timeline.maze(), search);
        self.seek(place.unwrap_or(Seek::FIRST));
        if let (Setting::FlipDeadEnds, true, Some(total)) =
            (setting, search.keep_dead_ends, self.total())
        {
            let before =
                before.map_or(String::new(), |steps| format!(", against {}", grouped(steps)));
            self.say(format!(
                "With dead ends kept, the whole run takes {}{before}.",
                counted(total, "step")
            ));
        }
    }

    /// The timeline bar needs the total long before the history gets there.
    fn count(&mut self) {
        if let Some(counter) = &mut self.counter {
            let steps = counter.take(COUNTING_SLICE).count();
            self.counted = MAX_STEPS.min(self.counted + steps);
            self.counter.take_if(|_| steps < COUNTING_SLICE || self.counted == MAX_STEPS);
        }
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
