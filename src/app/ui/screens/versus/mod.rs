//! Two searches of one maze, stepping together.

mod draw;

use std::{mem, time::Duration};

use crate::{
    app::ui::{
        action::{Action, Heading},
        lane::{Lane, SLICE},
        notice::Notice,
        playback::Playback,
        seek::Seek,
        stage::Stage,
        viewport::View,
    },
    engine::{Mode, Timeline},
};

/// What the two sides have in common as they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    /// The number of cells discovered. Two depth-first searches then hold the same stack.
    Discovery,
    Step,
}

impl Pace {
    /// How far along a timeline is. By discovery, its end counts as one more.
    fn place(self, timeline: &Timeline) -> usize {
        match self {
            Self::Discovery => {
                timeline.counters().visited + usize::from(timeline.outcome().is_some())
            }
            Self::Step => timeline.step(),
        }
    }

    fn seek(self, place: usize) -> Seek {
        if self == Self::Discovery && place > 0 {
            Seek::Discovery(place)
        } else {
            Seek::Step(place)
        }
    }
}

#[derive(Debug)]
pub struct Versus {
    lanes: [Lane; 2],
    /// The side that the keys for settings change.
    active: usize,
    pace: Pace,
    /// Whether the other side is to catch up when the active one arrives.
    is_leading: bool,
    pub playback: Playback,
    view: View,
}

impl Versus {
    /// Stack against recursive, with the moves of `timeline` and, if it is depth first, at its place.
    pub fn new(timeline: &Timeline, playback: Playback) -> Self {
        let mut search = timeline.search();
        let place =
            if search.mode.is_depth_first() { Seek::same_place(timeline) } else { Seek::FIRST };
        let lanes = [Mode::Stack, Mode::Recursive].map(|mode| {
            search.mode = mode;
            let mut lane = Lane::new(timeline.maze(), search);
            lane.seek(place.clone());
            lane
        });
        Self {
            lanes,
            active: 0,
            pace: Pace::Discovery,
            is_leading: false,
            playback,
            view: View::default(),
        }
    }

    pub fn active_lane(&self) -> &Lane {
        &self.lanes[self.active]
    }

    pub fn notice(&self) -> Option<Notice> {
        self.lanes.iter().find_map(Lane::remark).map(Notice::note)
    }

    pub fn stop(&mut self) {
        self.is_leading = false;
        self.lanes.iter_mut().for_each(Lane::stop);
    }

    pub fn update(&mut self, action: Action, stage: Stage) {
        if self.playback.update(action) {
            return;
        }
        let has_ended = self.has_ended();
        let (place, geometry) = (self.place(), self.geometry(stage, self.active));
        let maze = self.lanes[0].timeline.maze();
        match action {
            Action::Step(Heading::Forward) => self.go(&self.pace.seek(place + 1)),
            Action::Step(Heading::Backward) => self.go(&self.pace.seek(place.saturating_sub(1))),
            Action::GoToEnd(Heading::Forward) => self.go(&Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(&Seek::FIRST),
            Action::GoToStep(step) => {
                self.playback.pause();
                self.lanes[self.active].seek(Seek::Step(step));
                self.is_leading = true;
            }
            Action::FlipPace => {
                self.pace = if self.pace == Pace::Step { Pace::Discovery } else { Pace::Step };
                self.is_leading = true;
            }
            Action::NextPane => self.active = 1 - self.active,
            Action::Set(setting) => {
                self.lanes[self.active].set(setting);
                // Whoever has seen both results wants the new one beside the old.
                self.go(&if has_ended { Seek::LAST } else { self.pace.seek(place) });
            }
            Action::ShowShortest => self.lanes.iter_mut().for_each(Lane::toggle_overlay),
            Action::ZoomIn => self.view.zoom_in(maze, &geometry),
            Action::ZoomOut => self.view.zoom_out(maze, &geometry),
            Action::WholeMaze => self.view.toggle_whole(),
            _ => {}
        }
    }

    pub fn has_work(&self) -> bool {
        self.is_leading || self.lanes.iter().any(Lane::has_work)
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let has_changed = self.lanes.each_mut().map(Lane::work).contains(&true);
        let due = self.playback.take_due(now, SLICE);
        if self.lanes.iter().any(Lane::is_seeking) {
            return has_changed;
        }
        if mem::take(&mut self.is_leading) {
            let leader = &self.lanes[self.active].timeline;
            let seek = if leader.outcome().is_some() && self.pace == Pace::Discovery {
                Seek::LAST
            } else {
                self.pace.seek(self.pace.place(leader))
            };
            self.lanes[1 - self.active].seek(seek);
            return true;
        }
        let Some((_, places)) = due else { return has_changed };
        let seek = self.pace.seek(self.place() + places);
        self.lanes.iter_mut().for_each(|lane| lane.seek(seek.clone()));
        if self.has_ended() {
            self.playback.pause();
        }
        true
    }

    fn has_ended(&self) -> bool {
        self.lanes.iter().all(|lane| lane.timeline.outcome().is_some())
    }

    /// That of the side which has further to go.
    fn place(&self) -> usize {
        self.lanes.iter().map(|lane| self.pace.place(&lane.timeline)).max().unwrap_or(0)
    }

    fn go(&mut self, seek: &Seek) {
        self.playback.pause();
        self.lanes.iter_mut().for_each(|lane| lane.seek(seek.clone()));
    }
}
