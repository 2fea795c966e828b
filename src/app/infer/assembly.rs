//! Puts each search together from its streams.

use std::collections::HashMap;

use indexmap::IndexSet;
use itertools::Itertools;

use super::{
    boundaries::{Span, last_resorts, spans},
    cell_access::{AccessKind, CellAccess, NEIGHBOURS, distance, during},
    collections::collections,
    drive::{Drive, aftermath},
    grids::Grids,
    layout::Layout,
    maze_choice::{Claim, MazeChoice, MazeChooser},
    members::Member,
    places::{Holder, Places, sought},
    recursions::recursions,
    search::{FoundSearch, turn},
    search_kind::{SearchKind, adjacency},
    streams::{Candidate, Origin, Stream, grid_writes},
    walker::Walker,
};
use crate::{
    app::{
        model::verdict::verdict_in,
        recording::{Access, CallId, Ending, Exit, Recording, Value},
    },
    engine::Position,
};

/// A program that times itself may search thousands of times.
const MOST_SEARCHES: usize = 200;
/// A program's first few widths of grid are tried for `row * width + col`, and then these.
const MOST_WIDTHS: usize = 4;
const ROUND_WIDTHS: [i32; 2] = [100, 1000];

/// All that the searches are put together from.
struct Assembler<'a> {
    recording: &'a Recording,
    grids: &'a Grids,
    places: Places<'a>,
    candidates: Vec<Candidate>,
    /// The rows and columns of the maze, if the user has said.
    size: Option<(usize, usize)>,
}

pub fn find_searches(recording: &Recording, size: Option<(usize, usize)>) -> Vec<FoundSearch> {
    let mut grids = Grids::of(recording);
    let mut candidates = grid_writes(&recording.memory, &mut grids);
    let used = grids.by_object.values().sorted_by_key(|grid| grid.first == 0);
    let widths = used.map(|grid| grid.cols.max(1) as i32).unique().take(MOST_WIDTHS);
    let widths = widths.chain(ROUND_WIDTHS).collect();
    let places = Places { recording, cell_objects: &grids.cell_objects, widths };
    candidates.extend(recursions(&places, &grids.probes));
    candidates.extend(collections(&places, &grids));
    candidates.retain(|candidate| !candidate.sweeps());
    let spans = spans(recording, &candidates, &grids.probes);
    let assembler = Assembler { recording, grids: &grids, places, candidates, size };
    let mut searches = assembler.searches(&spans);
    if searches.is_empty() {
        let spans = last_resorts(&assembler.places, &assembler.candidates, &grids.probes);
        let search = |&span| assembler.search(span, recording.last_step());
        searches.extend(spans.iter().take(MOST_SEARCHES).find_map(search));
    }
    // A blank grid that is filled before a maze is searched was being carved.
    if searches.iter().any(|&(_, claim)| claim > Claim::Blank) {
        searches.retain(|&(_, claim)| claim > Claim::Blank);
    }
    searches.into_iter().map(|(search, _)| search).collect()
}

