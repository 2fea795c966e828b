//! Runs that crash, or never end.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::case::{Finding, SearchCase};
use crate::{
    app::{
        infer::{AccessKind, CellAccess, FoundSearch, SearchKind, are_neighbours},
        model::Cause,
        model::Visit,
        recording::{Act, CrashKind, Ending, Exit, Index, Recording, Stop},
    },
    engine::{EventKind, Position},
};

/// A wall follower rightly stands on one cell up to four times.
const TOO_OFTEN: usize = 5;
/// How many of the last steps show what a program is stuck in.
const TAIL: u32 = 2000;

pub fn endless(case: SearchCase<'_>) -> Option<Finding> {
    let SearchCase { recording, search, .. } = case;
    let is_certain = match recording.ending {
        Ending::Crashed { kind: CrashKind::Overflow, .. } | Ending::Stopped(Stop::Circle) => true,
        Ending::Stopped(_) => false,
        _ => return None,
    };
    if matches!(recording.call(search.root_call).exit, Exit::Returned(_))
        || search.last != recording.last_step()
    {
        return None;
    }
    let walk = &search.walk;
    let tail =
        walk.events.iter().rev().take_while(|event| event.step + TAIL > recording.last_step());
    let places: HashSet<Position> = tail.filter_map(|event| event.walker).collect();
    let last_move = walk.visits.last()?;
    if places.len() <= 1 && recording.last_step() > last_move.step + TAIL / 2 {
        return stuck(case, places.into_iter().next().unwrap_or(last_move.cell), last_move.step)
            .filter(|_| is_certain || recording.ending == Ending::Stopped(Stop::Limit));
    }
    let (again, most) = first_loop(search);
    let is_swelling = matches!(search.kind, SearchKind::WorkStack | SearchKind::Frontier)
        && walk.visits.len() > 20 * search.entered.len();
    let is_circle = recording.ending == Ending::Stopped(Stop::Circle);
    let Visit { cell, chosen, .. } = *again
        .or_else(|| walk.visits.iter().find(|visit| visit.is_repeat))
        .filter(|_| most >= TOO_OFTEN || is_swelling || is_circle)?;
    let until = if matches!(recording.ending, Ending::Crashed { .. }) {
        "until the stack overflows"
    } else {
        "without end"
    };
    Some(case.finding(Cause::Revisits, chosen, cell, format!("the search enters {cell} again, and from here it goes round cells that it has entered {until}")))
}

/// The first visit to a cell that is already on the path, and the most times that any cell is.
fn first_loop(search: &FoundSearch) -> (Option<&Visit>, usize) {
    let (mut on_way, mut first, mut most) = (HashMap::<Position, usize>::new(), None, 0);
    let mut visits = search.walk.visits.iter();
    for event in search.walk.events.iter().filter(|_| search.kind.is_depth_first()) {
        let times = on_way.entry(event.cell).or_default();
        match event.kind {
            EventKind::Push | EventKind::PushAgain => {
                *times += 1;
                (first, most) = (first.or(visits.next().filter(|_| *times > 1)), most.max(*times));
            }
            EventKind::Pop => *times = times.saturating_sub(1),
            _ => {}
        }
    }
    (first, most)
}

/// Reports a search that stays at one cell. It blames the loop's last line, which is the branch for
/// a dead end if there is one. For a queue it blames the first line, where a cell should leave.
fn stuck(case: SearchCase<'_>, cell: Position, since: u32) -> Option<Finding> {
    let recording = case.recording;
    let end = recording.last_step();
    let depth = |step: u32| recording.depth_at(step);
    let round = end.saturating_sub(TAIL / 4).max(since)..=end;
    let is_near_start = |access: &CellAccess| {
        access.kind == AccessKind::Offer
            && (access.cell == case.search.start || are_neighbours(access.cell, case.search.start))
    };
    let has_idle_queue =
        case.search.lists.iter().any(|list| list.accesses.iter().all(is_near_start));
    let step = match recording.ending {
        Ending::Crashed { .. } => {
            recording
                .calls
                .iter()
                .rfind(|call| recording.functions[call.function as usize].is_recursive)?
                .first
                - 1
        }
        _ if has_idle_queue => {
            let header =
                round.clone().min_by_key(|&step| (depth(step), recording.line_at(step)))?;
            round.skip_while(|&step| step < header).find(|&step| {
                depth(step) == depth(header) && recording.line_at(step) != recording.line_at(header)
            })?
        }
        _ => round.max_by_key(|&step| (Reverse(depth(step)), recording.line_at(step)))?,
    };
    let first_time =
        (since..=step).find(|&earlier| recording.line_at(earlier) == recording.line_at(step));
    Some(case.finding(
        Cause::NoPop,
        first_time.unwrap_or(step),
        cell,
        format!("the search stays at {cell} for ever: nothing in this loop takes it on or back"),
    ))
}

/// Reports an endless loop outside the search, as in tracing the path back, at its first line.
pub fn circle(recording: &Recording) -> Option<Finding> {
    let end = recording.last_step();
    let place = |step: &u32| (recording.depth_at(*step), recording.line_at(*step));
    let step = (end.saturating_sub(TAIL)..=end)
        .min_by_key(place)
        .filter(|_| recording.ending == Ending::Stopped(Stop::Circle))?;
    let what = "the program goes round this loop for ever, and gets no further".into();
    Some(Finding { cause: Cause::NoPop, line: recording.line_at(step), step, cell: None, what })
}

/// Reports a crash. `search` is the one that was running, or else the last one.
pub fn crash(recording: &Recording, search: Option<&FoundSearch>) -> Option<Finding> {
    let Ending::Crashed { kind, text, line } = &recording.ending else { return None };
    let end = recording.last_step();

    let step = (1..=end).rfind(|&step| recording.line_at(step) == *line).unwrap_or(end);
    let cell = search.filter(|_| *kind == CrashKind::Index).and_then(|search| {
        let index =
            recording.accesses.iter().rev().take_while(|access| access.step >= step).find_map(
                |access| match access.act {
                    Act::Read(index) | Act::Write(index, _) => Some(index),
                    _ => None,
                },
            );
        let cell = search.turned(index?.position());
        let layout = &search.layout;
        let exact = search
            .walk
            .events
            .last()
            .map(|event| event.cell)
            .filter(|_| [cell.row, cell.col].contains(&Index::UNKNOWN));
        let real = if recording.is_python { layout.snapshot.wrap(cell) } else { cell };
        (!layout.maze.contains(real)).then(|| exact.unwrap_or(cell))
    });
    let text = text.lines().next().unwrap_or_default();
    let (cause, what) = match cell {
        Some(cell) => (
            Cause::Bounds,
            format!("{cell} is off the grid, so the program crashes here with {text}"),
        ),
        None => (Cause::Crash, format!("the program crashes here with {text}")),
    };
    Some(Finding { cause, line: *line, step, cell, what })
}
