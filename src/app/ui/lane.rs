//! One search on the screen, and the journey it is on.

use super::{
    action::Setting,
    seek::{Progress, Seek},
    yardstick::Yardstick,
};
use crate::{
    app::{
        numbers::{counted, grouped},
        scene::Scene,
    },
    engine::{Corners, MAX_STEPS, Maze, Mode, Order, Search, Solver, Timeline},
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
    pub yardstick: Yardstick,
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
        Self {
            timeline,
            counted: 0,
            counter,
            journey: None,
            yardstick: Yardstick::default(),
            remark: None,
        }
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
        let has_none = self.yardstick.shows_overlay
            && self.yardstick.shortest().is_some_and(|found| !found.is_solved());
        self.remark.as_deref().or(has_none.then_some("There is no path to show; s clears this."))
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
        self.is_seeking() || self.counter.is_some() || self.yardstick.has_work(&self.timeline)
    }

    /// Does one slice of whatever is unfinished, and tells whether there is anything new to see.
    pub fn work(&mut self) -> bool {
        let (was_seeking, total) = (self.is_seeking(), self.total());
        self.travel();
        self.count();
        self.yardstick.work(&self.timeline) || was_seeking || total != self.total()
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::of_timeline(&self.timeline);
        scene.overlay = self.yardstick.overlay();
        scene
    }

    pub fn toggle_overlay(&mut self) {
        self.yardstick.shows_overlay ^= true;
    }

    /// The number of the last step, once it is known.
    pub fn total(&self) -> Option<usize> {
        self.timeline.total().or(self.counter.is_none().then_some(self.counted))
    }

    pub fn known_steps(&self) -> usize {
        self.total().unwrap_or(self.counted.max(self.timeline.step()))
    }

    /// Makes another search of the same maze. Where it discovers the same cells it keeps the
    /// place; otherwise it starts at step 0.
    pub fn set(&mut self, setting: Setting) {
        let mut search = self.timeline.search();
        match setting {
            Setting::FlipMode if search.mode == Mode::Stack => search.mode = Mode::Recursive,
            Setting::FlipMode => search.mode = Mode::Stack,
            Setting::NextMode => {
                let later = Mode::ALL.iter().skip_while(|&&mode| mode != search.mode).nth(1);
                search.mode = later.copied().unwrap_or(Mode::Stack);
            }
            Setting::FlipCorners if !search.order.has_diagonals() => {
                return self.say("Corners matter only to diagonal moves: d turns them on.");
            }
            Setting::FlipCorners if search.corners == Corners::Cut => {
                search.corners = Corners::Avoid;
            }
            Setting::FlipCorners => search.corners = Corners::Cut,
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
        if setting == Setting::FlipCorners {
            let avoids = search.corners == Corners::Avoid;
            self.say(if avoids {
                "A diagonal now needs both cells beside it open."
            } else {
                "A diagonal may now pass a wall."
            });
        }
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
    one.mode.is_depth_first()
        && other.mode.is_depth_first()
        && one.order == other.order
        && one.corners == other.corners
}