impl Assembler<'_> {
    fn searches(&self, spans: &[Span]) -> Vec<(FoundSearch, Claim)> {
        let ends =
            spans.iter().skip(1).map(|next| next.first - 1).chain([self.recording.last_step()]);
        let mut found: Vec<(Span, u32, (FoundSearch, Claim))> = Vec::new();
        for (&span, last) in spans.iter().zip(ends).take(MOST_SEARCHES) {
            match (self.search(span, last), found.last_mut()) {
                (Some((next, _)), Some((_, end, (search, _)))) if next.retraces(search) => {
                    *end = last
                }
                (Some(search), _) => found.push((span, last, search)),
                (None, Some((_, end, _))) => *end = last,
                (None, None) => {}
            }
        }
        let extended = |(span, last, search): (Span, u32, (FoundSearch, Claim))| {
            if search.0.last == last {
                return Some(search);
            }
            drop(search);
            self.search(span, last)
        };
        found.into_iter().filter_map(extended).collect()
    }

    fn search(&self, span: Span, last: u32) -> Option<(FoundSearch, Claim)> {
        let Self { recording, grids, size, .. } = *self;
        let members =
            self.candidates.iter().filter_map(|it| Member::new(it, span, last)).collect_vec();
        let MazeChoice { object, snapshot, is_transposed, claim, .. } =
            MazeChooser { recording, grids, size, span, members: &members }.choose()?;
        let first = members
            .iter()
            .filter(|it| it.accesses.len() > 1)
            .map(|it| it.accesses[0].step)
            .fold(span.first, u32::min);
        let turned =
            |access: &CellAccess| CellAccess { cell: turn(access.cell, is_transposed), ..*access };
        let real = |cell: Position| if recording.is_python { snapshot.wrap(cell) } else { cell };
        let on_grid = |accesses: &mut dyn Iterator<Item = CellAccess>| {
            let cells =
                accesses.map(|it| real(turned(&it).cell)).filter(|&it| snapshot.at(it).is_some());
            cells.collect::<IndexSet<Position>>().into_iter().collect_vec()
        };

        let (probes, lookups) =
            (during(&grids.probes, first, last), self.lookups(&members, first, last));
        // A search through a graph hardly reads a grid.
        let count = |looks| during(looks, span.first, span.last).len();
        let looks = if NEIGHBOURS * count(probes) < count(&lookups) { &lookups } else { probes };
        let drive = Drive::new(&self.places, span, &members, during(looks, first, span.last));
        let is_worklist =
            |it: &Member<'_>| drive.worklist.is_some_and(|list| list.origin() == it.origin());
        // A list that never gets a second cell is only of interest as the stack.
        let (calls, members): (Vec<Member<'_>>, Vec<Member<'_>>) = (members.iter())
            .filter(|it| {
                is_worklist(it) || it.of.stream.list().is_none() || it.of.stream.accesses.len() > 1
            })
            .partition(|it| matches!(it.origin(), Origin::Recursion(_)));
        let marking = members.iter().copied().filter(|it| !is_worklist(it)).collect_vec();
        let looked = || {
            merged(vec![
                Box::new(probes.iter().copied()),
                Box::new(lookups.iter().copied()),
                Box::new(marks(&marking)),
            ])
        };
        let progress = drive.last_progress();
        let end = progress
            .and_then(|step| aftermath(recording, looked(), step))
            .map_or(last, |step| step - 1);
        let root_call = span.recursion.unwrap_or_else(|| {
            self.root_call(span, &drive, during(looks, span.first, span.last.min(end)))
        });
        let end = end.min(recording.call(root_call).last);

        // Where plain marks are made as it goes, a table of costs also holds cells that it never enters.
        let is_plain = |it: &Member<'_>| {
            it.is_plain()
                && it.accesses[0].step <= progress.unwrap_or(span.last)
                && it.added().nth(1).is_some()
        };
        let has_plain = marking.iter().any(is_plain);
        let counted = members.iter().copied().filter(|it| {
            // A stack that is the path marks its cells as path.
            if is_worklist(it) {
                drive.kind == Some(SearchKind::PathStack)
            } else {
                !has_plain || it.is_plain()
            }
        });
        let marked = on_grid(&mut marks(&counted.collect_vec()));
        let kind = drive.kind.unwrap_or_else(|| SearchKind::of_marks(&marked));

        let (start, driving) =
            (turn(drive.start, is_transposed), drive.accesses().iter().map(turned).collect_vec());
        let stood = if marked.is_empty() {
            on_grid(&mut drive.accesses().into_iter())
        } else {
            marked.clone()
        };
        let others = merged(vec![
            Box::new(looked()),
            Box::new(calls.iter().flat_map(|it| it.accesses).copied()),
        ]);
        let begins = if span.recursion.is_some() { span.first } else { 0 };
        let others = others
            .map(|it| turned(&it))
            .filter(|it| it.step >= begins)
            .take_while(|it| it.step <= end);
        let walk = Walker::new(recording, kind, adjacency(&stood), &real).follow(
            start,
            during(&driving, 0, end),
            others,
        );

        let stream = |it: Member<'_>| Stream {
            origin: it.origin(),
            accesses: it.accesses.iter().map(turned).collect(),
        };
        let maze_writes = members.iter().filter(|it| it.origin() == Origin::Grid(object));
        let searching = walk.visits.last().map_or(first, |visit| visit.step);
        let mut search = FoundSearch {
            first,
            last,
            root_call,
            kind,
            grid: object,
            is_transposed,
            start,
            worklist: drive.worklist.map(stream),
            entered: if marked.is_empty() { walk.cells_moved_to(real) } else { marked },
            layout: Layout::new(snapshot, &walk, start),
            maze_writes: maze_writes.flat_map(|it| it.accesses).map(turned).collect(),
            lists: members
                .iter()
                .copied()
                .filter(|it| it.of.stream.list().is_some())
                .map(stream)
                .collect(),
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
        Some((search, claim))
    }

    /// To ask whether a collection holds a cell is to look at that cell.
    fn lookups(&self, members: &[Member<'_>], first: u32, last: u32) -> Vec<CellAccess> {
        let decodings = members.iter().filter_map(|member| match member.origin() {
            Origin::Keys(object) | Origin::List { object, .. } => {
                Some((object, member.of.decoding.as_ref()?))
            }
            _ => None,
        });
        let decodings: HashMap<_, _> =
            decodings.filter(|(id, _)| !self.grids.by_object.contains_key(id)).collect();
        let all = &self.recording.accesses;
        let skipped = all.partition_point(|access| access.step < first);
        let accesses =
            (skipped as u32 + 1..).zip(&all[skipped..]).take_while(|(_, it)| it.step <= last);
        let lookups = accesses.filter_map(|(turn, &access @ Access { step, object, .. })| {
            let key = sought(&self.recording.memory, access)?;
            let cell = self.places.decode(decodings.get(&object)?, Holder::Value(key), step)?;
            Some(CellAccess { step, turn, cell, kind: AccessKind::Probe })
        });
        lookups.collect()
    }

    /// The call that holds the search's loop, or the outermost of a recursion.
    fn root_call(&self, span: Span, drive: &Drive<'_>, looks: &[CellAccess]) -> CallId {
        let recording = self.recording;
        let taking = drive.worklist.and_then(|list| list.takes().next()).map(|take| take.step);
        // The looks from one cell may all lie in one call of a helper.
        let stays = looks.iter().all(|look| distance(look.cell, drive.start) <= 1);
        let steps =
            looks.iter().map(|look| look.step).chain(stays.then(|| taking.unwrap_or(span.first)));
        let (first, last) = steps.minmax().into_option().unwrap_or((span.first, span.first));
        let inner = recording.call_spanning(first, last);
        recording
            .callers(inner)
            .filter(|&id| recording.function_of(id).is_recursive)
            .last()
            .unwrap_or(inner)
    }
}

type Accesses<'a> = Box<dyn Iterator<Item = CellAccess> + 'a>;

/// Merges as it goes, since a copy of a long run's accesses takes a hundred megabytes.
fn merged(series: Vec<Accesses<'_>>) -> impl Iterator<Item = CellAccess> {
    series.into_iter().kmerge_by(|one, other| one.time() < other.time())
}

/// All that marks a cell as visited or as path, in order.
fn marks<'a>(members: &[Member<'a>]) -> impl Iterator<Item = CellAccess> + use<'a> {
    let added = members.iter().map(|member| member.added());
    let added = added.kmerge_by(|one, other| one.time() < other.time());
    added.map(|&access| CellAccess { kind: AccessKind::Mark(Value::ABSENT), ..access })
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
