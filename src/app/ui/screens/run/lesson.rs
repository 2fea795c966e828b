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
    let (repeats, limit) = (counters.repeats, counted(track.step(), "step"));
    if track.outcome() != Some(Outcome::LimitReached) {
        let text = format!(
            "Cells entered again: {}, as dead ends lose their mark; {keep} keeps it.",
            compact(repeats)
        );
        return (repeats > 0).then(|| Notice::new("Again", Tone::Repeat, text));
    }
    let reason = match repeats {
        0 => "The history holds no more.".into(),
        _ => format!(
            "find_path erases the mark on each dead end, so every other route enters it again: \
             {} in {}. Press {keep} to keep dead ends marked.",
            counted(repeats, "repeat"),
            counted(counters.visited, "cell"),
        ),
    };
    Some(Notice::new("Limit", Tone::Setback, format!("Stopped at the limit of {limit}. {reason}")))
}
