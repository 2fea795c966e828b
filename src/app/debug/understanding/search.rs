//! One search in a run, put together from its streams.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::{
    boundaries::{Span, spans, stillborn},
    grids::{Grid, Grids},
    layout::{Layout, wrap},
    places::Places,
    signal::{Signal, What, are_neighbours, distance, during},
    snapshot::Snapshot,
    streams::{Source, Stream, streams},
    style::{Style, adjacency},
    variables::walking_pairs,
    walk::Walk,
    walker::Walker,
};
use crate::{
    app::{
        debug::recording::{CallId, Ending, Exit, ObjectId, Recording, Value},
        judge::verdict_in,
    },
    engine::{EventKind, Position},
};

/// A program that times itself may search thousands of times.
const MOST_SEARCHES: usize = 200;

#[derive(Clone, Debug)]
pub struct Search {
    pub first: u32,
    /// The last step before the next search, or of the run.
    pub last: u32,
    /// The outermost call that is all search.
    pub driver: CallId,
    pub style: Style,
    pub grid: ObjectId,
    pub is_transposed: bool,
    pub layout: Layout,
    pub start: Position,
    pub walk: Walk,
    /// Its own stack or queue.
    pub holder: Option<Stream>,
    /// Every list of cells that it fills, its stack or queue included.
    pub lists: Vec<Stream>,
    /// What it writes into the maze itself.
    pub scribbles: Vec<Signal>,
    pub entered: Vec<Position>,
    /// Whether it reports a path, by what it returns and by what it prints.
    pub returned: Option<bool>,
    pub printed: Option<bool>,
}

struct Evidence<'a> {
    recording: &'a Recording,
    grids: &'a Grids,
    streams: Vec<Stream>,
    /// The rows and columns of the maze, if the user has said.
    size: Option<(usize, usize)>,
}

pub fn find_searches(recording: &Recording, size: Option<(usize, usize)>) -> Vec<Search> {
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
    let mut evidence =
        Evidence { recording, grids, streams: streams(recording, grids, &places), size };
    let mut searches = evidence.searches(&spans(recording, &evidence.streams, &grids.probes));
    if searches.is_empty() {
        let longest = walking_pairs(&places).into_iter().max_by_key(|stream| stream.signals.len());
        evidence.streams.extend(longest);
        searches = evidence.searches(&spans(recording, &evidence.streams, &grids.probes));
    }
    if searches.is_empty() {
        searches = evidence.searches(stillborn(&evidence.streams, &grids.probes).as_slice());
    }
    searches
}

