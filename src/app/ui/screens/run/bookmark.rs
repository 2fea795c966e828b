use std::collections::BTreeSet;

use super::{Run, pin::Pin};
use crate::{
    app::ui::{
        playback::Playback,
        player::Player,
        seek::{Breakpoint, Seek},
        viewport::View,
    },
    engine::Search,
};

/// Where a run was. It stands in for the run behind another screen, since a track can be huge.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub search: Option<Search>,
    pub playback: Playback,
    pub step: usize,
    view: View,
    breakpoints: BTreeSet<Breakpoint>,
    pins: Vec<Pin>,
}

impl Bookmark {
    pub fn reopen(self, player: Player) -> Run {
        let Self { playback, step, view, breakpoints, pins, .. } = self;
        let mut run = Run { playback, view, breakpoints, pins, ..Run::new(player) };
        run.go(Seek::Step(step));
        run
    }
}

impl Run {
    pub fn bookmark(&self) -> Bookmark {
        let track = self.player.track();
        Bookmark {
            search: track.search(),
            playback: self.playback,
            step: track.step(),
            view: self.view,
            breakpoints: self.breakpoints.clone(),
            pins: self.pins.clone(),
        }
    }
}
