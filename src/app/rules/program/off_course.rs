//! With a known exercise, the first try that leaves the exercise's search.

use super::{answer::Judging, blame::wrong_try::Turn, finding::Finding, trial::Trial};
use crate::app::rules::output::FaultKind;

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let (fault, cause) = judging.fault().filter(|(it, _)| matches!(it.kind, FaultKind::Try(_)))?;
    let tries = &judging.transcript().filter(|_| trial.exercise.is_some())?.tries;
    let right =
        &tries[..tries.iter().position(|it| Some(it.line) == fault.line).unwrap_or(tries.len())];
    let turn = Turn {
        trial,
        tried: right.iter().map(|it| it.value).collect(),
        first: right.last().map_or(trial.search.first, |it| judging.printing(Some(it.line))),
        last: fault.yours.map_or(trial.end(), |_| judging.printing(fault.line)),
    };
    // Tries that stop, or stay at a dead end, are better explained by how the run ends.
    let stays =
        fault.yours == turn.from() && fault.right.is_some_and(|it| turn.tried.contains(&it));
    if !trial.has_reported() && (fault.yours.is_none() || stays) {
        return None;
    }
    let (own_cause, blame) = turn.blame(fault.yours, fault.right)?;
    Some(blame.explains(own_cause.unwrap_or(cause), fault.yours.or(fault.right), &fault.clause()))
}
