//! Oddities in the code that ran. None proves anything, but once a fault is proved, such a slip is
//! a likelier cause than the line where the fault shows.

mod copies;
mod loops;
mod positions;
mod stack;
mod statements;

use itertools::Itertools;

pub use positions::in_a_position;
pub use statements::equal_strings;

use super::{super::finding::Finding, Blame, Trial, directions};
use crate::app::{
    model::Cause::{
        self, Bounds, BrokenPath, Coordinates, Crash, DeadEndMarks, FalsePath, RunsPastGoal,
        StepCount, ThroughWall,
    },
    recording::{Statement, StatementId},
};

type Slip = fn(Trial<'_>) -> Option<Blame>;

/// These faults are in the report, whichever way the search has gone.
const OF_THE_REPORT: &[Cause] = &[DeadEndMarks, FalsePath, StepCount];

/// Each slip, and the faults that it cannot explain. The odder it is in a right program, the earlier
/// it comes.
const SLIPS: [(Slip, &[Cause]); 18] = [
    (statements::sets_itself, &[]),
    (statements::assigning_test, &[]),
    (equal_strings, &[]),
    (statements::uncalled_method, &[]),
    (in_a_position, &[]),
    (statements::empty_branch, &[]),
    (statements::idle, &[]),
    (statements::one_result, &[]),
    (statements::unreachable, &[]),
    (loops::never_begins, &[]),
    (loops::never_repeats, &[]),
    (copies::odd_joint, &[]),
    (copies::odd_block, &[Bounds, Crash, FalsePath, ThroughWall]),
    (copies::one_move_only, OF_THE_REPORT),
    (loops::skips_a_move, OF_THE_REPORT),
    (stack::loses_its_bottom, OF_THE_REPORT),
    (stack::loses_its_top, OF_THE_REPORT),
    (
        |trial| directions::misspelt(trial, 0),
        &[BrokenPath, Coordinates, Crash, DeadEndMarks, FalsePath, RunsPastGoal, StepCount],
    ),
];

/// Moves a finding to a slip that explains it, if there is one.
pub fn explain(trial: Trial<'_>, finding: &mut Finding) {
    let mut fitting = SLIPS.iter().filter(|(_, others)| !others.contains(&finding.cause));
    let slip = fitting.find_map(|(slip, _)| slip(trial));
    if let Some(Blame { step, line, because }) = slip.filter(|it| it.line != finding.line) {
        // A table of moves is written before the search, so the fault's own step shows more.
        finding.step = if step == 0 { finding.step } else { step };
        (finding.line, finding.because) = (line, because);
    }
}

/// The steps, from the search on, that run a statement which `fits`.
fn runs(
    trial: Trial<'_>,
    fits: impl Fn(StatementId, &Statement) -> bool,
) -> impl Iterator<Item = u32> {
    let statements = trial.recording.code.numbered().filter(|&(id, it)| fits(id, it));
    let fitting = statements.map(|(id, _)| Some(id)).collect_vec();
    let last = if fitting.is_empty() { 0 } else { trial.search.last };
    (trial.search.first..=last)
        .filter(move |&step| fitting.contains(&trial.recording.statement_at(step)))
}
