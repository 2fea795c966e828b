//! Two searches of one maze, stepping together.

mod draw;

use std::{mem, time::Duration};

use crate::{
    app::{
        track::Track,
        ui::{
            action::{Action, Heading},
            notice::Notice,
            playback::Playback,
            player::{Player, SLICE},
            regions::Regions,
            seek::Seek,
            viewport::View,
        },
    },
    engine::{Maze, Mode, Search},
};

/// What the two sides have in common as they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    /// The number of cells discovered. Two depth-first searches then hold the same stack.
    Discovery,
    Step,
}

impl Pace {
    /// How far along a track is. By discovery, its end counts as one more.
    fn place(self, track: &dyn Track) -> usize {
        match self {
            Self::Discovery => track.counters().visited + usize::from(track.outcome().is_some()),
            Self::Step => track.step(),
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
pub struct SideBySide {
    players: [Player; 2],
    /// The side that the keys for settings change.
    active: usize,
    pace: Pace,
    /// Whether the other side is to catch up when the active one arrives.
    is_leading: bool,
    pub playback: Playback,
    view: View,
}

impl SideBySide {
    /// Stack against recursive, with the moves of `search`, at `place`.
    pub fn new(maze: &Maze, search: Search, place: &Seek, playback: Playback) -> Self {
        let players = [Mode::Stack, Mode::Recursive].map(|mode| {
            let mut player = Player::of_search(maze, Search { mode, ..search });
            player.seek(place.clone());
            player
        });
        Self {
            players,
            active: 0,
            pace: Pace::Discovery,
            is_leading: false,
            playback,
            view: View::default(),
        }
    }

    pub fn active_player(&self) -> &Player {
        &self.players[self.active]
    }

    pub fn notice(&self) -> Option<Notice> {
        self.players.iter().find_map(Player::remark).map(Notice::note)
    }

    pub fn stop(&mut self) {
        self.is_leading = false;
        self.players.iter_mut().for_each(Player::stop);
    }

    pub fn update(&mut self, action: Action, regions: Regions) {
        if self.playback.update(action) {
            return;
        }
        let has_ended = self.has_ended();
        let (place, geometry) = (self.place(), self.geometry(regions, self.active));
        let maze = self.players[0].track().maze();
        match action {
            Action::Step(Heading::Forward) => self.go(&self.pace.seek(place + 1)),
            Action::Step(Heading::Backward) => self.go(&self.pace.seek(place.saturating_sub(1))),
            Action::GoToEnd(Heading::Forward) => self.go(&Seek::LAST),
            Action::GoToEnd(Heading::Backward) => self.go(&Seek::FIRST),
            Action::GoToStep(step) => {
                self.playback.pause();
                self.players[self.active].seek(Seek::Step(step));
                self.is_leading = true;
            }
            Action::FlipPace => {
                self.pace = if self.pace == Pace::Step { Pace::Discovery } else { Pace::Step };
                self.is_leading = true;
            }
            Action::NextPane => self.active = 1 - self.active,
            Action::Set(setting) => {
                self.players[self.active].set(setting);
                // Whoever has seen both results wants the new one beside the old.
                self.go(&if has_ended { Seek::LAST } else { self.pace.seek(place) });
            }
            Action::ShowShortest => self.players.iter_mut().for_each(Player::toggle_shortest),
            Action::ZoomIn => self.view.zoom_in(maze, &geometry),
            Action::ZoomOut => self.view.zoom_out(maze, &geometry),
            Action::WholeMaze => self.view.toggle_whole(),
            _ => {}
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
            let leader = self.players[self.active].track();
            let seek = if leader.outcome().is_some() && self.pace == Pace::Discovery {
                Seek::LAST
            } else {
                self.pace.seek(self.pace.place(leader))
            };
            self.players[1 - self.active].seek(seek);
            return true;
        }
        let Some((_, places)) = due else { return has_changed };
        let seek = self.pace.seek(self.place() + places);
        self.players.iter_mut().for_each(|player| player.seek(seek.clone()));
        if self.has_ended() {
            self.playback.pause();
        }
        true
    }

    fn has_ended(&self) -> bool {
        self.players.iter().all(|player| player.track().outcome().is_some())
    }

    /// That of the side which has further to go.
    fn place(&self) -> usize {
        self.players.iter().map(|player| self.pace.place(player.track())).max().unwrap_or(0)
    }

    fn go(&mut self, seek: &Seek) {
        self.playback.pause();
        self.players.iter_mut().for_each(|player| player.seek(seek.clone()));
    }
}
