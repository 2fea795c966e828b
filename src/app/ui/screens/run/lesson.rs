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
            "Cells entered again: {}. find_path forgets dead ends; {keep} keeps them.",
            compact(repeats)
        );
        return (repeats > 0).then(|| Notice::new("Again", Tone::Repeat, text));
    }
    let reason = match repeats {
        0 => "The history holds no more; the solve command has no such limit.".into(),
        _ => format!(
            "find_path restores . and so forgets each dead end, which every other route then \
             enters again: {} in {}. Press {keep} to keep dead ends.",
            counted(repeats, "repeat"),
            counted(counters.visited, "cell"),
        ),
    };
    Some(Notice::new("Limit", Tone::Setback, format!("Stopped at the limit of {limit}. {reason}")))
}
