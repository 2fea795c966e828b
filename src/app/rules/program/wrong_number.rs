//! The length, or the number of paths, that the program prints is wrong.

use super::{answer::Judging, blame::number, finding::Finding, trial::Trial};
use crate::app::{model::Cause, rules::output::FaultKind};

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let is_about_number = |kind: FaultKind| {
        matches!(kind, FaultKind::Count | FaultKind::NotShortest | FaultKind::Routes)
    };
    let Some((fault, cause)) = judging.fault().filter(|(it, _)| is_about_number(it.kind)) else {
        return too_few_routes(trial, judging);
    };
    let is_decided = trial.is_plain()
        && (trial.has_one_goal()
            || trial.course.knows_goal && fault.kind == FaultKind::NotShortest);
    let blame =
        is_decided.then(|| number::blame(trial, fault.kind, judging.printing(fault.line)))?;
    Some(blame.explains(cause, None, &fault.clause()))
}

/// The judge also allows the number of shortest paths, but that is not what such a search counts.
fn too_few_routes(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let said = judging.transcript()?.routes?.value;
    let what = format!("the program gives {said} as the number of paths, but it found more");
    Some(number::dropped_count(trial)?.explains(Cause::StepCount, None, &what))
}