impl Evidence<'_> {
    fn searches(&self, spans: &[Span]) -> Vec<Search> {
        let mut searches: Vec<Search> = Vec::new();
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
            Some((
                object,
                grid,
                Snapshot::new(&self.recording.memory, object, grid, span.first.saturating_sub(1))?,
            ))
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
        // One that is all alike is being carved or filled, unless the user says that it is the maze.
        snapshots
            .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
            .filter(|best| merit(best).1 || merit(best).3 > 1)
    }

    fn search(&self, span: Span, last: u32) -> Option<Search> {
        let recording = self.recording;
        let (object, grid, snapshot) = self.maze(span)?;
        let is_transposed = match self.size {
            Some(size) if size.0 != size.1 => size != (snapshot.rows, snapshot.cols),
            _ => grid.is_transposed,
        };
        let snapshot = if is_transposed { snapshot.transposed() } else { snapshot };
        let turned = |signals: &[Signal]| -> Vec<Signal> {
            signals
                .iter()
                .map(|&signal| Signal { cell: turn(signal.cell, is_transposed), ..signal })
                .collect()
        };
        let members: Vec<Stream> = self
            .streams
            .iter()
            .filter_map(|stream| {
                let signals = turned(part_in(stream, span, last)?);
                Some(Stream { source: stream.source, signals })
            })
            .collect();

        let holder = members
            .iter()
            .position(|stream| span.recursion.is_none() && is_holder(stream, &members));
        let holder = holder.map(|index| members[index].clone());
        let mut marks = marks(&members, holder.as_ref());
        let start = holder
            .as_ref()
            .map_or(turn(span.start, is_transposed), |holder| holder.signals[0].cell);
        let real = |cell: Position| if recording.is_python { wrap(&snapshot, cell) } else { cell };
        let cells = |marks: &[Signal]| -> Vec<Position> {
            let cells = marks
                .iter()
                .map(|mark| real(mark.cell))
                .filter(|&cell| snapshot.at(cell).is_some());
            cells.collect::<IndexSet<Position>>().into_iter().collect()
        };
        let marked = cells(&marks);
        let style = match &holder {
            _ if span.recursion.is_some() => Style::Calls,
            Some(holder) => Style::of_list(&holder.signals),
            None => Style::of_marks(&marked),
        };

        // A stack that is the path marks its cells as path.
        let marked =
            if style == Style::Trail { cells(&self::marks(&members, None)) } else { marked };

        let driver = span.recursion.unwrap_or_else(|| self.driver(span));
        let first = members.iter().map(|stream| stream.signals[0].step).fold(span.first, u32::min);
        let end = recording.call(driver).last.min(last);
        marks.extend(turned(during(&self.grids.probes, first, end)));
        let recursion = members.iter().find(|stream| matches!(stream.source, Source::Recursion(_)));
        marks.extend(recursion.or(holder.as_ref()).iter().flat_map(|stream| &stream.signals));
        marks.retain(|signal| {
            signal.step <= end && (span.recursion.is_none() || signal.step >= span.first)
        });
        marks.sort_by_key(Signal::time);
        let walk = Walker::new(recording, style, adjacency(&marked), &real).follow(start, &marks);

        let visited = || {
            let moves = walk
                .happenings
                .iter()
                .filter(|happening| matches!(happening.kind, EventKind::Push | EventKind::Return));
            moves
                .map(|happening| real(happening.cell))
                .collect::<IndexSet<Position>>()
                .into_iter()
                .collect()
        };
        let searching = walk.visits.last().map_or(first, |visit| visit.step);
        let mut search = Search {
            first,
            last,
            driver,
            style,
            grid: object,
            is_transposed,
            start,
            holder,
            entered: if marked.is_empty() { visited() } else { marked },
            layout: Layout::new(snapshot, &walk, start),
            scribbles: members
                .iter()
                .filter(|stream| stream.source == Source::Grid(object))
                .flat_map(|stream| stream.signals.iter().copied())
                .collect(),
            lists: members.into_iter().filter(|stream| stream.list().is_some()).collect(),
            returned: returned(recording, driver),
            printed: verdict_in(
                &recording.output_until(last)[recording.output_until(searching.min(last)).len()..],
            ),
            walk,
        };
        if recording.call(driver).exit != Exit::Thrown
            && !search.has_failed(recording)
            && !matches!(recording.ending, Ending::Stopped(_))
        {
            search.walk.keep_path();
        }
        Some(search)
    }

    /// The call that holds the search's loop, or the outermost of a recursion.
    fn driver(&self, span: Span) -> CallId {
        let recording = self.recording;
        let probes = during(&self.grids.probes, span.first, span.last);
        let [first, last] = [probes.first(), probes.last()]
            .map(|probe| probe.map_or(span.first, |probe| probe.step));
        // So few probes may all lie in one call of a helper.
        let inner = recording
            .call_spanning(if probes.len() > 8 { first } else { span.first.min(first) }, last);
        recording
            .callers(inner)
            .filter(|&id| recording.function_of(id).is_recursive)
            .last()
            .unwrap_or(inner)
    }
}

impl Search {
    /// From the program's indices to a row and a column, or back.
    pub fn turned(&self, cell: Position) -> Position {
        turn(cell, self.is_transposed)
    }

    /// Whether it ends by itself, and without the goal.
    pub fn has_failed(&self, recording: &Recording) -> bool {
        let has_ended = matches!(recording.call(self.driver).exit, Exit::Returned(_))
            || recording.ending == Ending::Finished;
        let misses_goal = || {
            self.layout.marked_goal.is_some_and(|goal| {
                self.walk.happenings.iter().all(|happening| happening.cell != goal)
            })
        };
        has_ended
            && self.printed != Some(true)
            && self.returned.or(self.printed).map_or_else(misses_goal, |is_solved| !is_solved)
    }

