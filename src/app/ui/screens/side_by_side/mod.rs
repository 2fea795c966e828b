//! Two searches of one maze, stepping together.

mod draw;

use std::{mem, time::Duration};

use super::run::Run;
use crate::{
    app::{
        ui::{
            action::{Action, Heading},
            notice::Notice,
            playback::Playback,
            player::{Player, SLICE},
            regions::Regions,
            seek::Seek,
            viewport::View,
        },
        view::{
            replay::{Difference, Replay},
            track::Track,
        },
    },
    engine::{EventKind, Mode, Search},
};

/// What the two sides have in common as they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Alignment {
    /// The number of new moves. Two depth-first searches then hold the same stack.
    Move,
    Step,
}

impl Alignment {
    /// How far along a track is. When aligned by move, its end counts as one more move.
    fn place(self, track: &dyn Track) -> usize {
        match self {
            Self::Move => track.new_moves() + usize::from(track.outcome().is_some()),
            Self::Step => track.step(),
        }
    }

    fn seek(self, place: usize) -> Seek {
        if self == Self::Move && place > 0 { Seek::NewMoves(place) } else { Seek::Step(place) }
    }
}

#[derive(Debug)]
pub struct SideBySide {
    players: [Player; 2],
    /// The side that the keys for settings change.
    active: usize,
    alignment: Alignment,
    /// Whether the other side is to catch up when the active one arrives.
    is_leading: bool,
    pub playback: Playback,
    view: View,
    /// Each side's backtracks before the latest step, and whether it was at one.
    backtracks_before: Option<[(usize, bool); 2]>,
    /// Where someone's own run first parts from the reference, if it does.
    difference: Option<Difference>,
}

impl SideBySide {
    /// With the moves of `run` and, if it is depth first, at its place.
    pub fn stack_against_recursion(run: &Run) -> Option<Self> {
        let (track, search) = (run.track(), run.track().search()?);
        let players = [Mode::Stack, Mode::Recursive]
            .map(|mode| Player::of_search(track.maze(), Search { mode, ..search }));
        let mut sides = Self::new(players, run.playback);
        for player in sides.players.iter_mut().filter(|_| search.mode.is_depth_first()) {
            let is_own = player.track().search() == Some(search);
            player.seek(if is_own { Seek::Step(track.step()) } else { Seek::same_place(track) });
        }
        Some(sides)
    }

    /// Someone's own run, at the step of `run`, beside the textbook's search in their order.
    pub fn against_reference(replay: &Replay, run: &Run) -> Option<Self> {
        let (maze, search) = replay.analysis().reference()?;
        let players = [Player::of_replay(replay), Player::of_search(&maze, search)];
        let mut sides = Self::new(players, run.playback);
        sides.difference = replay.first_difference(&maze, search);
        sides.lead(Seek::Step(run.track().step()));
        Some(sides)
    }

    fn new(players: [Player; 2], playback: Playback) -> Self {
        Self {
            players,
            active: 0,
            alignment: Alignment::Move,
            is_leading: false,
            playback,
            view: View::default(),
            backtracks_before: None,
            difference: None,
        }
    }

    pub fn active_track(&self) -> &dyn Track {
        self.players[self.active].track()
    }

    /// The step of the side that makes this `search`, or with `None` of someone's own run.
    pub fn step_of(&self, search: Option<Search>) -> Option<usize> {
        let mut tracks = self.players.iter().map(Player::track);
        tracks.find(|track| track.search() == search).map(Track::step)
    }

    /// A remark, or else the finding that `run` has at the left side's step.
    pub fn notice(&self, run: &Run) -> Option<Notice> {
        let step = self.players[0].track().step();
        let finding = run.pins.iter().find(|pin| pin.step == step && pin.line.is_some());
        let remark = self.players.iter().find_map(Player::remark).map(Notice::note);
        remark.or(finding.map(|pin| pin.notice.clone()))
    }

    pub fn stop(&mut self) {
        self.is_leading = false;
        self.players.iter_mut().for_each(Player::stop);
    }

