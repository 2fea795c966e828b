//! What is wrong with a recorded search. Each rule has a file here, and proves that something is
//! wrong. [`blame`] then walks back to the line that made it so. What has no proof is a hint.

mod among_rooms;
mod answer;
mod bad_move;
mod blame;
mod board;
mod crash;
mod endless;
mod false_success;
mod finding;
mod gives_up;
mod mirrored_path;
mod missed_goal;
mod no_return;
mod off_course;
mod own_rules;
mod reading;
#[cfg(test)]
mod tests;
mod trial;
mod wrong_marks;
mod wrong_number;
mod wrong_path;
mod wrong_start;

pub use answer::Answer;
pub use board::{examine_board, is_no_maze};
pub use finding::Finding;
pub use reading::confirm;

use itertools::Itertools;

use self::{among_rooms::AmongRooms, answer::Judging, reading::Setting, trial::Trial};
use super::{output::judge_output, walk::Course};
use crate::app::{
    evidence::Inquiry,
    infer::FoundSearch,
    model::{Cause, Exercise, Task},
    recording::{Ending, Recording, SourceLine},
};
use crate::engine::Direction;

type Rule = fn(Trial<'_>, &Judging<'_>) -> Option<Finding>;

/// In the order in which their faults come about, since one fault leads to the next.
const RULES: [Rule; 10] = [
    wrong_start::examine,
    bad_move::examine,
    off_course::examine,
    missed_goal::examine,
    false_success::examine,
    gives_up::examine,
    wrong_path::examine,
    mirrored_path::examine,
    wrong_marks::examine,
    wrong_number::examine,
];

#[derive(Clone, Debug, Default)]
pub struct Examination {
    /// What the run proves: its first fault, and how it then ends if that is badly.
    pub findings: Vec<Finding>,
    pub hints: Vec<Finding>,
    pub answer: Answer,
    /// Whether its code can only move down and right, which is taken for its assignment.
    pub only_descends: bool,
    /// The line of a rule beyond the walls, which leaves the maze unable to clear the run.
    pub own_rule: Option<SourceLine>,
}

impl Examination {
    /// Holds the findings against what can go wrong in any run, and what the recording lacks.
    pub fn weigh(&mut self, recording: &Recording) {
        if recording.has_gaps {
            let (crashes, doubted) =
                self.findings.drain(..).partition(|it| it.cause == Cause::Crash);
            self.findings = crashes;
            self.hints = Vec::into_iter(doubted).map(|it| it.proved_if(false)).collect();
            self.answer = Answer::Unchecked;
        }
        // All that follows a missing result is undefined.
        if let Some(finding) = no_return::examine(recording) {
            self.findings.retain(|it| {
                it.step < finding.step
                    && !matches!(it.cause, Cause::GivesUp | Cause::RunsPastGoal | Cause::FalsePath)
            });
            self.findings.push(finding);
            self.hints.clear();
            self.answer = Answer::Unchecked;
        }
    }

    /// A run whose whole output passes its `task` passes `test` too. Whatever seemed wrong on the
    /// way there may be a misreading, so it is only a hint.
    pub fn yield_to_answer(&mut self, recording: &Recording, task: Task<'_>) {
        let judged = judge_output(task.graded(), recording.output.as_bytes(), false);
        if recording.ending == Ending::Finished && judged.is_ok_and(|it| it.cause().is_none()) {
            let of_moves = |it: &Finding| matches!(it.cause, Cause::Bounds | Cause::ThroughWall);
            self.hints =
                self.findings.drain(..).filter(of_moves).map(|it| it.proved_if(false)).collect();
            if !matches!(self.answer, Answer::Right(_)) {
                self.answer = Answer::Right(vec!["its answer".into()]);
            }
        }
    }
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

    let own_rule = exercise.is_none().then(|| own_rules::first(trial)).flatten();
    let doubted = |finding: Finding| match own_rule {
        Some(line) => finding.unless_allowed_by(line),
        None => finding,
    };
    // The other rules take every wall for a cell.
    let rooms = AmongRooms::new(trial, &judging);
    let rules = if rooms.is_some() { &[bad_move::examine as Rule][..] } else { &RULES };
    let suspected = rules.iter().filter_map(|rule| rule(trial, &judging)).map(doubted);
    let suspected = rooms.iter().filter_map(AmongRooms::examine).chain(suspected);
    let crash = || crash::examine(trial).map(|it| it.proved_if(!judging.only_waits_for_enter()));
    // All that follows an index out of range may come from it.
    let stray = recording.stray.as_ref().map(|it| it.step).filter(|&it| it <= search.last);
    let is_earlier = |it: &Finding| it.cause == Cause::ThroughWall && Some(it.step) < stray;
    let suspected = suspected.filter(|it| stray.is_none() || is_earlier(it));
    let ending = stray.is_none().then(|| endless::examine(trial)).flatten().or_else(crash);
    let faults = suspected.take_while_inclusive(|it| !it.is_proved).chain(ending);
    let (mut findings, mut hints): (Vec<Finding>, Vec<Finding>) =
        faults.partition(|it| it.is_proved);
    findings.extend(judging.unexplained().filter(|_| findings.is_empty()));
    hints.extend(blame::slips::odd_test(recording, trial.tests()));
    let standstill = blame::slips::standstill(trial);
    let stands_still = standstill.is_some();
    hints.extend(standstill);
    // More suspicions would only distract from what is proved, or from the likeliest one.
    hints.truncate(usize::from(findings.is_empty()));
    let first = findings.first_mut().or(hints.first_mut());
    let oddity = first.and_then(|first| blame::slips::explain(trial, first));
    hints.extend(oddity);
    let only_descends = !moves.order.directions().contains(&Direction::Up);
    // Among rooms, such a test only looks at the walls between them.
    let own_rule = own_rule.filter(|_| rooms.is_none());
    let answer = match rooms.map_or_else(|| judging.answer(&findings), |it| it.answer()) {
        Answer::Right(_) if own_rule.is_some() || stands_still => Answer::Unchecked,
        answer => answer,
    };
    Examination { findings, hints, answer, only_descends, own_rule }
}

/// Examines a run in which no search was found.
pub fn examine_ending(recording: &Recording) -> Examination {
    let finding =
        crash::outside_a_search(recording).or_else(|| endless::outside_a_search(recording));
    Examination { findings: finding.into_iter().collect(), ..Examination::default() }
}