    /// The cell that it takes for the goal, if it reaches one.
    pub fn reached(&self, recording: &Recording) -> Option<Position> {
        let success = self
            .walk
            .happenings
            .iter()
            .find(|happening| happening.kind == EventKind::Return)
            .map(|happening| happening.cell);
        let has_succeeded =
            recording.ending == Ending::Finished && self.returned.or(self.printed) == Some(true);
        let last_taken = self
            .walk
            .happenings
            .iter()
            .rfind(|happening| happening.kind == EventKind::Try)
            .map(|happening| happening.cell);
        success
            .or(last_taken.filter(|_| has_succeeded))
            .filter(|&cell| self.layout.maze.is_open(cell))
    }

    /// Whether it only walks back along cells that `earlier` has found.
    fn retraces(&self, earlier: &Self) -> bool {
        let known: IndexSet<Position> = earlier.entered.iter().copied().collect();
        self.entered.iter().skip(1).all(|cell| known.contains(cell) || *cell == earlier.start)
            && self.entered.windows(2).all(|pair| are_neighbours(pair[0], pair[1]))
    }
}

fn turn(cell: Position, is_transposed: bool) -> Position {
    if is_transposed { Position::new(cell.col, cell.row) } else { cell }
}

/// What a stream does in a search, and in the clearing up that lasts until step `last`.
fn part_in(stream: &Stream, span: Span, last: u32) -> Option<&[Signal]> {
    let signals = during(&stream.signals, span.first, last);
    let earlier = stream.signals.partition_point(|signal| signal.step < span.first);
    // The start is often marked or pushed just before the search begins.
    let opening = earlier.checked_sub(1).filter(|&index| {
        let signal = stream.signals[index];
        let is_like_the_rest = signals.iter().take(8).any(|later| later.what == signal.what)
            || !matches!(stream.source, Source::Grid(_))
            || index == 0;
        signal.adds()
            && signal.cell == span.start
            && is_like_the_rest
            && signals.first().is_some_and(|next| next.cell != span.start || !next.adds())
    });
    let signals = &stream.signals[opening.unwrap_or(earlier)..earlier + signals.len()];
    let begins_at_start = signals.first()?.cell == span.start;
    let belongs = match stream.source {
        Source::Recursion(root) => span.recursion == Some(root),
        Source::Grid(_) | Source::Variables => true,
        // Any other is a list of one cell's neighbours, or of all the goals found.
        Source::Keys(_) | Source::List { .. } => {
            begins_at_start
                || signals.len() > 8
                    && signals.iter().any(|signal| distance(signal.cell, span.start) <= 1)
        }
    };
    belongs.then_some(signals)
}

/// The list that the search takes its next cell from. One that never shrinks may be a stack that is
/// never popped, or else a record of the visits.
fn is_holder(stream: &Stream, members: &[Stream]) -> bool {
    let merit = |stream: &Stream| {
        stream.list().map(|_| {
            (
                stream.signals.iter().filter(|signal| signal.what == What::Take).count(),
                !stream.is_tested(),
                Reverse(stream.signals[0].time()),
            )
        })
    };
    merit(stream)
        .is_some_and(|(takes, ..)| takes > 0 || Style::of_list(&stream.signals) == Style::Trail)
        && members.iter().all(|other| merit(other) <= merit(stream))
}

/// All that marks a cell as visited or as path, in order.
fn marks(members: &[Stream], holder: Option<&Stream>) -> Vec<Signal> {
    let is_marking = |stream: &&Stream| {
        !matches!(stream.source, Source::Recursion(_))
            && holder.is_none_or(|holder| holder.source != stream.source)
    };
    let added = members
        .iter()
        .filter(is_marking)
        .flat_map(|stream| &stream.signals)
        .filter(|signal| signal.adds());
    let mut marks: Vec<Signal> =
        added.map(|&signal| Signal { what: What::Mark(Value::ABSENT), ..signal }).collect();
    marks.sort_by_key(Signal::time);
    marks
}

/// Whether a call's result means that there is a path, if it says.
fn returned(recording: &Recording, driver: CallId) -> Option<bool> {
    let Exit::Returned(result) = recording.call(driver).exit else { return None };
    let length = || recording.memory.width(result, recording.call(driver).last);
    match (result, result.number()) {
        (Value::TRUE, _) => Some(true),
        (Value::FALSE | Value::NULL, _) | (_, Some(-1)) => Some(false),
        _ => length().filter(|_| result.object().is_some()).map(|length| length > 0),
    }
}
