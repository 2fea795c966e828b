//! Puts each search together from its streams.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::{
    boundaries::{Span, search_that_never_moves, spans},
    cell_access::{CellAccess, distance, during},
    grids::{Grid, Grids},
    layout::Layout,
    members::{is_worklist, marks, part_in},
    places::Places,
    search::{FoundSearch, turn},
    search_kind::{SearchKind, adjacency},
    snapshot::Snapshot,
    streams::{Origin, Stream, streams},
    variables::walking_pairs,
    walker::Walker,
};
use crate::{
    app::{
        model::verdict::verdict_in,
        recording::{CallId, Ending, Exit, ObjectId, Recording, Value},
    },
    engine::Position,
};

/// A program that times itself may search thousands of times.
const MOST_SEARCHES: usize = 200;

/// All that the searches are put together from.
struct Assembler<'a> {
    recording: &'a Recording,
    grids: &'a Grids,
    streams: Vec<Stream>,
    /// The rows and columns of the maze, if the user has said.
    size: Option<(usize, usize)>,
}

pub fn find_searches(recording: &Recording, size: Option<(usize, usize)>) -> Vec<FoundSearch> {
    let grids = &Grids::of(recording);
    let width = grids
        .by_object
        .values()
        .max_by_key(|grid| grid.probes.len())
        .map_or(1, |grid| grid.cols as i32);
    let places = Places {
        memory: &recording.memory,
        cell_objects: &grids.cell_objects,
        probes: &grids.probes,
        width,
    };
    let mut assembler =
        Assembler { recording, grids, streams: streams(recording, grids, &places), size };
    let mut searches = assembler.searches(&spans(recording, &assembler.streams, &grids.probes));
    if searches.is_empty() {
        let longest = walking_pairs(&places).into_iter().max_by_key(|stream| stream.accesses.len());
        assembler.streams.extend(longest);
        searches = assembler.searches(&spans(recording, &assembler.streams, &grids.probes));
    }
    if searches.is_empty() {
        searches = assembler
            .searches(search_that_never_moves(&assembler.streams, &grids.probes).as_slice());
    }
    searches
}

