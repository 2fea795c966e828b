//! The part that each stream plays in a search.

use std::cmp::Reverse;

use super::{
    boundaries::Span,
    cell_access::{AccessKind, CellAccess, distance, during},
    search_kind::SearchKind,
    streams::{Origin, Stream},
};
use crate::{app::recording::Value, engine::Position};

/// What a stream does in a search, and in the clearing up that lasts until step `last`.
pub fn part_in(stream: &Stream, span: Span, last: u32) -> Option<&[CellAccess]> {
    let accesses = during(&stream.accesses, span.first, last);
    let earlier = stream.accesses.partition_point(|access| access.step < span.first);
    // The start is often marked or pushed just before the search begins.
    let opening = earlier.checked_sub(1).filter(|&index| {
        let access = stream.accesses[index];
        let is_like_the_rest = accesses.iter().take(8).any(|later| later.kind == access.kind)
            || !matches!(stream.origin, Origin::Grid(_))
            || index == 0;
        access.adds()
            && access.cell == span.start
            && is_like_the_rest
            && accesses.first().is_some_and(|next| next.cell != span.start || !next.adds())
    });
    let accesses = &stream.accesses[opening.unwrap_or(earlier)..earlier + accesses.len()];
    let begins_at_start = accesses.first()?.cell == span.start;
    let belongs = match stream.origin {
        Origin::Recursion(root) => span.recursion == Some(root),
        Origin::Grid(_) | Origin::Variables => true,
        // Any other is a list of one cell's neighbours, or of all the goals found.
        Origin::Keys(_) | Origin::List { .. } => {
            begins_at_start
                || accesses.len() > 8
                    && accesses.iter().any(|access| distance(access.cell, span.start) <= 1)
        }
    };
    belongs.then_some(accesses)
}

/// The list that the search takes its next cell from. One that never shrinks may be a stack that is
/// never popped, or else a record of the visits.
pub fn is_worklist(stream: &Stream, members: &[Stream], start: Position) -> bool {
    let merit = |stream: &Stream| {
        stream.list().filter(|_| distance(stream.accesses[0].cell, start) <= 1).map(|_| {
            (
                stream.accesses.iter().filter(|access| access.kind == AccessKind::Take).count(),
                !stream.is_tested(),
                Reverse(stream.accesses[0].time()),
            )
        })
    };
    merit(stream).is_some_and(|(takes, ..)| {
        takes > 0 || SearchKind::of_list(&stream.accesses) == SearchKind::PathStack
    }) && members.iter().all(|other| merit(other) <= merit(stream))
}

/// All that marks a cell as visited or as path, in order.
pub fn marks(members: &[Stream], worklist: Option<&Stream>) -> Vec<CellAccess> {
    let is_marking =
        |stream: &&Stream| worklist.is_none_or(|worklist| worklist.origin != stream.origin);
    let added = members
        .iter()
        .filter(is_marking)
        .flat_map(|stream| &stream.accesses)
        .filter(|access| access.adds());
    let mut marks: Vec<CellAccess> = added
        .map(|&access| CellAccess { kind: AccessKind::Mark(Value::ABSENT), ..access })
        .collect();
    marks.sort_unstable_by_key(CellAccess::time);
    marks
}
