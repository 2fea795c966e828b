//! What there is to learn when a search repeats itself or is cut off.

use crate::{
    app::{
        ui::{
            action::{Action, Setting},
            keymap::key_for,
            notice::Notice,
        },
        view::track::{Tone, Track},
        words::{compact, counted},
    },
    engine::Outcome,
};

pub fn about(track: &dyn Track) -> Option<Notice> {
    let (counters, keep) = (track.counters(), key_for(Action::Set(Setting::FlipDeadEnds)));
    let limit = || format!("Stopped at the limit of {}.", counted(track.step(), "step"));
    match (track.outcome(), counters.repeats) {
        (Some(Outcome::LimitReached), 0) => {
            let text = format!(
                "{} The history holds no more; the solve command has no such limit.",
                limit()
            );
            Some(Notice::new("Limit", Tone::Setback, text))
        }
        (Some(Outcome::LimitReached), repeats) => {
            let text = format!(
                "{} find_path restores . and so forgets each dead end, which every other route then \
                 enters again: {} in {}. Press {keep} to keep dead ends.",
                limit(),
                counted(repeats, "repeat"),
                counted(counters.visited, "cell"),
            );
            Some(Notice::new("Limit", Tone::Setback, text))
        }
        (_, 0) => None,
        (_, repeats) => {
            let text = format!(
                "Cells entered again: {}. find_path forgets dead ends; {keep} keeps them.",
                compact(repeats)
            );
            Some(Notice::new("Again", Tone::Repeat, text))
        }
    }
}