impl Assembler<'_> {
    fn searches(&self, spans: &[Span]) -> Vec<FoundSearch> {
        let mut searches: Vec<FoundSearch> = Vec::new();
        let mut index = 0;
        while let Some(&span) = spans.get(index).filter(|_| searches.len() < MOST_SEARCHES) {
            index += 1;
            let until = |index: usize| {
                spans.get(index).map_or(self.recording.last_step(), |next| next.first - 1)
            };
            let Some(mut search) = self.search(span, until(index)) else { continue };
            // Tracing the path back from the goal looks like another search, from the other end.
            let traces_back = |next: &Span| {
                next.start != span.start
                    && search
                        .walk
                        .visits
                        .iter()
                        .rev()
                        .take(16)
                        .any(|visit| distance(search.turned(visit.cell), next.start) <= 1)
            };
            if spans.get(index).is_some_and(|next| {
                traces_back(next)
                    && self.search(*next, next.last).is_none_or(|next| next.retraces(&search))
            }) {
                index += 1;
                search = self.search(span, until(index)).unwrap_or(search);
            }
            searches.push(search);
        }
        searches
    }

    /// The grid that is probed most, of those that have something in them.
    fn maze(&self, span: Span) -> Option<(ObjectId, &Grid, Snapshot)> {
        let mut probed: Vec<_> = self
            .grids
            .by_object
            .iter()
            .map(|(&object, grid)| {
                (during(&grid.probes, span.first, span.last).len(), object, grid)
            })
            .filter(|(probes, ..)| *probes > 0)
            .collect();
        probed.sort_by_key(|&(probes, ..)| Reverse(probes));
        let snapshots = probed.into_iter().take(8).filter_map(|(_, object, grid)| {
            let step = span.first.saturating_sub(1);
            Some((object, grid, Snapshot::new(&self.recording.memory, object, grid, step)?))
        });
        let merit = |(_, _, snapshot): &(ObjectId, &Grid, Snapshot)| {
            let counts = snapshot.counts();
            let is_as_given = self.size.is_some_and(|size| {
                [size, (size.1, size.0)].contains(&(snapshot.rows, snapshot.cols))
            });
            let is_offsets =
                snapshot.symbols.contains("-1") && snapshot.rows.min(snapshot.cols) == 2;
            (
                !is_offsets,
                is_as_given,
                counts.iter().filter(|&&count| count > 1).count().min(2),
                counts.iter().filter(|&&count| count > 0).count().min(2),
            )
        };
        // A grid of one symbol is being carved or filled, unless the user says that it is the maze.
        snapshots
            .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
            .filter(|best| merit(best).1 || merit(best).3 > 1)
    }

    fn search(&self, span: Span, last: u32) -> Option<FoundSearch> {
        let recording = self.recording;
        let (object, grid, snapshot) = self.maze(span)?;
        let is_transposed = self.is_transposed(grid, &snapshot);
        let snapshot = if is_transposed { snapshot.transposed() } else { snapshot };
        let turned =
            |&access: &CellAccess| CellAccess { cell: turn(access.cell, is_transposed), ..access };
        let (recursions, others): (Vec<&Stream>, Vec<&Stream>) =
            self.streams.iter().partition(|stream| matches!(stream.origin, Origin::Recursion(_)));
        let member = |stream: &Stream| {
            Some(Stream {
                origin: stream.origin,
                accesses: part_in(stream, span, last)?.iter().map(turned).collect(),
            })
        };
        let members: Vec<Stream> = others.into_iter().filter_map(member).collect();

        let worklist = members.iter().position(|stream| {
            span.recursion.is_none()
                && is_worklist(stream, &members, turn(span.start, is_transposed))
        });
        let worklist = worklist.map(|index| members[index].clone());
        let mut accesses = marks(&members, worklist.as_ref());
        let start = worklist
            .as_ref()
            .map_or(turn(span.start, is_transposed), |worklist| worklist.accesses[0].cell);
        let real = |cell: Position| if recording.is_python { snapshot.wrap(cell) } else { cell };
        let cells = |marks: &[CellAccess]| -> Vec<Position> {
            let cells = marks
                .iter()
                .map(|mark| real(mark.cell))
                .filter(|&cell| snapshot.at(cell).is_some());
            cells.collect::<IndexSet<Position>>().into_iter().collect()
        };
        let marked = cells(&accesses);
        let kind = match &worklist {
            _ if span.recursion.is_some() => SearchKind::Calls,
            Some(worklist) => SearchKind::of_list(&worklist.accesses),
            None => SearchKind::of_marks(&marked),
        };

        // A stack that is the path marks its cells as path.
        let marked =
            if kind == SearchKind::PathStack { cells(&marks(&members, None)) } else { marked };

        let root_call = span.recursion.unwrap_or_else(|| self.root_call(span));
        let first = members.iter().map(|stream| stream.accesses[0].step).fold(span.first, u32::min);
        let end = recording.call(root_call).last.min(last);
        accesses.extend(during(&self.grids.probes, first, end).iter().map(turned));
        accesses.extend(
            recursions
                .into_iter()
                .filter_map(|stream| part_in(stream, span, last))
                .flatten()
                .map(turned),
        );
        accesses.extend(worklist.iter().flat_map(|worklist| &worklist.accesses));
        accesses.retain(|access| {
            access.step <= end && (span.recursion.is_none() || access.step >= span.first)
        });
        accesses.sort_unstable_by_key(CellAccess::time);
        let walk = Walker::new(recording, kind, adjacency(&marked), &real).follow(start, &accesses);
        drop(accesses);

        let searching = walk.visits.last().map_or(first, |visit| visit.step);
        let mut search = FoundSearch {
            first,
            last,
            root_call,
            kind,
            grid: object,
            is_transposed,
            start,
            worklist,
            entered: if marked.is_empty() { walk.cells_moved_to(real) } else { marked },
            layout: Layout::new(snapshot, &walk, start),
            maze_writes: members
                .iter()
                .filter(|stream| stream.origin == Origin::Grid(object))
                .flat_map(|stream| stream.accesses.iter().copied())
                .collect(),
            lists: members.into_iter().filter(|stream| stream.list().is_some()).collect(),
            returned: returned(recording, root_call),
            printed: verdict_in(
                &recording.output_until(last)[recording.output_until(searching.min(last)).len()..],
            ),
            walk,
        };
        if recording.call(root_call).exit != Exit::Thrown
            && !search.has_failed(recording)
            && !matches!(recording.ending, Ending::Stopped(_))
        {
            search.walk.keep_path();
        }
        Some(search)
    }

    fn is_transposed(&self, grid: &Grid, snapshot: &Snapshot) -> bool {
        let telling = self.size.filter(|(rows, cols)| rows != cols);
        telling.map_or(grid.is_transposed, |size| size != (snapshot.rows, snapshot.cols))
    }

    /// The call that holds the search's loop, or the outermost of a recursion.
    fn root_call(&self, span: Span) -> CallId {
        let recording = self.recording;
        let probes = during(&self.grids.probes, span.first, span.last);
        let [first, last] = [probes.first(), probes.last()]
            .map(|probe| probe.map_or(span.first, |probe| probe.step));
        // A few probes may all lie in one call of a helper, so then the search's first step counts
        // too.
        let inner = recording
            .call_spanning(if probes.len() > 8 { first } else { span.first.min(first) }, last);
        recording
            .callers(inner)
            .filter(|&id| recording.function_of(id).is_recursive)
            .last()
            .unwrap_or(inner)
    }
}

/// Whether a call's result means that there is a path, if it says.
fn returned(recording: &Recording, root_call: CallId) -> Option<bool> {
    let Exit::Returned(result) = recording.call(root_call).exit else { return None };
    let length = || recording.memory.width(result, recording.call(root_call).last);
    match (result, result.number()) {
        (Value::TRUE, _) => Some(true),
        (Value::FALSE | Value::NULL, _) | (_, Some(-1)) => Some(false),
        _ => length().filter(|_| result.object().is_some()).map(|length| length > 0),
    }
}
