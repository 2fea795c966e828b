//! Why the stack exercise's search went one way, where the exercise goes another.

use super::{Blame, Trial, directions, goal_test, kept_out, let_in, let_in_again, stuck};
use crate::{
    app::{
        evidence::{Concern, move_sets},
        infer::{AccessKind, CellAccess},
        model::{Cause, Visit},
        recording::{Statement, StatementId, StatementKind, Tested},
        rules::walk::Opening,
    },
    engine::Position,
};

/// What the program does between its last right try and its first wrong one.
pub struct Turn<'a> {
    pub trial: Trial<'a>,
    /// The tries that were right.
    pub tried: Vec<Position>,
    pub first: u32,
    pub last: u32,
}

impl Turn<'_> {
    pub fn from(&self) -> Option<Position> {
        self.tried.last().copied()
    }

    /// Why it tries `yours` and not `right`, with the cause if the recording shows it exactly.
    pub fn blame(
        &self,
        yours: Option<Position>,
        right: Option<Position>,
    ) -> Option<(Option<Cause>, Blame)> {
        let Trial { recording, inquiry, course, .. } = self.trial;
        let standing = inquiry.walker_at(self.last);
        let is_first = self.tried.is_empty() && right == Some(self.trial.search.start);
        let standing = if is_first { right } else { standing };
        if yours.is_some()
            && yours != self.from()
            && standing.is_some()
            && standing != yours
            && (standing == right || right.is_none())
        {
            let because = "this line prints another cell than the search stands on";
            return Some((Some(Cause::Coordinates), recording.blame(self.last, because)));
        }
        let Some(from) = self.from() else {
            return Some((
                None,
                recording.blame(self.trial.visits().first()?.chosen, "this line starts the search"),
            ));
        };
        if let Some(blame) = self.wrong_change(from) {
            return Some((Some(Cause::BrokenPath), blame));
        }
        if let Some(blame) =
            yours.zip(right).and_then(|(yours, right)| self.other_cell(yours, right))
        {
            let is_swapped = yours.map(Position::swapped) == right;
            return Some((is_swapped.then_some(Cause::Coordinates), blame));
        }
        let only_pushes = self.changes().all(|it| it.kind == AccessKind::Offer);
        let (cause, blame) = match (yours, right) {
            (Some(yours), _) if !course.task.maze.contains(yours) => (
                Some(Cause::Bounds),
                let_in::off_the_grid(self.trial, yours, &self.tests_about(yours)),
            ),
            (_, None) if from.direction_to(course.goal()?).is_some() => {
                (Some(Cause::RunsPastGoal), self.past_the_goal(from))
            }
            (Some(yours), _) if yours == from => {
                (None, stuck::at_oldest_entry(recording, self.first, self.last))
            }
            (Some(yours), _) if self.tried.contains(&yours) && only_pushes => {
                let visit =
                    self.trial.visits().iter().rfind(|it| it.cell == yours && it.step <= self.last);
                (
                    Some(Cause::Revisits),
                    visit.map(|&it| let_in_again::blame(self.trial, it, &self.tests_about(yours))),
                )
            }
            (_, Some(right)) if !self.tried.contains(&right) => {
                return self.passed_over(from, yours, right);
            }
            _ => (None, None),
        };
        Some((cause, blame.unwrap_or_else(|| self.last_action())))
    }

    fn changes(&self) -> impl Iterator<Item = &CellAccess> {
        let all = self.trial.search.worklist.iter().flat_map(|it| &it.accesses);
        all.filter(|it| (self.first..=self.last).contains(&it.step))
    }

    fn tests_about(&self, cell: Position) -> Vec<Tested> {
        self.trial.inquiry.tests_about(cell, self.first, self.last).collect()
    }

    fn entry(&self, cell: Position) -> Option<&Visit> {
        self.trial
            .visits()
            .iter()
            .rfind(|it| it.cell == cell && (self.first..=self.last).contains(&it.step))
    }

    /// A turn should push one cell, or pop the cell that it is at.
    fn wrong_change(&self, from: Position) -> Option<Blame> {
        let Trial { recording, inquiry, .. } = self.trial;
        let (first, second) = (self.changes().next()?, self.changes().nth(1));
        if let Some(second) = second.filter(|_| first.kind == AccessKind::Offer) {
            // The second may lie in a branch that should have been an `else`.
            let [one, other] =
                [first, second].map(|it| recording.statement_at(inquiry.site(it.step)));
            let is_apart =
                |&id: &StatementId| one.is_some_and(|one| !recording.code.holds(id, one));
            let branch =
                other.and_then(|it| recording.code.holders(it).take_while(is_apart).last());
            let step = branch.and_then(|id| recording.last_run_of(id, inquiry.site(second.step)));
            return Some(recording.blame(
                step.unwrap_or(second.step),
                "from this line on, it makes a second move in one turn",
            ));
        }
        let take = self.changes().find(|it| it.kind == AccessKind::Take && it.cell != from)?;
        Some(recording.blame(take.step, format!("this line takes {} off the stack", take.cell)))
    }

    /// The last cell that it tests is the `right` one, and yet it pushes `yours`.
    fn other_cell(&self, yours: Position, right: Position) -> Option<Blame> {
        let Trial { recording, inquiry, .. } = self.trial;
        let push = self.changes().filter(|it| it.kind == AccessKind::Offer).last();
        let push = push.filter(|it| it.cell == yours && !self.tried.contains(&right))?.step;
        let passed = inquiry.tests_about(right, self.first, push).next_back()?.step;
        let is_chosen_apart =
            |it: Tested| inquiry.concern(it) == Concern::Symbol && !self.trial.asks_for_goal(it);
        if inquiry.tests_about(yours, passed + 1, push).any(is_chosen_apart) {
            return None;
        }
        let names_yours = |&step: &u32| {
            let moment = recording.after(step);
            let mut wholes = moment.statement().into_iter().flat_map(Statement::wholes);
            Some(yours) != self.from()
                && wholes.any(|it| inquiry.cells_in(moment, it).contains(&yours))
        };
        let site = inquiry.site(passed);
        // The branch that the test leads to may change the row and the column one by one.
        let branch = recording.own_steps_from(site).find_map(|it| {
            recording
                .steps_governed_by(it)
                .last()
                .filter(|_| recording.statement_at(it) == recording.statement_at(site))
        });
        let step = (passed + 1..=push).find(names_yours).unwrap_or(inquiry.site(push));
        let step = branch
            .filter(|&last| last < step && recording.is(step, StatementKind::If))
            .unwrap_or(step);
        Some(recording.blame(step, format!("it has tested {right}, but this line goes to {yours}")))
    }

    /// The search is beside the goal at `from`, and should have stopped.
    fn past_the_goal(&self, from: Position) -> Option<Blame> {
        let (trial, recording) = (self.trial, self.trial.recording);
        let goal = trial.course.goal()?;
        let pushed = trial.visits().iter().find(|it| it.cell == goal).map(|it| it.chosen);
        Some(match (goal_test::recognition(trial, goal), pushed) {
            (Some(_), Some(step)) => recording.blame(step, "this line pushes the goal"),
            (Some(tested), None) => {
                let last = recording.steps_governed_by(tested.step).last();
                recording.blame(last.unwrap_or(tested.step), "nothing here ends the search")
            }
            (None, Some(step)) => goal_test::never_true(trial, step),
            (None, None) => kept_out::blame(trial, opening(from, goal)?, self.last).1,
        })
    }

    /// The exercise goes on to the new cell `right`, and the program does not.
    fn passed_over(
        &self,
        from: Position,
        yours: Option<Position>,
        right: Position,
    ) -> Option<(Option<Cause>, Blame)> {
        let Trial { recording, inquiry, .. } = self.trial;
        if let Some(pushed) = self.entry(right) {
            let step = self.changes().last().map_or(pushed.chosen, |it| it.step);
            return Some((
                Some(Cause::GivesUp),
                recording.blame(step, "this line undoes the move"),
            ));
        }
        let Some(taken) =
            yours.and_then(|it| self.entry(it)).filter(|_| self.tests_about(right).is_empty())
        else {
            let (cause, blame) = kept_out::blame(self.trial, opening(from, right)?, self.last);
            return Some((Some(cause), blame));
        };
        // It takes one neighbour before it has looked at one that comes earlier.
        let site = inquiry.site(taken.chosen);
        let has_table = move_sets(&recording.code).iter().any(|it| it.is_table);
        let heading = recording
            .loop_at(site)
            .filter(|_| has_table)
            .and_then(|id| recording.last_run_of(id, site));
        let step = heading.or(recording.governing_test(site).map(|it| it.step)).unwrap_or(site);
        let blame = directions::odd_move(self.trial, site);
        Some((
            None,
            blame.unwrap_or_else(|| recording.blame(step, "this line takes that way first")),
        ))
    }

    fn last_action(&self) -> Blame {
        let recording = self.trial.recording;
        let looping = recording.loop_at(self.first);
        let is_inside = |&step: &u32| {
            step <= self.last
                && recording.statement_at(step) != looping
                && looping.is_some_and(|it| recording.lies_in(step, it))
        };
        let steps: Vec<u32> = recording.own_steps_from(self.first).take_while(is_inside).collect();
        let acts = |&&step: &&u32| {
            !recording.is(step, StatementKind::If) && !recording.is_loop_heading(step)
        };
        let step = steps.iter().rfind(acts).or(steps.last()).unwrap_or(&self.first);
        recording.blame(*step, "this is the last thing that it does before")
    }
}

fn opening(from: Position, to: Position) -> Option<Opening> {
    Some(Opening { from, direction: from.direction_to(to)?, to, cause: Cause::GivesUp })
}
