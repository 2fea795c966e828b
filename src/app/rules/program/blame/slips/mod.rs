//! Oddities in the code that ran. None proves anything, but once a fault is proved, such a slip is
//! a likelier cause than the line where the fault shows.

mod conditions;
mod copies;
mod loops;
mod positions;
mod stack;
mod statements;

use itertools::Itertools;

pub use positions::in_a_position;

use super::{super::finding::Finding, Blame, Trial, directions};
use crate::app::{
    model::Cause::{
        self, Bounds, BrokenPath, Coordinates, Crash, DeadEndMarks, FalsePath, RunsPastGoal,
        StepCount, ThroughWall,
    },
    recording::{Recording, Statement, StatementId, Tested},
};

/// Finds one kind of slip, and says which faults that cannot explain.
struct Slip {
    find: fn(Trial<'_>) -> Option<Blame>,
    cannot_explain: &'static [Cause],
    /// Whether right programs have it too, in code that does not matter.
    may_be_harmless: bool,
}

impl Slip {
    const fn new(find: fn(Trial<'_>) -> Option<Blame>) -> Self {
        Self { find, cannot_explain: &[], may_be_harmless: false }
    }

    const fn often_harmless(self) -> Self {
        Self { may_be_harmless: true, ..self }
    }

    const fn except_for(self, cannot_explain: &'static [Cause]) -> Self {
        Self { cannot_explain, ..self }
    }
}

/// These faults are in the report, whichever way the search has gone.
const OF_THE_REPORT: &[Cause] = &[DeadEndMarks, FalsePath, StepCount];

/// The odder a slip is in a right program, the earlier it comes.
const SLIPS: [Slip; 20] = [
    Slip::new(statements::sets_itself),
    Slip::new(conditions::assigning_test),
    Slip::new(|trial| conditions::equal_strings(trial.recording, trial.tests())),
    Slip::new(statements::uncalled_method),
    Slip::new(|trial| conditions::settled_test(trial.recording)),
    Slip::new(statements::changes_a_copy)
        .except_for(&[Bounds, Crash, ThroughWall])
        .often_harmless(),
    Slip::new(in_a_position),
    Slip::new(statements::empty_branch).often_harmless(),
    Slip::new(statements::idle).often_harmless(),
    Slip::new(statements::one_result).often_harmless(),
    Slip::new(statements::unreachable).often_harmless(),
    Slip::new(loops::never_begins).often_harmless(),
    Slip::new(loops::never_repeats).often_harmless(),
    Slip::new(copies::and_between_calls),
    Slip::new(copies::odd_block).except_for(&[Bounds, Crash, FalsePath, ThroughWall]),
    Slip::new(copies::one_move_only).except_for(OF_THE_REPORT),
    Slip::new(loops::skips_a_move).except_for(&[Bounds, DeadEndMarks, FalsePath, StepCount]),
    Slip::new(stack::loses_its_bottom).except_for(OF_THE_REPORT),
    Slip::new(stack::loses_its_top).except_for(OF_THE_REPORT),
    Slip::new(|trial| directions::misspelt(trial, WHERE_THE_FAULT_SHOWS)).except_for(&[
        BrokenPath,
        Coordinates,
        Crash,
        DeadEndMarks,
        FalsePath,
        RunsPastGoal,
        StepCount,
    ]),
];

/// The step of a slip in a table of moves. That is written before the search, and shows nothing.
const WHERE_THE_FAULT_SHOWS: u32 = 0;

/// A test that cannot be meant as it stands, which is worth a hint even if no fault is proved.
pub fn odd_test(recording: &Recording, tests: &[Tested]) -> Option<Finding> {
    let blame = conditions::equal_strings(recording, tests)
        .or_else(|| conditions::settled_test(recording))?;
    Some(blame.explains(Cause::Unknown, None, "a test may be wrong").proved_if(false))
}

/// A search that never looks round shows too little of its maze to prove anything.
pub fn standstill(trial: Trial<'_>) -> Option<Finding> {
    let blame = trial.stands_still().then(|| loops::never_begins(trial))??;
    Some(
        blame
            .explains(Cause::GivesUp, None, "the search never looks beyond its start")
            .proved_if(false),
    )
}

/// Moves a finding to a slip that explains it, if there is one. A slip that may be harmless does not
/// outweigh a test that was seen to decide, and is given back as a hint.
pub fn explain(trial: Trial<'_>, finding: &mut Finding) -> Option<Finding> {
    let mut fitting = SLIPS.iter().filter(|slip| !slip.cannot_explain.contains(&finding.cause));
    // What runs only after a test has decided the matter cannot have caused that.
    let is_in_time = |it: &Blame| !finding.is_decided_there || it.step <= finding.step;
    let (slip, blame) =
        fitting.find_map(|slip| Some((slip, (slip.find)(trial).filter(is_in_time)?)))?;
    if blame.line == finding.line {
        return None;
    } else if slip.may_be_harmless && finding.is_decided_there {
        return Some(blame.explains(finding.cause, None, "this may play a part").proved_if(false));
    }
    let step = if blame.step == WHERE_THE_FAULT_SHOWS { finding.step } else { blame.step };
    (finding.step, finding.line, finding.because) = (step, blame.line, blame.because);
    None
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
