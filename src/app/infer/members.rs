//! The part that each stream plays in a search.

use std::cmp::Reverse;

use super::{
    boundaries::Span,
    signal::{Signal, What, distance, during},
    streams::{Origin, Stream},
    style::SearchKind,
};
use crate::{app::recording::Value, engine::Position};

/// What a stream does in a search, and in the clearing up that lasts until step `last`.
pub fn part_in(stream: &Stream, span: Span, last: u32) -> Option<&[Signal]> {
    let signals = during(&stream.signals, span.first, last);
    let earlier = stream.signals.partition_point(|signal| signal.step < span.first);
    // The start is often marked or pushed just before the search begins.
    let opening = earlier.checked_sub(1).filter(|&index| {
        let signal = stream.signals[index];
        let is_like_the_rest = signals.iter().take(8).any(|later| later.what == signal.what)
            || !matches!(stream.source, Origin::Grid(_))
            || index == 0;
        signal.adds()
            && signal.cell == span.start
            && is_like_the_rest
            && signals.first().is_some_and(|next| next.cell != span.start || !next.adds())
    });
    let signals = &stream.signals[opening.unwrap_or(earlier)..earlier + signals.len()];
    let begins_at_start = signals.first()?.cell == span.start;
    let belongs = match stream.source {
        Origin::Recursion(root) => span.recursion == Some(root),
        Origin::Grid(_) | Origin::Variables => true,
        // Any other is a list of one cell's neighbours, or of all the goals found.
        Origin::Keys(_) | Origin::List { .. } => {
            begins_at_start
                || signals.len() > 8
                    && signals.iter().any(|signal| distance(signal.cell, span.start) <= 1)
        }
    };
    belongs.then_some(signals)
}

/// The list that the search takes its next cell from. One that never shrinks may be a stack that is
/// never popped, or else a record of the visits.
pub fn is_holder(stream: &Stream, members: &[Stream], start: Position) -> bool {
    let merit = |stream: &Stream| {
        stream.list().filter(|_| distance(stream.signals[0].cell, start) <= 1).map(|_| {
            (
                stream.signals.iter().filter(|signal| signal.what == What::Take).count(),
                !stream.is_tested(),
                Reverse(stream.signals[0].time()),
            )
        })
    };
    merit(stream).is_some_and(|(takes, ..)| {
        takes > 0 || SearchKind::of_list(&stream.signals) == SearchKind::Trail
    }) && members.iter().all(|other| merit(other) <= merit(stream))
}

/// All that marks a cell as visited or as path, in order.
pub fn marks(members: &[Stream], holder: Option<&Stream>) -> Vec<Signal> {
    let is_marking = |stream: &&Stream| holder.is_none_or(|holder| holder.source != stream.source);
    let added = members
        .iter()
        .filter(is_marking)
        .flat_map(|stream| &stream.signals)
        .filter(|signal| signal.adds());
    let mut marks: Vec<Signal> =
        added.map(|&signal| Signal { what: What::Mark(Value::ABSENT), ..signal }).collect();
    marks.sort_unstable_by_key(Signal::time);
    marks
}
