//! Names the likely cause of a fault. Several faults first differ on the same line, so this
//! weighs the whole transcript, and names nothing more narrowly than that supports.

mod calls;
mod choice_rule;
mod common;
mod moves;
mod printed;

use itertools::Itertools;

use super::{Diagnosis, FaultKind, OutputFault, follow::Follower};
use crate::{
    app::{
        model::{Cause, Task, reach::open_cells},
        transcript::{At, Crash, Notation, Transcript},
    },
    engine::{Mode, Position, Search},
};

/// Python allows 1,000 calls, and Java more. Fewer open cells than this cannot use them up
/// unless some cell is entered twice.
const SAFE_DEPTH: usize = 900;

pub fn diagnose(
    task: Task<'_>,
    search: Search,
    transcript: &Transcript,
    follower: Option<&Follower<'_>>,
    fault: &OutputFault,
) -> Diagnosis {
    let shown = Task { search, ..task };
    let found = match fault.kind {
        FaultKind::OtherMaze => printed::transposed(task, transcript.before.as_ref()),
        FaultKind::Try(_) => follower.and_then(|it| wrong_try(task, transcript, it)),
        FaultKind::StrayTry => fault.yours.map(|cell| stray_try(task, transcript, cell)),
        FaultKind::GoesRound => fault.yours.map(|cell| going_round(transcript, cell)),
        FaultKind::LeavesOut => moves::from_free_search(task, transcript),
        FaultKind::Misstep(cause) => Some(cause.into()),
        FaultKind::ClaimsPath => Some(printed::false_path(shown, transcript)),
        FaultKind::NotShortest => Some(Cause::NotShortest.into()),
        FaultKind::Routes => Some(Cause::StepCount.into()),
        FaultKind::DeniesPath => printed::denial(shown, transcript),
        FaultKind::Path => Some(printed::path(shown, transcript)),
        FaultKind::Grid => printed::grid(shown, transcript),
        FaultKind::Count => Some(printed::count(shown, transcript)),
        FaultKind::Lacks(_) => Some(Cause::Incomplete.into()),
        FaultKind::Ending => None,
    };
    match (found, &transcript.crash) {
        // A crash says more than the early stop that it causes.
        (None | Some(Diagnosis { cause: Cause::GivesUp | Cause::Unknown, .. }), Some(crashed)) => {
            let tried = transcript.tried();
            let was_right =
                follower.map_or_else(|| tried.iter().all_unique(), |it| !it.has_strayed);
            crash(task, crashed, tried.len() > 1 && was_right)
        }
        (found, _) => found.unwrap_or(Cause::Unknown.into()),
    }
}

/// `was_right` says that the tries before the crash show a sound search.
fn crash(task: Task<'_>, crash: &Crash, was_right: bool) -> Diagnosis {
    let message = crash.message.to_lowercase().replace([' ', '_'], "");
    let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
    if mentions(&["stackoverflow", "stack-overflow", "recursionerror", "callstacksize"]) {
        if was_right || open_cells(task.maze).nth(SAFE_DEPTH).is_some() {
            Cause::Crash.because(
                "The calls reached the language's limit, as a right search can on a long path. \
                 Raise it with sys.setrecursionlimit or java -Xss.",
            )
        } else {
            Cause::Revisits.because("The calls go deeper than this maze has cells.")
        }
    } else if mentions(&["outofbounds", "outofrange", "indexerror"])
        // An index into an empty list is a pop from an empty stack, not a step off the grid.
        && !mentions(&["empty", "length0", "size:0", "popindex"])
    {
        Cause::Bounds.because("The crash is from an index outside an array.")
    } else {
        Cause::Crash.into()
    }
}

fn wrong_try(
    mut task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    task.search.mode = follower.search.mode;
    let explains = |cells: &[Position]| {
        let tries: Vec<_> = cells.iter().map(|&value| At { line: 0, value }).collect();
        !Follower::after(task, follower.announces, &tries).has_strayed
    };
    if follower.has_strayed
        && let Some(notation) = Notation::other_than_ours(&transcript.tried(), explains)
    {
        return Some(common::tries_written(notation));
    }
    let found = match task.search.mode {
        Mode::Recursive => calls::diagnose(task, transcript, follower),
        Mode::Stack | Mode::Bfs | Mode::AStar => moves::diagnose(task, transcript, follower),
    };
    found.or_else(|| {
        let (before, wrong) = transcript.tries.split_at(follower.matched);
        let wrong = wrong.first()?.value;
        let is_near =
            |at: &At<Position>| at.value == wrong || at.value.direction_to(wrong).is_some();
        (!before.is_empty() && !before.iter().any(is_near)).then(|| common::jumps(wrong))
    })
}

fn stray_try(task: Task<'_>, transcript: &Transcript, stray: Position) -> Diagnosis {
    let tried = transcript.tried();
    if let Some(notation) = Notation::other_than_ours(&tried, |cells| task.joins_up(cells)) {
        return common::tries_written(notation);
    }
    let before = tried.iter().copied().take_while(|&cell| cell != stray);
    let leads_there = |from: &Position| {
        from.direction_to(stray).is_some_and(|way| task.search.order.rank(way).is_some())
    };
    match before.filter(leads_there).last() {
        Some(from) if task.maze.contains(from) => common::enters_wall(from),
        Some(from) => common::goes_on_off_grid(from),
        None => common::jumps(stray),
    }
}

fn going_round(transcript: &Transcript, first: Position) -> Diagnosis {
    match transcript.tries.last_chunk() {
        Some([one, two, last]) if one.value == last.value && two.value == last.value => {
            common::stays_at(last.value)
        }
        _ => common::enters_again(first),
    }
}
