//! What is wrong with a recorded search. Each rule has a file here, and proves that something is
//! wrong. [`blame`] then walks back to the line that made it so. What has no proof is a hint.

mod answer;
mod bad_move;
mod blame;
mod crash;
mod endless;
mod false_success;
mod finding;
mod gives_up;
mod missed_goal;
mod off_course;
mod reading;
#[cfg(test)]
mod tests;
mod trial;
mod wrong_marks;
mod wrong_number;
mod wrong_path;
mod wrong_start;

pub use answer::Answer;
pub use finding::Finding;
pub use reading::confirm;

use self::{answer::Judging, reading::Setting, trial::Trial};
use super::walk::Course;
use crate::app::{
    evidence::Inquiry,
    infer::FoundSearch,
    model::{Exercise, Task},
    recording::Recording,
};

/// In the order in which their faults come about, since one fault leads to the next.
const RULES: [fn(Trial<'_>, &Judging<'_>) -> Option<Finding>; 9] = [
    wrong_start::examine,
    bad_move::examine,
    off_course::examine,
    missed_goal::examine,
    false_success::examine,
    gives_up::examine,
    wrong_path::examine,
    wrong_marks::examine,
    wrong_number::examine,
];

#[derive(Clone, Debug, Default)]
pub struct Examination {
    /// What the run proves: its first fault, and how it then ends if that is badly.
    pub findings: Vec<Finding>,
    pub hints: Vec<Finding>,
    pub answer: Answer,
}

/// Examines one of `all` a run's searches. The user may have `told` which exercise it is for.
pub fn examine(
    recording: &Recording,
    all: &[FoundSearch],
    search: &FoundSearch,
    told: Option<&'static Exercise>,
) -> Examination {
    let inquiry = Inquiry::new(recording, search);
    let Setting { maze, knows_goal, moves, exercise } = Setting::new(inquiry, told);
    let task = Task::new(&maze, moves, exercise.unwrap_or(Exercise::for_mode(None)));
    let course = Course { walk: &search.walk, task, knows_goal };
    let trial = Trial { recording, search, all, inquiry, course, exercise };
    let judging = Judging::new(trial);

    let mut hints = Vec::new();
    let ending = endless::examine(trial).or_else(|| crash::examine(trial));
    let mut keep_if_hint = |finding: Finding| {
        hints.extend((!finding.is_proved).then(|| finding.clone()));
        finding.is_proved.then_some(finding)
    };
    let first = RULES.iter().filter_map(|rule| rule(trial, &judging)).find_map(&mut keep_if_hint);
    let ending = ending.and_then(keep_if_hint);
    let mut proved = first.into_iter().chain(ending);
    let first = proved.next().or_else(|| judging.unexplained());
    let findings: Vec<Finding> =
        first.map(|it| blame::slips::explain(trial, it)).into_iter().chain(proved).collect();
    // What is only suspected would distract from what is proved.
    hints.retain(|_| findings.is_empty());
    Examination { answer: judging.answer(&findings), findings, hints }
}

/// Examines a run in which no search was found.
pub fn examine_ending(recording: &Recording) -> Examination {
    let finding =
        crash::outside_a_search(recording).or_else(|| endless::outside_a_search(recording));
    Examination { findings: finding.into_iter().collect(), ..Examination::default() }
}
