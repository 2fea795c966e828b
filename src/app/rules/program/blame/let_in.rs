//! Why a cell that is a wall, or off the grid, was let in.

use itertools::Itertools;

use super::{Blame, Trial, directions, or_its_caller};
use crate::{
    app::{
        evidence::Concern,
        model::Visit,
        recording::{Expression, Form, Operator, StatementKind, Tested},
    },
    engine::Position,
};

/// A number that is further than this from the grid's size is not meant as its size.
const SIZE_SLIP: u32 = 2;
/// This many runs of a test are enough to show which cells it picks out.
const RUNS_SAMPLED: usize = 32;

/// The test that should have kept a cell out, among the `tests` about it.
pub fn off_the_grid(trial: Trial<'_>, cell: Position, tests: &[Tested]) -> Option<Blame> {
    let rows = 0..trial.course.task.maze.rows() as i32;
    let stray = if rows.contains(&cell.row) { cell.col } else { cell.row };
    // It compares the stray number, and with the limit that is nearest to it.
    let nearness = |tested: &Tested| {
        let distances =
            tested.operands.iter().filter_map(|it| it.number()).map(|it| it.abs_diff(stray));
        (distances.clone().min(), distances.max())
    };
    // The loop over the directions compares small numbers too.
    let counts_turns =
        |it: Tested| trial.recording.is_loop_heading(it.step) && nearness(&it).0 != Some(0);
    let is_edge = |&it: &Tested| trial.inquiry.concern(it) == Concern::Edge && !counts_turns(it);
    let edges = || tests.iter().copied().filter(is_edge);
    let nearest = edges().rev().min_by_key(nearness)?;
    let is_far = nearness(&nearest).1 > Some(SIZE_SLIP);
    let nearest = edges().find(|&it| is_far && skips_a_limit(trial, it, stray)).unwrap_or(nearest);
    let tested = or_its_caller(trial, nearest, false);
    let leaving = trial.recording.steps_governed_by(tested.step).next();
    if leaving.is_some_and(|it| trial.recording.is(it, StatementKind::Continue)) {
        return None;
    }
    wrong_limit(trial, tested).or_else(|| Some(gets_through(trial, tested, !is_far)))
}

/// Whether a test is followed in its statement by a limit on the `stray` number that does not run.
fn skips_a_limit(trial: Trial<'_>, tested: Tested, stray: i32) -> bool {
    let (recording, moment) = (trial.recording, trial.recording.after(tested.step));
    let run = recording.tested_during(tested.step, tested.step);
    moment.expressions().any(|it| match (it.form, it.parts.first()) {
        (Form::Test(test), Some(limit)) if limit.operator().is_some_and(Operator::is_order) => {
            run.iter().all(|it| it.test() != test)
                && limit.parts.iter().any(|it| moment.number(it) == Some(stray))
        }
        _ => false,
    })
}

/// A test that `sees` what is wrong with the cell has done its job, if it leads to a `return`.
fn gets_through(trial: Trial<'_>, tested: Tested, sees: bool) -> Blame {
    let recording = trial.recording;
    let picks_out_bad_cells = || {
        let runs = trial.tests().iter().filter(|it| it.test() == tested.test());
        let (alike, unlike): (Vec<&Tested>, Vec<_>) =
            runs.partition(|it| it.outcome() == tested.outcome());
        let is_of_floor = |it: &&Tested| {
            trial.inquiry.subject(**it).is_some_and(|it| trial.course.task.maze.is_open(it))
        };
        !unlike.is_empty() && !alike.iter().take(RUNS_SAMPLED).any(is_of_floor)
    };
    let result = recording.steps_governed_by(tested.step).next().filter(|&step| {
        recording
            .after(step)
            .statement()
            .is_some_and(|it| it.kind == StatementKind::Return && it.arm == 0)
    });
    match result.filter(|_| sees && picks_out_bad_cells()) {
        Some(step) => recording
            .blame(step, format!("{}, but this line lets it through", recording.tell_test(tested))),
        None => recording.blame_test(tested, "it gets through"),
    }
}

/// It is `None` if the program has tested the cell with its two numbers the other way round, since
/// then it is mazestep that may have misread the move.
pub fn into_a_wall(trial: Trial<'_>, visit: Visit) -> Option<Blame> {
    let Trial { recording, inquiry, .. } = trial;
    let tests = trial.tests_passed_by(visit);
    let looks = || tests.iter().copied().filter(|&it| inquiry.concern(it) == Concern::Symbol);
    let sees_wall =
        looks().find(|it| it.operands.map(|it| recording.memory.plain(it)).iter().all_equal());
    if let Some(tested) = sees_wall.or_else(|| looks().find(|&it| !trial.asks_for_goal(it))) {
        return Some(gets_through(trial, or_its_caller(trial, tested, false), sees_wall.is_some()));
    }
    let governing = recording.governing_test(visit.chosen);
    let is_other = |&it: &Position| it != visit.cell && Some(it) != visit.from;
    if let Some((tested, other)) =
        governing.and_then(|it| Some((it, inquiry.subject(it).filter(is_other)?)))
    {
        let misspelt = directions::odd_move(trial, visit.chosen);
        let is_mirrored = misspelt.is_none() && other == visit.cell.swapped();
        let blame =
            recording.blame(tested.step, format!("the test before that move is about {other}"));
        return (!is_mirrored)
            .then(|| Blame { line: misspelt.map_or(blame.line, |it| it.line), ..blame });
    }
    let is_guard = |&it: &Tested| {
        matches!(inquiry.concern(it), Concern::Edge | Concern::Note(_))
            && !recording.is_loop_heading(it.step)
    };
    Some(match tests.iter().copied().rfind(is_guard).or(governing) {
        Some(tested) => recording.blame(tested.step, "no test here asks whether that cell is one"),
        None => recording.blame(visit.chosen, "this line makes the move"),
    })
}

/// The line that set a variable which an edge test takes for the grid's size, if it is not that.
pub(super) fn wrong_limit(trial: Trial<'_>, tested: Tested) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let [rows, cols] = [search.layout.snapshot.rows as i32, search.layout.snapshot.cols as i32];
    let moment = recording.after(tested.step);
    let blame = |variable: &Expression| {
        let (name, value) = (recording.memory.plain(variable.name()?), moment.number(variable)?);
        let slip = rows.abs_diff(value).min(cols.abs_diff(value));
        let mut runs = trial.tests().iter().filter(|it| it.test() == tested.test());
        let set = moment.term(variable).origin().moment.step;
        let is_wrong_size = (1..=SIZE_SLIP).contains(&slip)
            && set < search.first
            && runs.all(|it| recording.after(it.step).number(variable) == Some(value));
        let because =
            format!("this line sets `{name}` to {value}, but the grid is {rows} x {cols}");
        is_wrong_size.then(|| recording.blame(set, because))
    };
    inquiry.expression_of(tested).all().find_map(blame)
}
