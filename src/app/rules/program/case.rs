//! What every rule is given, and the finding that it returns.

use crate::{
    app::{
        infer::FoundSearch,
        model::Cause,
        recording::{Recording, SourceLine},
    },
    engine::Position,
};

#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    pub line: SourceLine,
    pub step: u32,
    pub cell: Option<Position>,
    /// What goes wrong, in plain words. It never says how to mend the program.
    pub what: String,
}

/// One search, among all those of its run.
#[derive(Clone, Copy, Debug)]
pub struct SearchCase<'a> {
    pub recording: &'a Recording,
    pub search: &'a FoundSearch,
    pub all: &'a [FoundSearch],
}

impl<'a> SearchCase<'a> {
    pub(super) fn finding(
        self,
        cause: Cause,
        step: u32,
        cell: impl Into<Option<Position>>,
        what: String,
    ) -> Finding {
        Finding { cause, line: self.recording.line_at(step), step, cell: cell.into(), what }
    }

    pub(super) fn text_at(self, step: u32) -> &'a str {
        self.recording.text_of(self.recording.line_at(step))
    }

    /// If `step` is in a helper or begins a call, this is the step of the search that made the
    /// call.
    pub(super) fn site(self, step: u32) -> u32 {
        let (recording, mut step) = (self.recording, step);
        for id in recording.callers(recording.call_at(step)) {
            let is_own = id == self.search.root_call || recording.function_of(id).is_recursive;
            if (is_own && step > recording.call(id).first) || id <= self.search.root_call {
                break;
            }
            step = recording.call(id).first - 1;
        }
        step
    }

    /// The steps before `step` in the same call, the latest first, one for each line.
    pub(super) fn earlier_lines(self, step: u32) -> impl Iterator<Item = u32> {
        let (recording, call) = (self.recording, self.recording.call_at(step));
        let is_other_line = move |&earlier: &u32| {
            recording.call_at(earlier) == call
                && recording.line_at(earlier) != recording.line_at(step)
        };
        (recording.call(call).first + 1..step).rev().filter(is_other_line)
    }

    /// If `step` is a bare `return` or `continue`, this is the test before it, which says more.
    pub(super) fn deciding(self, step: u32) -> u32 {
        let text = self.text_at(step).trim_end_matches([';', ' ', '}']).to_lowercase();
        let only_leaves = ["return", "return false", "return none", "return null", "continue", ""]
            .contains(&text.as_str());
        self.earlier_lines(step).next().filter(|_| only_leaves).unwrap_or(step)
    }
}
