//! The learner makes each decision before the search does.

use super::{Focus, Pin, Run};
use crate::{
    app::{
        numbers::counted,
        scene::{Choices, Colour, Verdict},
        ui::{action::Action, notice::Notice, seek::Seek},
    },
    engine::{Direction, EventKind, Obstacle, Position, Timeline},
};

/// A direction, or `None` for "backtrack".
pub type Pick = Option<Direction>;

#[derive(Debug, Default)]
pub struct Round {
    pub pick: Pick,
    decisions: usize,
    right_first_time: usize,
    /// Whether the decision at hand has had a wrong pick.
    has_missed: bool,
    /// What came of the last pick.
    reply: Option<Notice>,
}

impl Round {
    pub fn notice(&self, choices: &Choices) -> Notice {
        let question =
            format!("Where does the search go from {}? Pick a cell, or backtrack.", choices.from);
        self.reply.clone().unwrap_or_else(|| Notice::new("Predict", Colour::BLUE, question))
    }

    pub fn score(&self) -> String {
        format!("{} of {} right", self.right_first_time, self.decisions)
    }
}

/// The decision that the search is about to make, if it is about to make one.
pub fn decision(timeline: &Timeline) -> Option<Choices> {
    let (event, search) = (timeline.event()?, timeline.search());
    if !Seek::precedes_decision(event, search.mode) {
        return None;
    }
    let failed = event.direction.filter(|_| event.kind == EventKind::Pop);
    let tried =
        failed.and_then(|direction| search.order.rank(direction)).map_or(0, |rank| rank + 1);
    Some(Choices::new(timeline, timeline.entries(0).next()?.position, tried))
}

/// Why `pick` is not what the search does.
fn objection(choices: &Choices, pick: Pick) -> String {
    let Some(direction) = pick else {
        return format!("{} is not a dead end yet: a neighbour is still open.", choices.from);
    };
    let cell = choices.from.step(direction);
    match (choices.verdicts.iter().find(|(way, _)| *way == direction), choices.chosen) {
        (None, _) => format!("Going {direction} is not one of this search's moves."),
        (Some((_, verdict)), Some(first)) if verdict.is_way_on() => {
            format!(
                "{cell} is {}, but another direction comes first: {first} is before {direction}.",
                verdict.phrase()
            )
        }
        (Some(&(_, verdict @ Verdict::Blocked(Obstacle::OnPath))), None) => {
            format!("{cell} is {}. To go back to it, backtrack (b).", verdict.phrase())
        }
        (Some((_, verdict)), _) => format!("{cell} is {}.", verdict.phrase()),
    }
}

impl Run {
    pub(super) fn begin_round(&mut self) {
        let timeline = &self.lane.timeline;
        if !timeline.search().mode.is_depth_first() {
            return self
                .lane
                .say("Predict works in the stack and the recursive mode; m goes there.");
        }
        if timeline.outcome().is_some() || Seek::same_place(timeline) == Seek::LAST {
            self.restart(&timeline.maze().clone(), timeline.search());
        }
        self.playback.pause();
        (self.focus, self.pin, self.view.centre) = (Focus::Predict(Round::default()), None, None);
        self.go_on_with_round();
    }

    /// Moves to the next decision unless the run is at one, and ends the round with the run.
    pub(super) fn go_on_with_round(&mut self) {
        if self.round_is_between_decisions() && !self.lane.is_seeking() {
            if self.lane.timeline.outcome().is_none() {
                self.lane.seek(Seek::Decision);
            }
            if self.lane.timeline.outcome().is_some() {
                self.end_round();
            }
        }
    }

    pub(super) fn round_is_between_decisions(&self) -> bool {
        matches!(self.focus, Focus::Predict(_)) && decision(&self.lane.timeline).is_none()
    }

    pub(super) fn predict(&mut self, action: Action) {
        let (Focus::Predict(round), order) = (&mut self.focus, self.lane.timeline.search().order)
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
            Action::GuessBacktrack => self.answer(Some(None)),
            Action::Reveal => self.answer(None),
            Action::Close => self.end_round(),
            _ => {}
        }
    }

    /// Takes a pick, or with `None` gives the answer away.
    pub(super) fn answer(&mut self, pick: Option<Pick>) {
        let (Focus::Predict(round), Some(choices)) =
            (&mut self.focus, decision(&self.lane.timeline))
        else {
            return;
        };
        if let Some(wrong) = pick.filter(|&pick| pick != choices.chosen) {
            (round.has_missed, round.pick) = (true, None);
            round.reply = Some(Notice::new("No", Colour::ORANGE, objection(&choices, wrong)));
            return;
        }
        let what = match choices.chosen {
            Some(way) => format!("From {}, {way} was the first way open. And next?", choices.from),
            None => format!("{} was a dead end. And next?", choices.from),
        };
        let (label, colour) =
            if pick.is_some() { ("Yes", Colour::GREEN) } else { ("Shown", Colour::BLUE) };
        *round = Round {
            decisions: round.decisions + 1,
            right_first_time: round.right_first_time
                + usize::from(pick.is_some() && !round.has_missed),
            reply: Some(Notice::new(label, colour, what)),
            ..Round::default()
        };
        self.lane.seek(Seek::Decision);
        self.go_on_with_round();
    }

    fn end_round(&mut self) {
        if let Focus::Predict(round) = std::mem::replace(&mut self.focus, Focus::Time) {
            let decisions = counted(round.decisions + usize::from(round.has_missed), "decision");
            let text = format!(
                "{} of {decisions} right first time. p plays again.",
                round.right_first_time
            );
            self.pin = Some(Pin {
                step: self.lane.timeline.step(),
                notice: Notice::new("Score", Colour::GREEN, text),
                flags: Vec::new(),
            });
        }
    }
}
