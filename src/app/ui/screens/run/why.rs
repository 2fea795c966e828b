//! Asking why, of a cell or of a line of output.

use super::{Pin, Run, focus::Focus};
use crate::app::{
    rules::Why,
    ui::{notice::Notice, seek::Seek, viewport::nearest},
    view::track::Tone,
};

impl Run {
    pub(super) fn ask_why(&mut self) {
        let track = self.track();
        let flagged = self.pinned().and_then(|pin| Some(pin.flags.first()?.0));
        let looked_at = track.event().map(|event| event.position);
        let cell = self.picked().or(flagged).or(looked_at).unwrap_or_else(|| self.subject());
        let Some(analysis) = track.analysis() else {
            self.pick(nearest(track.maze(), cell), true);
            return self
                .player
                .say(format!("Each step at {cell} is listed below, with its reason."));
        };
        let why = match self.focus {
            Focus::Output(_) => self.why_printed(),
            _ => track.has_grid().then(|| analysis.why_cell(cell, track.step() as u32)),
        };
        let Some(Why { cause, message, .. }) = why else {
            return self.player.say("There is no cell or line of output to ask about.");
        };
        let notice = Notice::new("Why", Tone::Progress, message);
        let line = cause.map(|(line, _)| line);
        self.answer = Some(Pin { step: track.step(), notice, flags: Vec::new(), line });
        self.playback.pause();
    }

    pub(super) fn go_to_printing(&mut self) {
        if let Some((_, step)) = self.why_printed().and_then(|why| why.cause) {
            self.focus = Focus::Output(0);
            self.go(Seek::Step(step as usize));
        }
    }

    /// How many lines of output lie below the picked one.
    pub(super) fn selected_output(&self) -> Option<usize> {
        let Focus::Output(back) = self.focus else { return None };
        self.track().program()?.output.lines().rev().take(back + 1).count().checked_sub(1)
    }

    fn why_printed(&self) -> Option<Why> {
        let count = self.track().program()?.output.lines().count();
        self.track().analysis()?.why_output(count - 1 - self.selected_output()?)
    }
}
