//! Names the likely cause of a finding. Several faults first differ on the same line, so this
//! weighs the whole transcript, and names nothing more narrowly than that supports.

mod calls;
mod choice_rule;
mod moves;
mod printed;

use super::{
    follow::Follower,
    judgement::{Clue, Diagnosis, Fault, Misstep, OutputFault},
    tries::Tried,
};
use crate::{
    app::{
        model::{
            Cause, Task,
            walk::{Cells, Exploration, open_cells},
        },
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
    tried: &Tried<'_>,
    finding: &OutputFault,
) -> Diagnosis {
    let shown = Task { search, ..task };
    let found = match finding.fault {
        Fault::OtherMaze(_) => printed::transposed(task, transcript.before.as_ref()),
        Fault::Try { .. } => tried.follower.as_ref().and_then(|it| wrong_try(task, transcript, it)),
        Fault::StrayTry(cell) => Some(stray_try(task, transcript, cell)),
        Fault::GoesRound(cell) => Some(going_round(transcript, cell)),
        Fault::LeavesOut(_) => moves::from_free_search(task, transcript),
        Fault::Misstep(_, Misstep::Wall) => Some(Cause::ThroughWall.into()),
        Fault::Misstep(_, Misstep::OffGrid) => Some(Cause::Bounds.into()),
        Fault::Misstep(_, Misstep::PastGoal) => Some(Cause::RunsPastGoal.into()),
        Fault::Misstep(..) => Some(Cause::BrokenPath.into()),
        Fault::ClaimsPath => printed::false_path(shown, transcript),
        Fault::DeniesPath { .. } => printed::denial(shown, transcript),
        Fault::PathCell { .. }
        | Fault::NoDirection(_)
        | Fault::Direction { .. }
        | Fault::PathStopsAt(_)
        | Fault::PathStopsBefore(_) => Some(printed::path(shown, transcript)),
        Fault::GridShape | Fault::Mark { .. } => printed::grid(shown, transcript),
        Fault::Count { .. } => Some(printed::count(shown, transcript)),
        Fault::Lacks(_) => Some(Cause::Incomplete.into()),
        Fault::Crashed | Fault::NeverEnds => None,
    };
    match (found, &transcript.crash) {
        // A crash says more than the early stop that it causes.
        (None | Some(Diagnosis { cause: Cause::GivesUp | Cause::Unknown, .. }), Some(crashed)) => {
            crash(task, transcript, crashed, tried)
        }
        (found, _) => found.unwrap_or(Cause::Unknown.into()),
    }
}

fn crash(task: Task<'_>, transcript: &Transcript, crash: &Crash, tried: &Tried<'_>) -> Diagnosis {
    let message = crash.message.to_lowercase().replace([' ', '_'], "");
    let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
    if mentions(&["stackoverflow", "stack-overflow", "recursionerror", "callstacksize"]) {
        let is_deep = open_cells(task.maze).nth(SAFE_DEPTH).is_some();
        let tried_cells = transcript.tried();
        let was_right = tried_cells.len() > 1
            && match &tried.follower {
                Some(follower) => !follower.has_strayed,
                None => tried_cells.iter().copied().collect::<Cells>().len() == tried_cells.len(),
            };
        if is_deep || was_right {
            Cause::Crash.because(Clue::DepthLimit)
        } else {
            Cause::Revisits.because(Clue::EndlessCalls)
        }
    } else if mentions(&["outofbounds", "outofrange", "indexerror"])
        // An index into an empty list is a pop from an empty stack, not a step off the grid.
        && !mentions(&["empty", "length0", "size:0", "popindex"])
    {
        Cause::Bounds.because(Clue::IndexOutside)
    } else {
        Cause::Crash.into()
    }
}

fn rewritten(transcript: &Transcript, notation: Notation) -> Vec<At<Position>> {
    transcript.tries.iter().map(|at| At { value: notation.read(at.value), ..*at }).collect()
}

fn wrong_try(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Option<Diagnosis> {
    let mut task = task;
    task.search.mode = follower.search.mode;
    let explains = |&notation: &Notation| {
        !Follower::after(task, follower.announces, &rewritten(transcript, notation)).has_strayed
    };
    if follower.has_strayed
        && let Some(notation) = Notation::others().find(explains)
    {
        return Some(Cause::Coordinates.because(Clue::TriesWritten(notation)));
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
        (!before.is_empty() && !before.iter().any(is_near))
            .then(|| Cause::BrokenPath.because(Clue::Jumps(wrong)))
    })
}

fn stray_try(task: Task<'_>, transcript: &Transcript, stray: Position) -> Diagnosis {
    let tried = transcript.tried();
    let joins_up = |notation: &Notation| {
        !Exploration::after(task, tried.iter().map(|&cell| notation.read(cell))).is_broken
    };
    if let Some(notation) = Notation::others().find(joins_up) {
        return Cause::Coordinates.because(Clue::TriesWritten(notation));
    }
    let before = tried.iter().copied().take_while(|&cell| cell != stray);
    let leads_there = |from: &Position| {
        from.direction_to(stray).is_some_and(|way| task.search.order.rank(way).is_some())
    };
    match before.filter(leads_there).last() {
        Some(from) if task.maze.contains(from) => {
            Cause::ThroughWall.because(Clue::EntersWall(from))
        }
        Some(from) => Cause::Bounds.because(Clue::GoesOnFrom(from)),
        None => Cause::BrokenPath.because(Clue::Jumps(stray)),
    }
}

fn going_round(transcript: &Transcript, first: Position) -> Diagnosis {
    match transcript.tries.last_chunk() {
        Some([one, two, last]) if one.value == last.value && two.value == last.value => {
            Cause::NoPop.because(Clue::StaysAt(last.value))
        }
        _ => Cause::Revisits.because(Clue::EntersAgain(first)),
    }
}
