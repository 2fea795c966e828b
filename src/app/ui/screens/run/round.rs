//! The score and the replies of one round of predicting.

use crate::{
    app::{
        ui::{action::Action, keymap::key_for, notice::Notice},
        view::track::{Choices, Neighbour, Tone},
        words::counted,
    },
    engine::{Direction, Obstacle},
};

/// A direction, or `None` for "backtrack".
pub type Pick = Option<Direction>;

#[derive(Debug, Default)]
pub struct Round {
    pub pick: Pick,
    decisions: usize,
    right_first_time: usize,
    /// Whether the decision at hand has had a wrong pick.
    pub has_missed: bool,
    /// What came of the last pick.
    reply: Option<Notice>,
}

impl Round {
    pub fn notice(&self, choices: &Choices) -> Notice {
        let question =
            format!("Where does the search go from {}? Pick a cell, or backtrack.", choices.from);
        self.reply.clone().unwrap_or_else(|| Notice::new("Predict", Tone::Progress, question))
    }

    /// Takes a pick, or with `None` gives the answer away. Tells whether the decision is now made.
    pub fn answer(&mut self, choices: &Choices, pick: Option<Pick>) -> bool {
        if let Some(wrong) = pick.filter(|&pick| pick != choices.chosen) {
            (self.has_missed, self.pick) = (true, None);
            self.reply = Some(Notice::new("No", Tone::Setback, objection(choices, wrong)));
            return false;
        }
        let what = match choices.chosen {
            Some(way) => format!("From {}, {way} was the first way open. And next?", choices.from),
            None => format!("{} was a dead end. And next?", choices.from),
        };
        let (label, tone) =
            if pick.is_some() { ("Yes", Tone::Success) } else { ("Shown", Tone::Progress) };
        *self = Self {
            decisions: self.decisions + 1,
            right_first_time: self.right_first_time
                + usize::from(pick.is_some() && !self.has_missed),
            reply: Some(Notice::new(label, tone, what)),
            ..Self::default()
        };
        true
    }

    pub fn final_score(&self) -> Notice {
        let decisions = counted(self.decisions + usize::from(self.has_missed), "decision");
        let (right, key) = (self.right_first_time, key_for(Action::Predict));
        let text = format!("{right} of {decisions} right first time. {key} plays again.");
        Notice::new("Score", Tone::Success, text)
    }

    pub fn score(&self) -> String {
        format!("score {} of {}", self.right_first_time, self.decisions)
    }
}

/// Why `pick` is not what the search does.
fn objection(choices: &Choices, pick: Pick) -> String {
    let Some(direction) = pick else {
        return format!("{} is not a dead end yet: a neighbour is still open.", choices.from);
    };

    let Some(&(_, neighbour)) = choices.neighbours.iter().find(|(way, _)| *way == direction) else {
        return format!("Going {direction} is not one of this search's moves.");
    };
    let fact = format!("{} is {}", choices.from.step(direction), neighbour.phrase());
    match (neighbour, choices.chosen) {
        (_, Some(first)) if neighbour.is_way_on() => {
            format!("{fact}, but another direction comes first: {first} is before {direction}.")
        }
        (Neighbour::Blocked(Obstacle::OnPath), None) => {
            format!("{fact}. To go back to it, backtrack ({}).", key_for(Action::GuessBacktrack))
        }
        _ => format!("{fact}."),
    }
}
