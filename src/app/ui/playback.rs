//! Turns the passing of time into steps.

use std::time::Duration;

use super::{
    action::{Action, Heading},
    player::Player,
};
use crate::app::words::counted;

/// The speeds, in steps per second.
const SPEEDS: [usize; 18] = [
    1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 3000, 10_000, 50_000, 250_000, 1_000_000,
    5_000_000, 20_000_000,
];

/// After a stall, such as Ctrl-Z, play goes on from where it was instead of catching up.
const LONGEST_DEBT_SECONDS: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    speed: usize,
    heading: Option<Heading>,
    /// Steps that are due and not yet taken.
    owed: f64,
    last_tick: Option<Duration>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: 3, heading: None, owed: 0.0, last_tick: None }
    }
}

impl Playback {
    /// Acts on `action`, and tells whether it was about playing. `player` says the new speed.
    pub fn update(&mut self, action: Action, player: &mut Player) -> bool {
        match action {
            Action::Play(Heading::Forward) if self.is_playing() => self.pause(),
            Action::Play(heading) if self.heading == Some(heading) => self.pause(),
            // One step is due at once, so that the key is seen to work at any speed.
            Action::Play(heading) => {
                *self = Self { heading: Some(heading), owed: 1.0, last_tick: None, ..*self };
            }
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            _ => return false,
        }
        if matches!(action, Action::Faster | Action::Slower) {
            player.say(format!("It now plays {} a second.", counted(SPEEDS[self.speed], "step")));
        }
        true
    }

    pub fn pause(&mut self) {
        self.heading = None;
    }

    pub fn is_playing(&self) -> bool {
        self.heading.is_some()
    }

    /// Whether steps are due that the last call of `take_due` left over.
    pub fn is_behind(&self) -> bool {
        self.is_playing() && self.owed >= 1.0
    }

    /// The steps to take now, if any, and at most `most`.
    pub fn take_due(&mut self, now: Duration, most: usize) -> Option<(Heading, usize)> {
        let heading = self.heading?;
        let seconds =
            self.last_tick.replace(now).map_or(0.0, |last| now.saturating_sub(last).as_secs_f64());
        let rate = SPEEDS[self.speed] as f64;
        self.owed = (self.owed + seconds * rate).min(1.0 + LONGEST_DEBT_SECONDS * rate);
        let steps = (self.owed as usize).min(most);
        self.owed -= steps as f64;
        (steps > 0).then_some((heading, steps))
    }

    pub fn describe(&self) -> &'static str {
        match self.heading {
            None => "paused",
            Some(Heading::Forward) => "playing",
            Some(Heading::Backward) => "rewinding",
        }
    }
}
