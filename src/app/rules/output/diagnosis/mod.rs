//! Names the likely cause of a fault. Several faults first differ on the same line, so this
//! weighs the whole transcript, and names nothing more narrowly than that supports.

mod choice_rule;
mod choices;
mod printed;
mod tried;

use itertools::Itertools;

use super::{Diagnosis, FaultKind, OutputFault, follow::Follower};
use crate::{
    app::{
        model::{Cause, Task, reach::open_cells},
        transcript::{Crash, Transcript},
    },
    engine::Search,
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
        FaultKind::Try(_) | FaultKind::StrayTry | FaultKind::LeavesOut => {
            tried::diagnose(task, transcript, follower)
        }
        FaultKind::GoesRound => tried::diagnose(task, transcript, follower)
            .filter(|found| found.cause == Cause::NoPop || found.cause == Cause::Revisits)
            .or(Some(Cause::Revisits.into())),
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
                 Raise that limit, or search with a stack of your own.",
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