    pub fn update(&mut self, action: Action, regions: Regions) {
        if self.playback.update(action, &mut self.players[0]) {
            return;
        }
        let has_ended = self.has_ended();
        let (place, geometry) = (self.place(), self.geometry(regions, self.active));
        let maze = self.players[0].track().maze();
        match action {
            Action::Step(heading) => self.step(heading),
            Action::NextMove(heading) => {
                self.alignment = Alignment::Move;
                self.step(heading);
            }
            Action::GoToEnd(Heading::Forward) => self.go(&Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(&Seek::FIRST),
            Action::GoToStep(step) => self.lead(Seek::Step(step)),
            Action::Backtrack(heading) => self.lead(Seek::Backtrack(heading)),
            Action::NextFork => self.lead(Seek::Fork),
            Action::GoToFinding => self.go_to_difference(),
            Action::FlipAlignment => {
                self.alignment = match self.alignment {
                    Alignment::Move => Alignment::Step,
                    Alignment::Step => Alignment::Move,
                };
                self.is_leading = true;
            }
            Action::NextPane => self.active = 1 - self.active,
            Action::Set(setting) => {
                self.players[self.active].set(setting);
                // If both sides had ended, go to the end again, so that the results can be
                // compared.
                self.go(&if has_ended { Seek::LAST } else { self.alignment.seek(place) });
            }
            Action::ShowShortest => self.players.iter_mut().for_each(Player::toggle_shortest),
            _ => self.view.update(action, maze, &geometry),
        }
    }

    pub fn has_work(&self) -> bool {
        self.is_leading || self.players.iter().any(Player::has_work)
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let has_changed = self.players.each_mut().map(Player::tick).contains(&true);
        let due = self.playback.take_due(now, SLICE);
        if self.players.iter().any(Player::is_seeking) {
            return has_changed;
        }
        if mem::take(&mut self.is_leading) {
            let leader = self.active_track();
            let seek = if leader.outcome().is_some() && self.alignment == Alignment::Move {
                Seek::LAST
            } else {
                self.alignment.seek(self.alignment.place(leader))
            };
            self.players[1 - self.active].seek(seek);
            return true;
        }
        let Some((_, places)) = due else { return has_changed };
        let seek = self.alignment.seek(self.place() + places);
        self.backtracks_before = Some(self.backtracks()).filter(|_| places == 1);
        self.players.iter_mut().for_each(|player| player.seek(seek.clone()));
        if self.has_ended() {
            self.playback.pause();
        }
        true
    }

    fn has_ended(&self) -> bool {
        self.players.iter().all(|player| player.track().outcome().is_some())
    }

    /// The place of whichever side is further along.
    fn place(&self) -> usize {
        self.players.iter().map(|player| self.alignment.place(player.track())).max().unwrap_or(0)
    }

    /// Takes the active side somewhere, and the other one along.
    fn lead(&mut self, seek: Seek) {
        self.playback.pause();
        self.players[self.active].seek(seek);
        (self.backtracks_before, self.is_leading) = (None, true);
    }

    fn go_to_difference(&mut self) {
        let Some(Difference { discovery, text }) = self.difference.clone() else {
            return self.players[0].say("Both enter the same cells, in the same order.");
        };
        self.go(&Seek::Discovery(discovery));
        self.players[0].say(text);
    }

    fn step(&mut self, heading: Heading) {
        let backtracks = self.backtracks();
        self.go(&self.alignment.seek(heading.next(self.place())));
        self.backtracks_before = Some(backtracks);
    }

    fn backtracks(&self) -> [(usize, bool); 2] {
        self.players.each_ref().map(Player::track).map(|track| {
            (track.counters().backtracks, track.current().is_some_and(|it| it.is(EventKind::Pop)))
        })
    }

    /// How many pops a side passed in the latest step, either way, without showing them. They are of
    /// cells that it entered again, which the other side has no move for.
    fn pops_passed(&self, index: usize) -> usize {
        let Some(before) = self.backtracks_before else { return 0 };
        let (before, now) = (before[index], self.backtracks()[index]);
        let (earlier, (later, is_shown)) =
            if before.0 < now.0 { (before.0, now) } else { (now.0, before) };
        (later - earlier).saturating_sub(is_shown.into())
    }

    fn go(&mut self, seek: &Seek) {
        self.backtracks_before = None;
        self.playback.pause();
        self.players.iter_mut().for_each(|player| player.seek(seek.clone()));
    }
}
