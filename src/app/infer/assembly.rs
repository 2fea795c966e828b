//! Puts each search together from its streams.

use itertools::Itertools;

use super::{
    boundaries::{Span, last_resorts, spans},
    cell_access::CellAccess,
    collections::collections,
    drive::Drive,
    grids::{Grids, Shape},
    layout::Layout,
    maze_choice::{Claim, MazeChoice, MazeChooser},
    members::Member,
    places::{Decoding, Places},
    recursions::recursions,
    roles::Roles,
    search::{FoundSearch, turn},
    search_kind::{SearchKind, adjacency},
    streams::{Candidate, Origin, Stream, grid_writes},
    walker::Walker,
};
use crate::{
    app::{
        model::{Cells, Walk, verdict::verdict_in},
        recording::{CallId, Ending, Exit, Form, Recording, Value},
    },
    engine::{EventKind, Position},
};

/// A program that times itself may search thousands of times.
const MOST_SEARCHES: usize = 200;
/// A program's first few widths of grid are tried for `row * width + col`, and then these.
const MOST_WIDTHS: usize = 4;
const ROUND_WIDTHS: [i32; 2] = [100, 1000];
/// Fewer marks than this may all be those of a start and a goal that are set up.
const FEWEST_MARKS: usize = 8;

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
                (Some((next, _)), Some((_, end, (search, _))))
                    // A solver may take the very way by which its maze was carved.
                    if next.retraces(search) && (next.returned.is_none() || search.returned.is_some()) => {
                    *end = last;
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
        let mut members =
            self.candidates.iter().filter_map(|it| Member::new(it, span, last)).collect_vec();
        let MazeChoice { object, snapshot, is_transposed, claim, .. } =
            MazeChooser { recording, grids, size, span, members: &members }.choose()?;
        let grid = grids.by_object.get(&object)?;
        // Numbers that count the cells of some other grid are no positions in this one.
        let sides = [grid.rows, grid.cols, snapshot.rows, snapshot.cols].map(|it| it as i32);
        members.retain(|it| {
            let width = it.of.decoding.as_ref().and_then(Decoding::width);
            width.is_none_or(|it| sides.contains(&it) || ROUND_WIDTHS.contains(&it))
        });
        let roles = Roles::new(&self.places, grids, span, &members, last);
        let Roles { first, ref drive, ref stores, .. } = roles;
        let end = roles.end().unwrap_or(last);
        let root_call = span.recursion.unwrap_or_else(|| roles.root_call(end));
        let end = end.min(recording.call(root_call).last);

        let turned =
            |access: &CellAccess| CellAccess { cell: turn(access.cell, is_transposed), ..*access };
        let real = |cell: Position| if recording.is_python { snapshot.wrap(cell) } else { cell };
        let marked = roles.entering().map(|mark| real(turned(&mark).cell));
        let marked = marked.filter(|&cell| snapshot.at(cell).is_some()).unique().collect_vec();
        let follow = |kind: SearchKind, start: Position, driving: &[CellAccess]| {
            let joins = adjacency(marked.iter().copied().chain(driving.iter().map(|it| it.cell)));
            let others = roles.accesses().map(|it| turned(&it)).take_while(|it| it.step <= end);
            (kind, start, Walker::new(recording, kind, joins, &real).follow(start, driving, others))
        };
        let driving = drive.accesses().map(|it| turned(&it)).take_while(|it| it.step <= end);
        let by_marks = || SearchKind::of_marks(&marked);
        let start = turn(drive.start, is_transposed);
        let driven = follow(drive.kind.unwrap_or_else(by_marks), start, &driving.collect_vec());
        // A list or variables that miss most of what the search marks were read wrongly.
        let is_borne_out = span.recursion.is_some()
            || marked.len() < FEWEST_MARKS
            || covers_most(&driven.2, drive, &marked, &real);
        let (kind, start, walk) =
            if is_borne_out { driven } else { follow(by_marks(), marked[0], &[]) };

        let stream = |it: Member<'_>| Stream {
            origin: it.origin(),
            accesses: it.accesses.iter().map(turned).collect(),
        };
        let maze_writes = stores.iter().filter(|it| it.origin() == Origin::Grid(object));
        let searching = walk.visits.last().map_or(first, |visit| visit.step);
        let mut search = FoundSearch {
            first,
            last,
            root_call,
            kind,
            grid: object,
            is_transposed,
            flat_width: (grid.shape == Shape::Flat).then_some(grid.cols as i32),
            start,
            worklist: drive.worklist.filter(|_| is_borne_out).map(stream),
            entered: if marked.is_empty() { walk.cells_moved_to(real) } else { marked },
            layout: Layout::new(snapshot, &walk, start),
            maze_writes: maze_writes.flat_map(|it| it.accesses).map(turned).collect(),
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
}

fn covers_most(
    walk: &Walk,
    drive: &Drive<'_>,
    marked: &[Position],
    real: &dyn Fn(Position) -> Position,
) -> bool {
    let listed = walk.cells_of(EventKind::Enqueue).filter(|_| drive.worklist.is_some());
    let reached: Cells = walk.first_visits().chain(listed).map(real).collect();
    2 * marked.iter().filter(|it| reached.contains(it)).count() > marked.len()
}

/// Whether a call's result means that there is a path, if it says.
fn returned(recording: &Recording, root_call: CallId) -> Option<bool> {
    let Exit::Returned(result) = recording.call(root_call).exit else { return None };
    let length = || recording.memory.width(result, recording.call(root_call).last);
    match (result, result.number()) {
        (Value::TRUE, _) => Some(true),
        (Value::FALSE | Value::NULL, _) | (_, Some(-1)) => Some(false),
        (Value::ABSENT, _) if is_taken_for_false(recording, root_call) => Some(false),
        _ => length().filter(|_| result.object().is_some()).map(|length| length > 0),
    }
}

/// Whether a call that returns nothing is tested, and its function returns true at other times.
fn is_taken_for_false(recording: &Recording, root_call: CallId) -> bool {
    let root = recording.call(root_call);
    let resumed = root.last.saturating_add(1);
    let is_tested = recording
        .tested_during(resumed, resumed)
        .first()
        .is_some_and(|it| matches!(recording.code.test(it.test()).expression.form, Form::Call(_)));
    let mut inner =
        recording.calls[root_call as usize..].iter().take_while(|it| it.first <= root.last);
    recording.is_python
        && is_tested
        && inner.any(|it| it.function == root.function && it.exit == Exit::Returned(Value::TRUE))
}
