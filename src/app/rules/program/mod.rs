//! What is wrong with a recorded search. Each rule has a file, and two halves: it proves that
//! something is wrong, and then walks back to the line that made it so. What has no proof is a hint.

mod answer;
mod bad_move;
mod case;
mod crash;
mod directions;
mod endless;
mod false_success;
mod gives_up;
mod missed_goal;
mod off_course;
mod reading;
mod revisits;
mod slips;
mod wrong_marks;
mod wrong_number;
mod wrong_path;

pub use answer::Answer;
pub use case::Finding;
pub use reading::confirm;

use self::{answer::Judging, case::Case};
use super::walk::Course;
use crate::app::{
    evidence::Evidence,
    infer::FoundSearch,
    model::{Exercise, Task},
    recording::Recording,
};

#[derive(Clone, Debug, Default)]
pub struct Examination {
    /// What the run proves, the most telling first.
    pub findings: Vec<Finding>,
    pub hints: Vec<Finding>,
    pub answer: Answer,
}

/// Examines one of a run's searches. `exercise` is what the user says that the program should do.
pub fn examine(
    recording: &Recording,
    all: &[FoundSearch],
    index: usize,
    exercise: Option<&'static Exercise>,
) -> Examination {
    let search = &all[index];
    let evidence = Evidence::new(recording, search);
    let setting = reading::Setting::new(evidence, exercise);
    let task = Task::new(
        &setting.maze,
        setting.search,
        setting.exercise.unwrap_or(Exercise::for_mode(None)),
    );
    let course = Course { walk: &search.walk, task, knows_goal: setting.knows_goal };
    let case = Case { recording, search, all, evidence, course, exercise: setting.exercise };

    let judging = Judging::new(case);
    let ending = endless::examine(case).or_else(|| crash::examine(case));
    // One fault leads to the next, so only the first is named, and how the run then ends.
    let first = bad_move::examine(case)
        .or_else(|| off_course::examine(case, &judging))
        .or_else(|| missed_goal::examine(case, &judging))
        .or_else(|| false_success::examine(case, &judging))
        .or_else(|| gives_up::examine(case, &judging))
        .or_else(|| wrong_path::examine(case, &judging))
        .or_else(|| wrong_marks::examine(case, &judging))
        .or_else(|| wrong_number::examine(case, &judging))
        .or_else(|| judging.unexplained(case).filter(|_| ending.is_none()));
    let mut all_found = first.into_iter().chain(ending);
    let all_found =
        all_found.next().map(|it| slips::explain(case, it)).into_iter().chain(all_found);
    let (findings, hints): (Vec<Finding>, _) = all_found.partition(|it| it.is_proved);
    Examination { answer: judging.answer(case, &findings), findings, hints }
}

/// Examines a run in which no search was found.
pub fn examine_ending(recording: &Recording) -> Examination {
    let finding = crash::plain(recording).or_else(|| endless::plain(recording));
    Examination { findings: finding.into_iter().collect(), ..Examination::default() }
}
