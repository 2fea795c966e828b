//! The learner makes each decision before the search does.

use std::mem;

use super::{
    Run,
    focus::Focus,
    pin::Pin,
    round::{Pick, Round},
};
use crate::{
    app::{
        ui::{
            action::{Action, Setting},
            keymap::key_for,
            player::Player,
            seek::Seek,
        },
        words::counted,
    },
    engine::{Direction, Position},
};

impl Run {
    pub(super) fn begin_round(&mut self) {
        let track = self.track();
        let Some(search) = track.search().filter(|search| search.mode.is_depth_first()) else {
            let key = key_for(Action::Set(Setting::FlipMode));
            return self.player.say(format!(
                "Predict works in the stack and the recursive mode; {key} goes there."
            ));
        };
        if track.outcome().is_some() || Seek::same_place(track) == Seek::LAST {
            self.player = Player::of_search(track.maze(), search);
        }
        self.playback.pause();
        (self.focus, self.pins, self.view.centre) =
            (Focus::Predict(Round::default()), Vec::new(), None);
        self.go_on_with_round();
    }

    /// Moves to the next decision unless the run is at one, and ends the round with the run.
    pub(super) fn go_on_with_round(&mut self) {
        if self.round_is_between_decisions() && !self.player.is_seeking() {
            if self.track().outcome().is_none() {
                self.player.seek(Seek::Decision);
            }
            if self.track().outcome().is_some() {
                self.end_round();
            }
        }
    }

    pub(super) fn round_is_between_decisions(&self) -> bool {
        matches!(self.focus, Focus::Predict(_)) && self.track().decision().is_none()
    }

    pub(super) fn predict(&mut self, action: Action) {
        let (Focus::Predict(round), order) = (&mut self.focus, self.player.track().method().order)
        else {
            return;
        };
        match action {
            // With diagonals the arrows walk about the square of neighbours; without, each is a move.
            Action::Move(arrow) if order.has_diagonals() => {
                let (from, by) = (round.pick.map_or((0, 0), Direction::offset), arrow.offset());
                let to = Position::new((from.0 + by.0).clamp(-1, 1), (from.1 + by.1).clamp(-1, 1));
                round.pick = Position::new(0, 0).direction_to(to);
            }
            Action::Move(arrow) => round.pick = Some(arrow),
            Action::Accept => {
                let pick = round.pick;
                self.answer(Some(pick));
            }
            Action::Digit(Some(digit)) => match order.directions().get(usize::from(digit) - 1) {
                Some(&direction) => self.answer(Some(Some(direction))),
                None => self.player.say(format!(
                    "This search has only {}.",
                    counted(order.directions().len(), "move")
                )),
            },
            Action::GuessBacktrack => self.answer(Some(None)),
            Action::Reveal => self.answer(None),
            Action::Close => self.end_round(),
            _ => {}
        }
    }

    /// Takes a pick, or with `None` gives the answer away.
    pub(super) fn answer(&mut self, pick: Option<Pick>) {
        let (Focus::Predict(round), Some(choices)) =
            (&mut self.focus, self.player.track().decision())
        else {
            return;
        };
        if round.answer(&choices, pick) {
            self.player.seek(Seek::Decision);
            self.go_on_with_round();
        }
    }

    fn end_round(&mut self) {
        if let Focus::Predict(round) = mem::replace(&mut self.focus, Focus::Time) {
            let (step, notice) = (self.track().step(), round.final_score());
            self.pins = vec![Pin { step, notice, flags: Vec::new(), line: None }];
        }
    }
}
